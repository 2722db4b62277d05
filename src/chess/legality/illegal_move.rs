//! Why a move is illegal.

use crate::chess::{Bitboard, CastlingSide, File, Kind, Move, Rank, Square};

/// Why a move is illegal, with the squares involved.
///
/// `Display` gives an English sentence for the player who tried the move, and
/// [`explain`](Self::explain) gives it in another language. The [`code`](Self::code) is stable; the
/// wording is not. Where several reasons apply, one of them is reported.
///
/// ```
/// use plansza::chess::{IllegalMove, Position, Square};
///
/// let position: Position = "3r2k1/8/8/8/8/8/3N4/3K4 w - - 0 1".parse()?;
/// let refusal = position.check("d2f3".parse()?).unwrap_err();
/// assert!(matches!(refusal, IllegalMove::Pinned { attacker: Square::D8, .. }));
/// assert_eq!(refusal.code(), "pinned");
/// println!("{refusal}"); // The knight on d2 is pinned by the rook on d8: ...
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square to move from is empty.
    NoMan {
        /// The square.
        from: Square,
    },
    /// The man belongs to the other side.
    NotYourMan {
        /// The man.
        kind: Kind,
        /// Where it stands.
        from: Square,
    },
    /// A text names a man that the side to move does not have, or not there.
    NoSuchMan {
        /// The man named.
        kind: Kind,
        /// The file named.
        file: Option<File>,
        /// The rank named.
        rank: Option<Rank>,
    },
    /// The man does not move that way.
    WrongWay {
        /// The man.
        kind: Kind,
        /// Where it stands.
        from: Square,
        /// Where it was to go.
        to: Square,
    },
    /// A text fits several men, and none of them moves that way.
    OutOfReach {
        /// The men's kind.
        kind: Kind,
        /// Where one was to go.
        to: Square,
    },
    /// Another man is in the way.
    Blocked {
        /// The man that was to move.
        kind: Kind,
        /// Where it stands.
        from: Square,
        /// Where it was to go.
        to: Square,
        /// The first man in the way. For a pawn's step this may be `to`.
        blocker: Square,
    },
    /// One of the mover's own men stands on the target.
    OwnMan {
        /// The man that stands there.
        kind: Kind,
        /// The target.
        to: Square,
    },
    /// A pawn goes diagonally, or a text marks a capture, and the target is empty.
    NothingToCapture {
        /// The man that was to move.
        kind: Kind,
        /// The target.
        to: Square,
    },
    /// The man would uncover its king.
    Pinned {
        /// The pinned man.
        kind: Kind,
        /// Where it stands.
        from: Square,
        /// Where the man that pins it stands.
        attacker: Square,
        /// The man that pins it.
        attacker_kind: Kind,
    },
    /// The king would be in check: it steps into one, or a capture en passant opens a line.
    IntoCheck {
        /// Where the king would stand.
        king: Square,
        /// Where a man that would give the check stands.
        attacker: Square,
        /// That man.
        attacker_kind: Kind,
    },
    /// The king is in check, and the move of another man leaves it so.
    StillInCheck {
        /// Where the king stands.
        king: Square,
        /// Where a man that would still give check stands.
        attacker: Square,
        /// That man.
        attacker_kind: Kind,
    },
    /// The king or the rook has moved, or the rook is gone.
    CastlingRightLost {
        /// The wing.
        side: CastlingSide,
        /// Where the king stands.
        king: Square,
    },
    /// A man stands on a square that the castling king or rook needs.
    CastlingBlocked {
        /// Of such men, the nearest to the king.
        blocker: Square,
    },
    /// The king is in check, so it may not castle.
    CastlingOutOfCheck {
        /// Where the king stands.
        king: Square,
        /// Where a man that gives the check stands.
        attacker: Square,
        /// That man.
        attacker_kind: Kind,
    },
    /// The castling king would pass over an attacked square.
    CastlingThroughCheck {
        /// The attacked square.
        passed: Square,
        /// Where a man that attacks it stands.
        attacker: Square,
        /// That man.
        attacker_kind: Kind,
    },
    /// The castling king would land on an attacked square.
    CastlingIntoCheck {
        /// Where the king would land.
        king: Square,
        /// Where a man that attacks it stands.
        attacker: Square,
        /// That man.
        attacker_kind: Kind,
    },
    /// The castling is legal, but is written in UCI's other style. `play` takes it all the same.
    CastlingSpelling {
        /// The move as this position spells it.
        castling: Move,
    },
    /// The pawn alongside did not make a double step on the last move.
    EnPassantClosed {
        /// Where the capturing pawn stands.
        from: Square,
        /// Where the pawn alongside stands.
        victim: Square,
    },
    /// A text says `e.p.` of a move that is no capture en passant.
    NotEnPassant {
        /// The move's target.
        to: Square,
    },
    /// A pawn reaches the last rank, and the move does not say what it becomes.
    PromotionMissing {
        /// Where the pawn stands.
        from: Square,
        /// Where it goes.
        to: Square,
    },
    /// The move has a promotion, but is not a pawn's move to the last rank.
    PromotionMisplaced {
        /// The man.
        kind: Kind,
        /// Where it goes.
        to: Square,
    },
    /// A pawn was to become a king or stay a pawn.
    PromotionForbidden {
        /// What it was to become.
        promotion: Kind,
        /// Where it goes.
        to: Square,
    },
    /// The move breaks a rule of a variant. The code is that rule's.
    #[cfg(feature = "variants")]
    Variant(crate::chess::variants::BrokenRule),
}

impl core::error::Error for IllegalMove {}

impl IllegalMove {
    /// The stable code: the variant's name in kebab case, such as `still-in-check`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::NoMan { .. } => "no-man",
            Self::NotYourMan { .. } => "not-your-man",
            Self::NoSuchMan { .. } => "no-such-man",
            Self::WrongWay { .. } => "wrong-way",
            Self::OutOfReach { .. } => "out-of-reach",
            Self::Blocked { .. } => "blocked",
            Self::OwnMan { .. } => "own-man",
            Self::NothingToCapture { .. } => "nothing-to-capture",
            Self::Pinned { .. } => "pinned",
            Self::IntoCheck { .. } => "into-check",
            Self::StillInCheck { .. } => "still-in-check",
            Self::CastlingRightLost { .. } => "castling-right-lost",
            Self::CastlingBlocked { .. } => "castling-blocked",
            Self::CastlingOutOfCheck { .. } => "castling-out-of-check",
            Self::CastlingThroughCheck { .. } => "castling-through-check",
            Self::CastlingIntoCheck { .. } => "castling-into-check",
            Self::CastlingSpelling { .. } => "castling-spelling",
            Self::EnPassantClosed { .. } => "en-passant-closed",
            Self::NotEnPassant { .. } => "not-en-passant",
            Self::PromotionMissing { .. } => "promotion-missing",
            Self::PromotionMisplaced { .. } => "promotion-misplaced",
            Self::PromotionForbidden { .. } => "promotion-forbidden",
            #[cfg(feature = "variants")]
            Self::Variant(rule) => rule.code(),
        }
    }

    /// Every square that the reason names, for a board to highlight.
    ///
    /// ```
    /// use plansza::chess::{Position, Square};
    ///
    /// let position: Position = "4k3/8/8/b7/8/2N5/8/4K3 w - -".parse()?;
    /// let refusal = position.check("c3e4".parse()?).unwrap_err();
    /// assert_eq!(Vec::from_iter(refusal.squares()), [Square::C3, Square::A5]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn squares(self) -> Bitboard {
        let pair = |a: Square, b: Square| Bitboard::from(a) | b;
        match self {
            Self::NoSuchMan { file, rank, .. } => {
                Bitboard::from_iter(file.zip(rank).map(|(file, rank)| Square::new(file, rank)))
            }
            Self::NoMan { from } | Self::NotYourMan { from, .. } => from.into(),
            Self::OutOfReach { to, .. }
            | Self::OwnMan { to, .. }
            | Self::NothingToCapture { to, .. }
            | Self::NotEnPassant { to }
            | Self::PromotionMisplaced { to, .. }
            | Self::PromotionForbidden { to, .. } => to.into(),
            Self::WrongWay { from, to, .. } | Self::PromotionMissing { from, to } => pair(from, to),
            Self::Blocked {
                from, to, blocker, ..
            } => pair(from, to) | blocker,
            Self::Pinned { from, attacker, .. } => pair(from, attacker),
            Self::IntoCheck { king, attacker, .. }
            | Self::StillInCheck { king, attacker, .. }
            | Self::CastlingOutOfCheck { king, attacker, .. }
            | Self::CastlingIntoCheck { king, attacker, .. } => pair(king, attacker),
            Self::CastlingRightLost { king, .. } => king.into(),
            Self::CastlingBlocked { blocker } => blocker.into(),
            Self::CastlingThroughCheck {
                passed, attacker, ..
            } => pair(passed, attacker),
            Self::EnPassantClosed { from, victim } => pair(from, victim),
            Self::CastlingSpelling { castling } => pair(castling.from(), castling.to()),
            #[cfg(feature = "variants")]
            Self::Variant(rule) => rule.squares(),
        }
    }
}
