//! The opponent and the review, with the tables at hand.

use alloc::{vec, vec::Vec};
use core::cell::Cell;

use super::{MoveValue, Tablebase, TablebaseError, Wdl, error::Result, moves::sort};
use crate::{
    Chess, Game, Referee,
    chess::{Move, Position},
    search::{Choice, KNOWN_WIN, Score, Search},
};

impl Tablebase {
    /// As [`Search::choose`], but perfect once the position is in the tables. Before that, the search
    /// asks them about each ending that it reaches. Below level 10 they are not used.
    ///
    /// Unlike [`best_move`](Self::best_move) it knows the game so far, so it does not repeat a won
    /// position into a draw. Among moves that draw, the search chooses.
    ///
    /// ```no_run
    /// use plansza::{Chess, Referee, chess::syzygy::Tablebase, search::Search};
    ///
    /// let tables = Tablebase::open(["syzygy"])?;
    /// let mut chess = Referee::from_position(Chess::fide(), "8/8/8/8/8/2k5/8/K6R w - -".parse()?)?;
    /// while let Some(choice) = tables.choose(&chess, &Search::default())? {
    ///     chess.play(choice.best_move())?;
    /// }
    /// assert_eq!(chess.outcome().unwrap().code(), "checkmate");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A table is damaged, or cannot be read. One that is missing is no error.
    pub fn choose(
        &self,
        referee: &Referee<Chess>,
        search: &Search<'_>,
    ) -> core::result::Result<Option<Choice<Move>>, TablebaseError> {
        if referee.is_over() || !search.is_full_strength() {
            return Ok(search.choose(referee));
        }
        self.analyse(referee.game(), referee.positions(), search)
    }

    /// The best line from the last of a game's `positions`.
    fn analyse(
        &self,
        game: &Chess,
        positions: &[Position],
        search: &Search<'_>,
    ) -> Result<Option<Choice<Move>>> {
        let (position, values) = (
            &positions[positions.len() - 1],
            self.moves_in_game(game, positions)?,
        );
        let moves = match values.first() {
            None => position.legal_moves().to_vec(),
            Some(best) if best.wdl == Wdl::Draw => {
                let drawing = values.iter().filter(|value| value.wdl == Wdl::Draw);
                let moves = Vec::from_iter(drawing.map(|value| value.mv));
                let choice = search.run(game, position, positions, &moves, None);
                return Ok(choice.map(|it| Choice::new(it.line().into(), Score::Estimate(0))));
            }
            Some(best) if best.plies == 0 => {
                return Ok(Some(Choice::new(vec![best.mv], Score::WinIn(1))));
            }
            Some(best) => {
                return Ok(Some(Choice::new(
                    vec![best.mv],
                    Score::Estimate(score(best.wdl)),
                )));
            }
        };
        let fault = Cell::new(None);
        // Only just after a capture or a pawn move does the result alone tell all.
        let known = |position: &Position| {
            let is_due =
                position.halfmove_clock() == 0 && position.occupied().len() <= self.max_pieces;
            let wdl = covered(is_due.then(|| self.wdl(position))?);
            wdl.map_err(|error| fault.set(Some(error))).ok()?.map(score)
        };
        let choice = search.run(game, position, positions, &moves, Some(&known));
        fault.take().map_or(Ok(choice), Err)
    }

    /// [`moves`](Self::moves), with a move that lets a draw be claimed counted as a draw. There are
    /// none if the tables lack the position.
    fn moves_in_game(&self, game: &Chess, positions: &[Position]) -> Result<Vec<MoveValue>> {
        let position = &positions[positions.len() - 1];
        let mut values = covered(self.moves(position))?.unwrap_or_default();
        let is_third =
            |position: &Position, past: &[Position]| game.occurrences(position, past) >= 3;
        let mut line = positions[positions
            .len()
            .saturating_sub(position.halfmove_clock() as usize + 1)..]
            .to_vec();
        for value in &mut values {
            let child = position.after(value.mv);
            line.push(child);
            let can_repeat = || {
                child
                    .legal_moves()
                    .iter()
                    .any(|&reply| is_third(&child.after(reply), &line))
            };
            if (value.wdl != Wdl::Draw && is_third(&child, &line))
                || (value.wdl > Wdl::Draw && can_repeat())
            {
                (value.wdl, value.dtz, value.plies) = (Wdl::Draw, 0, 0);
            }
            line.pop();
        }
        sort(&mut values);
        Ok(values)
    }
}

/// `None` if the tables lack the position.
fn covered<T>(answer: Result<T>) -> Result<Option<T>> {
    match answer {
        Err(error) if error.is_not_covered() => Ok(None),
        answer => answer.map(Some),
    }
}

fn score(wdl: Wdl) -> i32 {
    match wdl {
        Wdl::Win => KNOWN_WIN,
        Wdl::Loss => -KNOWN_WIN,
        _ => wdl as i32,
    }
}

#[cfg(feature = "pgn")]
impl Tablebase {
    /// As [`Search::review`], but exact where the position is in the tables: each move that gives
    /// away a win or a draw is marked, and no other.
    ///
    /// # Errors
    ///
    /// A table is damaged, or the game would pass a limit. The game is then unchanged.
    pub fn review(
        &self,
        game: &mut crate::chess::pgn::Game,
        search: &Search<'_>,
        language: crate::Language,
    ) -> core::result::Result<usize, TablebaseError> {
        use crate::search::review::{Fault, Judge, review_by};

        let (rules, search) = (game.tree.rules.clone(), search.at_full_strength());
        let exactly = |positions: &[Position], played: &[Move]| {
            let values = self.moves_in_game(&rules, &positions[..positions.len() - 1])?;
            let Some((best, played)) = values
                .first()
                .zip(values.iter().find(|it| it.mv == played[0]))
            else {
                return Ok(None);
            };
            let is_rounded = best.plies.abs() == 100 || played.plies.abs() == 100;
            let fault = match (best.wdl as i8 / 2, played.wdl as i8 / 2) {
                (1, 0) => Some(Fault::WinToDraw(is_rounded)),
                (1, -1) => Some(Fault::WinToLoss(is_rounded)),
                (0, -1) => Some(Fault::DrawToLoss(is_rounded)),
                _ => None,
            };
            Ok(Some(fault.map(|fault| (fault, vec![best.mv]))))
        };
        let analyse = |positions: &[Position]| self.analyse(&rules, positions, &search);
        review_by(game, language, Judge::Tablebase, analyse, exactly)
    }
}
