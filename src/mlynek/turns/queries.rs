//! What evaluators, solvers and user interfaces ask about a position.

use super::{
    movegen,
    position::counters::{Counters, Side},
};
use crate::{
    MoveList,
    mlynek::{Color, IllegalMove, Mlynek, Move, Point, PointSet, Position},
};

impl Mlynek {
    /// Replaces the contents of `moves` with the legal moves that take a man.
    ///
    /// ```
    /// use plansza::{Mlynek, MoveList, Notation};
    ///
    /// let game = Mlynek::standard();
    /// let position = game.read_position("WW./.../.../....../.../.../BB. w 7 7 0 3")?;
    /// let mut moves = MoveList::new();
    /// game.generate_captures(&position, &mut moves);
    /// assert_eq!(moves.len(), 2); // g7xa1 and g7xd1
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline)]
    pub fn generate_captures(&self, position: &Position, moves: &mut MoveList<Move>) {
        movegen::list_captures(self.board.tables(), &self.settings, *position, moves);
    }

    /// The points to which the man on `from` could go if it were his side's turn.
    ///
    /// It is empty if there is no such man, or if his side must place.
    ///
    /// ```
    /// # use plansza::{Mlynek, Notation, mlynek::{Color, Move}};
    /// let game = Mlynek::standard();
    /// let position = game.read_position("WW./W../W../....../.../B../BBB w 0 0 0 20")?;
    /// let a7 = game.board().point("a7").unwrap();
    /// assert_eq!(game.destinations(&position, a7).first(), game.board().point("a4"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn destinations(&self, position: &Position, from: Point) -> PointSet {
        match position.color_at(from).map(|color| position.side(color)) {
            Some(side) if self.may_step(side) && !position.counters().is_short_of_men() => {
                self.reach(from, side.men()) - position.occupied()
            }
            _ => PointSet::EMPTY,
        }
    }

    /// The men of the side to move that have somewhere to go.
    ///
    /// ```
    /// # use plansza::{Mlynek, Notation};
    /// let game = Mlynek::standard();
    /// let position = game.read_position("WW./W../.../W...../.../B../BBB w 0 0 0 20")?;
    /// assert_eq!(game.movable(&position).len(), 3); // The man on a7 is shut in.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn movable(&self, position: &Position) -> PointSet {
        let can_go = |&man: &Point| !self.destinations(position, man).is_empty();
        position.us().iter().filter(can_go).collect()
    }

    /// The number of placements, slides and flights that a side would have on its turn.
    ///
    /// A step that closes a mill counts once, however many men it could choose from.
    ///
    /// ```
    /// # use plansza::{Mlynek, Notation, mlynek::{Color, Move}};
    /// let game = Mlynek::standard();
    /// let position = game.read_position("WW./.../.../....../.../.../BB. w 7 7 0 3")?;
    /// assert_eq!(game.mobility(&position, Color::Dark), 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mobility(&self, position: &Position, color: Color) -> usize {
        let steps = position.on_board(color).iter();
        let targets = |from| self.destinations(position, from).len();
        let steps: usize = steps.map(targets).sum();
        if position.in_hand(color) > 0 && !position.counters().is_short_of_men() {
            steps + self.empty_points(position).len()
        } else {
            steps
        }
    }

    /// The number of men that a step must take: 0, 1 or 2. The move's own captures are ignored.
    ///
    /// # Errors
    ///
    /// The step is illegal.
    ///
    /// ```
    /// # use plansza::{Mlynek, Notation, mlynek::{Color, Move}};
    /// let game = Mlynek::standard();
    /// let position = game.read_position("WW./.../.../....../.../.../BB. w 7 7 0 3")?;
    /// let g7 = Move::place(game.board().point("g7").unwrap());
    /// assert_eq!(game.captures_owed(&position, g7), Ok(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn captures_owed(&self, position: &Position, mv: Move) -> Result<usize, IllegalMove> {
        self.check_captures_so_far(position, mv.without_captures())
    }

    /// The men that a move may take next, after those that it already takes.
    ///
    /// A user interface asks this until the answer is empty; the move is then whole and legal.
    ///
    /// # Errors
    ///
    /// The step is illegal, or a capture that the move already has is.
    ///
    /// # Examples
    ///
    /// ```
    /// use plansza::mlynek::{Mlynek, Move};
    /// use plansza::{Game, Notation};
    ///
    /// let game = Mlynek::polish();
    /// let position = game.read_position(".BB/W../.../B...../.../.WW/B.W b 5 5 0 5")?;
    /// let mut mv = Move::place(game.board().point("a7").unwrap());
    /// while let Some(man) = game.takeable(&position, mv)?.first() {
    ///     mv = mv.taking(mv.captures().with(man)).unwrap();
    /// }
    /// assert_eq!(game.write_move(&position, mv), "a7xb6xd2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn takeable(&self, position: &Position, mv: Move) -> Result<PointSet, IllegalMove> {
        let owed = self.check_captures_so_far(position, mv)?;
        Ok(if mv.captures().len() < owed {
            self.view().takeable(position.them() - mv.captures())
        } else {
            PointSet::EMPTY
        })
    }

    /// Every position from which a move without a capture leads here, each with that move.
    ///
    /// Placements are taken back too. The counters never exclude a predecessor, and may be inexact in
    /// the results, so compare those with [`same_position`](crate::Game::same_position).
    ///
    /// ```
    /// use plansza::mlynek::Mlynek;
    /// use plansza::{Game, Notation};
    ///
    /// let game = Mlynek::standard();
    /// let position = game.read_position("W../.../.../....../.../.../... b 9 8 0 1")?;
    /// let before: Vec<_> = game.predecessors(&position).map(|(_, earlier)| earlier).collect();
    /// assert_eq!(before, [game.start()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn predecessors(
        &self,
        position: &Position,
    ) -> impl Iterator<Item = (Move, Position)> + use<'_> {
        let moved = position.them();
        let landed = if position.counters().is_short_of_men() {
            PointSet::EMPTY
        } else if position.us().is_empty() {
            moved
        } else {
            // A man who landed in a mill would have taken.
            moved - self.view().completing(moved)
        };
        self.steps_back(*position, landed)
    }

    /// Each step by which one of the men `landed` could have come, and the position before it.
    #[inline]
    pub(crate) fn steps_back(
        &self,
        position: Position,
        landed: PointSet,
    ) -> impl Iterator<Item = (Move, Position)> + use<'_> {
        let side = position.counters().other();
        landed.iter().flat_map(move |to| {
            let origins = if self.may_step(side) {
                self.reach(to, side.men()) - position.occupied()
            } else {
                PointSet::EMPTY
            };
            let steps = origins.iter().map(move |from| Move::step(from, to));
            let moves = steps.chain([Move::place(to)]);
            moves.map(move |mv| (mv, self.before(&position, mv)))
        })
    }

    /// Takes back a move that took nothing.
    #[inline]
    fn before(&self, position: &Position, mv: Move) -> Position {
        let counters = position.counters();
        let (side, placed) = (counters.other(), u8::from(mv.from().is_none()));
        let mover = Side::new(side.color(), side.in_hand() + placed, side.men());
        let ended_round = u16::from(side.color() != self.first());
        let move_number = counters.move_number().saturating_sub(ended_round).max(1);
        let quiet_plies = counters.quiet_plies().saturating_sub(1);
        let counters = Counters::new(mover, counters.mover(), quiet_plies, move_number);
        Position::from_parts(0, counters).with_men(position.them() ^ mv.ends(), position.us())
    }

    #[inline]
    fn may_step(&self, side: Side) -> bool {
        side.in_hand() == 0 || self.slide_while_placing()
    }
}
