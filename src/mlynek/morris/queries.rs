//! What user interfaces and evaluators ask about a position.

use super::{DoubleMill, Morris, Position};
use crate::mlynek::{FEWEST_MEN, Point, PointSet};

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
