//! Colours and the men.

use super::square::counted_enum;
use crate::{Player, chess::Rank};

crate::game::colors! {
    /// A side. White is [`Player::First`].
    Color {
        /// The side that starts.
        White "white",
        /// The other side.
        Black "black",
    }
}

impl Color {
    /// A rank as this side counts it: Black's first is the board's eighth.
    ///
    /// ```
    /// use plansza::chess::{Color, Rank};
    ///
    /// assert_eq!(Color::Black.relative_rank(Rank::Second), Rank::Seventh);
    /// ```
    #[inline]
    pub const fn relative_rank(self, rank: Rank) -> Rank {
        Rank::wrapping(rank as u32 ^ (self as u32 * 7))
    }

    /// White if the condition holds, and otherwise Black.
    #[inline(always)]
    pub(crate) const fn white_if(is_white: bool) -> Self {
        if is_white { Self::White } else { Self::Black }
    }

    /// The rank that this side's pieces start on.
    #[inline(always)]
    pub(crate) const fn back_rank(self) -> Rank {
        self.relative_rank(Rank::First)
    }

    /// What a pawn's step adds to its square's index.
    #[inline(always)]
    pub(crate) const fn forward(self) -> i32 {
        match self {
            Self::White => 8,
            Self::Black => -8,
        }
    }
}

impl From<Color> for Player {
    #[inline]
    fn from(color: Color) -> Self {
        match color {
            Color::White => Self::First,
            Color::Black => Self::Second,
        }
    }
}

impl From<Player> for Color {
    #[inline]
    fn from(player: Player) -> Self {
        Self::white_if(player == Player::First)
    }
}

counted_enum! {
    /// What a man is, whatever its colour.
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
    Kind[6] { Pawn Knight Bishop Rook Queen King }
}

impl Kind {
    /// What a pawn may become, the strongest first.
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The kind that an English letter of either case names.
    #[inline]
    pub const fn from_char(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_uppercase() {
            'P' => Self::Pawn,
            'N' => Self::Knight,
            'B' => Self::Bishop,
            'R' => Self::Rook,
            'Q' => Self::Queen,
            'K' => Self::King,
            _ => return None,
        })
    }

    /// The English capital letter.
    #[inline]
    pub const fn to_char(self) -> char {
        b"PNBRQK"[self as usize] as char
    }
}

/// A man of one colour, pawns included.
///
/// ```
/// use plansza::chess::{Color, Kind, Piece};
///
/// assert_eq!(Piece::from_char('n'), Some(Piece::new(Color::Black, Kind::Knight)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub kind: Kind,
}

impl Piece {
    /// A man of this colour and kind.
    #[inline]
    pub const fn new(color: Color, kind: Kind) -> Self {
        Self { color, kind }
    }

    /// The man that a FEN letter names: capitals are White's.
    #[inline]
    pub const fn from_char(letter: char) -> Option<Self> {
        let color = Color::white_if(letter.is_ascii_uppercase());
        match Kind::from_char(letter) {
            Some(kind) => Some(Self { color, kind }),
            None => None,
        }
    }

    /// The FEN letter.
    #[inline]
    pub const fn to_char(self) -> char {
        match self.color {
            Color::White => self.kind.to_char(),
            Color::Black => self.kind.to_char().to_ascii_lowercase(),
        }
    }
}
