//! Checking one move, and why it may be illegal.

use crate::mlynek::{Mlynek, Move, Point, PointSet, Position, position::counters::FEWEST_MEN};

/// Why a move is illegal.
///
/// Only the rules know the names of points, so `Display` leaves them out.
/// [`Notation::explain_error`](crate::Notation::explain_error) gives a whole sentence with them.
///
/// ```
/// use plansza::mlynek::{Mlynek, Move};
/// use plansza::{Game, Language, Notation};
///
/// let game = Mlynek::polish();
/// let mut position = game.start();
/// let d2 = Move::place(game.board().point("d2").unwrap());
/// game.play(&mut position, d2)?;
///
/// let error = game.play(&mut position, d2).unwrap_err();
/// assert_eq!(error.code(), "point-taken");
/// assert!(game.explain_error(&error, Language::Polish).contains("d2"));
/// # Ok::<(), plansza::mlynek::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A side has fewer than three men, so nobody moves any more.
    #[error("the game is over: a side has fewer than three men")]
    TooFewMen,
    /// The move names a point that this board lacks.
    #[error("this board has no such point")]
    NoSuchPoint {
        /// The point.
        point: Point,
    },
    /// A man is placed, but all have been.
    #[error("there are no men left in hand")]
    NoneInHand,
    /// A man is moved before all have been placed.
    #[error("the men in hand must be placed first")]
    MenInHand {
        /// How many are in hand.
        men: usize,
    },
    /// The move starts from an empty point.
    #[error("there is no man to move on that point")]
    NoMan {
        /// The empty point.
        point: Point,
    },
    /// The man that is moved is the opponent's.
    #[error("that man is the opponent's")]
    NotYourMan {
        /// Where he stands.
        point: Point,
    },
    /// A man already stands where the move lands.
    #[error("that point is taken")]
    PointTaken {
        /// The point.
        point: Point,
    },
    /// No edge joins the two points, and the man may not fly.
    #[error("those points are not next to each other")]
    NotAdjacent {
        /// Where the man stands.
        from: Point,
        /// Where he was to go.
        to: Point,
    },
    /// The move closes a mill, and takes fewer men than it must.
    #[error("the move closes a mill, so it must take {}", if *owed == 1 { "a man" } else { "two men" })]
    MustTake {
        /// Where the mill is closed.
        point: Point,
        /// How many men must be taken: 1 or 2.
        owed: usize,
    },
    /// The move takes a man without closing a mill.
    #[error("the move closes no mill, so it takes nothing")]
    NoMill {
        /// Where the move lands.
        point: Point,
    },
    /// The move takes two men where it may take one.
    #[error("the move may take only one man")]
    TakesOnlyOne {
        /// Where the mill is closed.
        point: Point,
    },
    /// The move takes from an empty point.
    #[error("there is no man to take on that point")]
    NothingToTake {
        /// The empty point.
        point: Point,
    },
    /// The move takes one of the mover's own men.
    #[error("a player cannot take his own man")]
    TakesOwnMan {
        /// Where he stands.
        point: Point,
    },
    /// A move's text takes the same man twice.
    #[error("the same man cannot be taken twice")]
    TakenTwice {
        /// Where he stands.
        point: Point,
    },
    /// The man stands in a mill, and others of his side do not.
    #[error("that man is safe in a mill")]
    SafeInMill {
        /// Where he stands.
        point: Point,
    },
}

impl IllegalMove {
    /// The stable code, such as `point-taken`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::TooFewMen => "too-few-men",
            Self::NoSuchPoint { .. } => "no-such-point",
            Self::NoneInHand => "none-in-hand",
            Self::MenInHand { .. } => "men-in-hand",
            Self::NoMan { .. } => "no-man",
            Self::NotYourMan { .. } => "not-your-man",
            Self::PointTaken { .. } => "point-taken",
            Self::NotAdjacent { .. } => "not-adjacent",
            Self::MustTake { .. } => "must-take",
            Self::NoMill { .. } => "no-mill",
            Self::TakesOnlyOne { .. } => "takes-only-one",
            Self::NothingToTake { .. } => "nothing-to-take",
            Self::TakesOwnMan { .. } => "takes-own-man",
            Self::TakenTwice { .. } => "taken-twice",
            Self::SafeInMill { .. } => "safe-in-mill",
        }
    }
}

impl Mlynek {
    pub(super) fn check_move(&self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        let owed = self.check_captures_so_far(position, mv)?;
        if usize::from(mv.capture_count()) < owed {
            let point = mv.to();
            return Err(IllegalMove::MustTake { point, owed });
        }
        Ok(())
    }

    /// Checks all of a move but that it takes enough men, and returns how many it must take.
    pub(super) fn check_captures_so_far(
        &self,
        position: &Position,
        mv: Move,
    ) -> Result<usize, IllegalMove> {
        self.check_step(position, mv)?;
        let (point, them) = (mv.to(), position.them());
        let us = position.us() ^ mv.ends();
        let mills = self.view().mills_at(point, us);
        let owed = mills.min(self.double_mill_takes()).min(them.len());

        let taken = mv.captures();
        if taken.is_empty() {
            return Ok(owed);
        }
        if mills == 0 {
            return Err(IllegalMove::NoMill { point });
        }
        if let Some(point) = (taken & us).first() {
            return Err(IllegalMove::TakesOwnMan { point });
        }
        if let Some(point) = (taken - them).first() {
            return Err(IllegalMove::NothingToTake { point });
        }
        if taken.len() > owed {
            return Err(IllegalMove::TakesOnlyOne { point });
        }
        match self.safe_man(them, taken) {
            Some(point) => Err(IllegalMove::SafeInMill { point }),
            None => Ok(owed),
        }
    }

    /// Checks a move without its captures.
    pub(super) fn check_step(&self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        let mover = position.counters().mover();
        if position.counters().is_short_of_men() {
            return Err(IllegalMove::TooFewMen);
        }
        if let Some(point) = ((mv.ends() | mv.captures()) - self.board.points()).first() {
            return Err(IllegalMove::NoSuchPoint { point });
        }
        match (mv.from(), usize::from(mover.in_hand())) {
            (None, 0) => return Err(IllegalMove::NoneInHand),
            (Some(_), men @ 1..) if !self.slide_while_placing() => {
                return Err(IllegalMove::MenInHand { men });
            }
            (Some(point), _) if position.them().contains(point) => {
                return Err(IllegalMove::NotYourMan { point });
            }
            (Some(point), _) if !position.us().contains(point) => {
                return Err(IllegalMove::NoMan { point });
            }
            _ => {}
        }
        let to = mv.to();
        if position.occupied().contains(to) {
            return Err(IllegalMove::PointTaken { point: to });
        }
        match mv.from() {
            Some(from) if !self.reach(from, mover.men()).contains(to) => {
                Err(IllegalMove::NotAdjacent { from, to })
            }
            _ => Ok(()),
        }
    }

    /// The points, empty or not, that a man on `from` can go to when his side has `men` men.
    #[inline]
    pub(super) fn reach(&self, from: Point, men: u8) -> PointSet {
        if self.flying() && men == FEWEST_MEN {
            self.board.points()
        } else {
            self.board.neighbors(from)
        }
    }

    /// The man who stops `taken`, one or two of `men`, from being taken in either order.
    fn safe_man(&self, men: PointSet, taken: PointSet) -> Option<Point> {
        let view = self.view();
        let mut safe = taken.first();
        for first in taken & view.takeable(men) {
            safe = (taken.without(first) - view.takeable(men.without(first))).first();
            safe?;
        }
        safe
    }
}
