//! What user interfaces and evaluators ask about a position.

use alloc::vec::Vec;

use super::{DoubleMill, Morris, Move, Position, position::Extras};
use crate::{
    Game, MoveList, Referee,
    mlynek::{Color, FEWEST_MEN, IllegalMove, Point, PointSet},
};

impl Morris {
    /// The points to which the man on `from` may go now. It is empty while a capture is owed, and
    /// for a man of the side that is not to move.
    ///
    /// ```
    /// use plansza::{Game, Morris, Notation, mlynek::morris::Move};
    ///
    /// let game = Morris::standard();
    /// let mut position = game.read_position("WW./B../.../.....W/.../.W./BBB w 0 0 0 20")?;
    /// let [g4, g7] = ["g4", "g7"].map(|name| game.board().point(name).unwrap());
    /// assert!(game.destinations(&position, g4).contains(g7));
    ///
    /// game.play(&mut position, Move::step(g4, g7))?;
    /// let man = game.takeable(&position).first().expect("a mill has closed");
    /// game.play(&mut position, Move::take(man))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn destinations(&self, position: &Position, from: Point) -> PointSet {
        let mut points = PointSet::EMPTY;
        self.list(position, |mv| {
            if let Some(to) = mv.to().filter(|_| mv.from() == Some(from)) {
                points |= to;
            }
        });
        points
    }

    /// The men that may move now. It is empty while a capture is owed, or a man must be placed.
    ///
    /// ```
    /// # use plansza::{Morris, Notation};
    /// let game = Morris::standard();
    /// let position = game.read_position("WW./W../.../W...../.../B../BBB w 0 0 0 20")?;
    /// assert_eq!(game.movable(&position).len(), 3); // The man on a7 is shut in.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn movable(&self, position: &Position) -> PointSet {
        let moves = self.legal_moves(position);
        moves.iter().filter_map(|mv| mv.from()).collect()
    }

    /// Replaces the contents of `moves` with the legal steps that close a mill or take a man.
    ///
    /// ```
    /// # use plansza::{Morris, MoveList, Notation};
    /// let game = Morris::standard();
    /// let position = game.read_position("WW./.../.../....../.../.../BB. w 7 7 0 3")?;
    /// let mut moves = MoveList::new();
    /// game.generate_captures(&position, &mut moves);
    /// assert_eq!(moves[..], [game.read_move(&position, "g7")?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn generate_captures(&self, position: &Position, moves: &mut MoveList<Move>) {
        self.generate(position, moves);
        moves.retain(|&mv| mv.is_capture() || self.closes_mill(position, mv));
    }

    /// The number of placements, slides and flights that a side would have on its turn, once no
    /// capture is owed.
    ///
    /// ```
    /// # use plansza::{Morris, Notation, mlynek::Color};
    /// let game = Morris::standard();
    /// let position = game.read_position("WW./.../.../....../.../.../BB. w 7 7 0 3")?;
    /// assert_eq!(game.mobility(&position, Color::Dark), 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mobility(&self, position: &Position, color: Color) -> usize {
        let mut own = *position;
        own.extras.owed = [0; 2];
        own.give_turn_to(color);
        let moves = self.legal_moves(&own);
        moves.iter().filter(|&&mv| mv != Move::PASS).count()
    }

    /// The number of men that the mover must still take in this turn, after a step.
    ///
    /// ```
    /// # use plansza::{Morris, Notation};
    /// let game = Morris::standard();
    /// let position = game.read_position("WW./.../.../....../.../.../BB. w 7 7 0 3")?;
    /// assert_eq!(game.captures_owed(&position, game.read_move(&position, "g7")?), Ok(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The step is illegal.
    pub fn captures_owed(&self, position: &Position, mv: Move) -> Result<usize, IllegalMove> {
        self.check(position, mv)?;
        let mut child = *position;
        let has_ended = self.advance(&mut child, mv);
        Ok(usize::from(!has_ended) * child.captures_owed(position.turn()))
    }

    /// Every position from which a placement, slide or flight leads here, each with that step.
    ///
    /// As in [`Mlynek`](crate::Mlynek::predecessors), the counters may be inexact. Under regional
    /// rules, those are left out that had other marked points, memories of mills, or men taken
    /// from the hand.
    ///
    /// ```
    /// # use plansza::{Game, Morris, Notation};
    /// let game = Morris::standard();
    /// let position = game.read_position("W../.../.../....../.../.../... b 9 8 0 1")?;
    /// let before: Vec<_> = game.predecessors(&position).map(|(_, earlier)| earlier).collect();
    /// assert_eq!(before, [game.start()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn predecessors(
        &self,
        position: &Position,
    ) -> impl Iterator<Item = (Move, Position)> + use<> {
        let (turns, mut found) = (self.to_kind::<crate::mlynek::WholeTurns>(), Vec::new());
        let extras = Extras {
            owed: [0; 2],
            ends_placing: false,
            ..position.extras
        };
        // The mover may have kept the turn, so both sides are tried.
        for mover in Color::ALL {
            let mut after = *position;
            after.give_turn_to(!mover);
            for (step, men) in turns.steps_back(after.men, after.on_board(mover)) {
                let (mv, earlier) = (Move::going(step), Position { men, extras });
                let mut child = earlier;
                if self.play(&mut child, mv).is_ok() && child.repeats(position) {
                    found.push((mv, earlier));
                }
            }
        }
        found.into_iter()
    }

    #[inline]
    pub(crate) fn closes_mill(&self, position: &Position, mv: Move) -> bool {
        let others = mv
            .from()
            .map_or(position.men.us(), |from| position.men.us().without(from));
        mv.to()
            .is_some_and(|to| self.view().completing(others).contains(to))
    }

    /// The men that the side to move may take now. It is empty unless a capture is owed.
    ///
    /// ```
    /// use plansza::{Morris, Notation};
    ///
    /// let game = Morris::standard();
    /// let position = game.read_position("WWW/B../.../....../.../.../BBB w 5 5 0 5 w-takes:1")?;
    /// assert_eq!(game.takeable(&position).first(), game.board().point("b6"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn takeable(&self, position: &Position) -> PointSet {
        match position.owed() {
            0 => PointSet::EMPTY,
            _ if self.is_decided(position) => PointSet::EMPTY,
            ..0 => position.men.us(),
            _ if self.mills_protect() => self.view().takeable(position.men.them()),
            _ => position.men.them(),
        }
    }

    /// Whether a side has lost by having too few men.
    #[inline(always)]
    pub(crate) fn is_decided(&self, position: &Position) -> bool {
        let counters = position.men.counters();
        // A whole turn takes both its men, and the two games must agree.
        let awaits_second_capture = || {
            self.double_mill() == DoubleMill::TakesTwo
                && position.owed() == 1
                && counters.other().men() == FEWEST_MEN - 1
                && counters.mover().men() >= FEWEST_MEN
        };
        counters.is_short_of_men() && !awaits_second_capture()
    }
}

impl Referee<Morris> {
    /// The mills that the [last turn](Self::last_turn) has closed, each as its three points.
    ///
    /// ```
    /// use plansza::{Morris, Referee};
    ///
    /// let mut mill = Referee::new(Morris::standard());
    /// for turn in ["a1", "b2", "d1", "d2", "g1xb2"] {
    ///     mill.play_turn(turn)?;
    /// }
    /// assert_eq!(mill.closed_mills().len(), 1);
    /// mill.play_turn("b2")?;
    /// assert!(mill.closed_mills().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn closed_mills(&self) -> Vec<PointSet> {
        let turn = self.last_turn();
        let Some(to) = turn.first().and_then(|mv| mv.to()) else {
            return Vec::new();
        };
        let first = self.moves().len() - turn.len();
        let men = self.positions()[first + 1].on_board(self.positions()[first].turn());
        self.game()
            .mills_of(men)
            .filter(|mill| mill.contains(to))
            .collect()
    }
}
