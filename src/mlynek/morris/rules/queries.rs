//! What user interfaces and evaluators ask about a position.

use crate::{
    Player,
    mlynek::{
        Color, Phase, Point, PointSet,
        morris::{Morris, Position},
    },
};

impl Morris {
    /// The colour of a player's men.
    #[inline]
    pub fn color(&self, player: Player) -> Color {
        self.base.color(player)
    }

    /// The player whose men have this colour.
    #[inline]
    pub fn player(&self, color: Color) -> Player {
        self.base.player(color)
    }

    /// How a side moves in this position, once it owes no capture.
    #[inline]
    pub fn phase(&self, position: &Position, color: Color) -> Phase {
        if position.in_hand(color) > 0 {
            Phase::Placing
        } else if self.flies_with(position.men(color)) {
            Phase::Flying
        } else {
            Phase::Sliding
        }
    }

    /// The points without a man or a mark.
    #[inline]
    pub fn empty_points(&self, position: &Position) -> PointSet {
        self.board().points() - position.occupied() - position.marked()
    }

    /// A side's men that stand in a mill.
    #[inline]
    pub fn men_in_mills(&self, position: &Position, color: Color) -> PointSet {
        self.base.men_in_mills(&position.men, color)
    }

    /// The empty points on which one more man of this colour would close a mill.
    ///
    /// Whether a man can get there is not asked.
    #[inline]
    pub fn closing_points(&self, position: &Position, color: Color) -> PointSet {
        self.base.closing_points(&position.men, color) - position.marked()
    }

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
            points.extend(mv.to().filter(|_| mv.from() == Some(from)));
        });
        points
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
            _ if self.mills_protect() => self.base.view().takeable(position.men.them()),
            _ => position.men.them(),
        }
    }

    #[inline(always)]
    pub(in crate::mlynek::morris) fn flies_with(&self, men: usize) -> bool {
        self.flying_at().is_some_and(|most| men <= most)
    }
}
