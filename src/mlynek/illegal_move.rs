//! The reasons for refusing a move.

use super::{Point, PointSet};

/// Why a move is illegal, in [`Mlynek`](crate::Mlynek) or in [`Morris`](crate::Morris).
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
    /// All of a side's men stand in mills, so any may be taken first. But that opens a mill, and
    /// the second man must then be one of those whom it no longer protects.
    #[error("the first capture opens a mill, so the second must be of a man outside the mills")]
    SafeAfterFirstCapture {
        /// The man who is taken first.
        first: Point,
        /// The man who is then safe.
        point: Point,
    },
    /// A text names a capture alone, in a game of whole turns.
    #[error("a capture is written together with the move that closes the mill")]
    CaptureAlone {
        /// The man that was to be taken.
        point: Point,
    },
    /// A text names several steps, where one is read.
    #[error("a capture is a step of its own")]
    OneStepAtATime,
    /// The player does something else while a capture is owed.
    #[error("a man must be taken first")]
    CaptureOwed {
        /// How many men must be taken.
        owed: usize,
    },
    /// The player takes a man without owing a capture.
    #[error("no capture is owed")]
    NoCaptureOwed {
        /// The point that is taken from.
        point: Point,
    },
    /// The player does something else while he must take men of his own.
    #[error("one of the player's own men must be given up first")]
    MustGiveUp {
        /// How many men must be given up.
        owed: usize,
    },
    /// The move lands on a marked point.
    #[error("that point is barred until the placing ends")]
    PointMarked {
        /// The point.
        point: Point,
    },
    /// The man has just closed a mill, and would leave it to close another where he came from.
    #[error("that man may not go straight back to close another mill")]
    NoGoingBack {
        /// Where the man stands.
        from: Point,
        /// Where he was to return.
        to: Point,
    },
    /// The player passes, though he has a move or the rules allow no pass.
    #[error("a pass is not allowed here")]
    CannotPass,
}

impl IllegalMove {
    /// The stable code, such as `point-taken`.
    pub fn code(self) -> &'static str {
        self.code_and_points().0
    }

    /// Every point that the reason names, for a board to highlight.
    ///
    /// ```
    /// # use plansza::{Game, Mlynek, mlynek::Move};
    /// let game = Mlynek::standard();
    /// let [a1, d1] = ["a1", "d1"].map(|name| game.board().point(name).unwrap());
    /// let mut position = game.start();
    /// game.play(&mut position, Move::place(a1))?;
    /// let error = game.play(&mut position, Move::place(a1)).unwrap_err();
    /// assert!(error.points().contains(a1) && !error.points().contains(d1));
    /// # Ok::<(), plansza::mlynek::IllegalMove>(())
    /// ```
    pub fn points(self) -> PointSet {
        self.code_and_points().1
    }

    fn code_and_points(self) -> (&'static str, PointSet) {
        let just = PointSet::from;
        match self {
            Self::TooFewMen => ("too-few-men", PointSet::EMPTY),
            Self::NoSuchPoint { point } => ("no-such-point", just(point)),
            Self::NoneInHand => ("none-in-hand", PointSet::EMPTY),
            Self::MenInHand { .. } => ("men-in-hand", PointSet::EMPTY),
            Self::NoMan { point } => ("no-man", just(point)),
            Self::NotYourMan { point } => ("not-your-man", just(point)),
            Self::PointTaken { point } => ("point-taken", just(point)),
            Self::NotAdjacent { from, to } => ("not-adjacent", just(from).with(to)),
            Self::MustTake { point, .. } => ("must-take", just(point)),
            Self::NoMill { point } => ("no-mill", just(point)),
            Self::TakesOnlyOne { point } => ("takes-only-one", just(point)),
            Self::NothingToTake { point } => ("nothing-to-take", just(point)),
            Self::TakesOwnMan { point } => ("takes-own-man", just(point)),
            Self::TakenTwice { point } => ("taken-twice", just(point)),
            Self::SafeInMill { point } => ("safe-in-mill", just(point)),
            Self::SafeAfterFirstCapture { first, point } => {
                ("safe-in-mill", just(first).with(point))
            }
            Self::CaptureAlone { point } => ("capture-alone", just(point)),
            Self::OneStepAtATime => ("one-step-at-a-time", PointSet::EMPTY),
            Self::CaptureOwed { .. } => ("capture-owed", PointSet::EMPTY),
            Self::NoCaptureOwed { point } => ("no-capture-owed", just(point)),
            Self::MustGiveUp { .. } => ("must-give-up", PointSet::EMPTY),
            Self::PointMarked { point } => ("point-marked", just(point)),
            Self::NoGoingBack { from, to } => ("no-going-back", just(from).with(to)),
            Self::CannotPass => ("cannot-pass", PointSet::EMPTY),
        }
    }
}
