//! A game in whole turns, where a turn may take several moves.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::Referee;
use crate::{Game, Language, Notation, game::turns::legal_turns};

impl<G: Game> Referee<G> {
    /// The moves of the last turn, finished or not. It is empty at the start.
    ///
    /// ```
    /// use plansza::{Morris, Referee};
    ///
    /// let mut mill = Referee::new(Morris::standard());
    /// for turn in ["a1", "b2", "d1", "d2", "g1xb2"] {
    ///     mill.play_turn(turn)?;
    /// }
    /// assert_eq!(mill.last_turn().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn last_turn(&self) -> &[G::Move] {
        &self.moves[self.turn_before(self.moves.len())]
    }

    /// Each way to play the whole turn, or what is left of it. If two orders of the same captures
    /// end alike, one is given.
    ///
    /// ```
    /// use plansza::{Morris, Notation, Referee};
    ///
    /// let game = Morris::standard();
    /// let position = game.read_position("WW./.../.../....../.../.../BB. w 7 7 0 3")?;
    /// let mill = Referee::from_position(game, position)?;
    /// // The man on g7 closes a mill, and can take either of two men.
    /// assert_eq!((mill.legal_moves().len(), mill.legal_turns().len()), (20, 21));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_turns(&self) -> Vec<Vec<G::Move>> {
        if self.is_over() {
            return Vec::new();
        }
        let turns = legal_turns(&self.game, self.position());
        turns.into_iter().map(|(moves, _)| moves).collect()
    }

    /// The indices of the last turn among the first `end` moves.
    fn turn_before(&self, end: usize) -> Range<usize> {
        let earlier = (0..end.saturating_sub(1)).rfind(|&index| self.ended_turn(index));
        earlier.map_or(0, |index| index + 1)..end
    }
}

impl<G: Notation> Referee<G> {
    /// As [`record`](Self::record), with one text for each whole turn.
    ///
    /// ```
    /// use plansza::{Language, Morris, Referee};
    ///
    /// let mut mill = Referee::new(Morris::standard());
    /// for step in ["a1", "b2", "d1", "d2", "g1", "xb2"] {
    ///     mill.play_text(step)?;
    /// }
    /// assert_eq!(mill.record_turns(Language::English), ["a1", "b2", "d1", "d2", "g1xb2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn record_turns(&self, language: Language) -> Vec<String> {
        let (mut texts, mut end) = (Vec::new(), self.moves.len());
        while end > 0 {
            let turn = self.turn_before(end);
            end = turn.start;
            texts.push(
                self.game
                    .record_turn(&self.positions[end], &self.moves[turn], language),
            );
        }
        texts.reverse();
        texts
    }
}
