//! Lichess's seven variants: crazyhouse, atomic, antichess, three-check, king of the hill, horde
//! and racing kings.
//!
//! [`VariantChess`] is their rule set. It has a [`Position`] and a [`Move`] of its own, and shares
//! squares, pieces, refusals and endings with chess.
//!
//! ```
//! use plansza::Referee;
//! use plansza::chess::variants::{Variant, VariantChess};
//!
//! let mut atomic = Referee::new(VariantChess::fide(Variant::Atomic));
//! for mv in ["Nf3", "d5", "Ne5", "a6", "Nxf7#"] {
//!     atomic.play_text(mv)?;
//! }
//! assert_eq!(atomic.outcome().unwrap().code(), "variant-end");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod endings;
#[cfg(feature = "search")]
mod evaluation;
mod legality;
mod movegen;
mod moves;
pub(super) mod notation;
#[cfg(feature = "packed")]
mod packed;
#[cfg(feature = "pgn")]
pub mod pgn;
mod play;
mod position;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod setup;

pub use legality::BrokenRule;
pub use moves::Move;
pub use position::Position;
pub use rules::VariantChess;
pub use setup::PositionFault;

use alloc::string::String;
use core::{fmt, str::FromStr};

use crate::UnknownName;

/// One of the variants. It displays as PGN's `Variant` tag names it.
///
/// ```
/// use plansza::chess::variants::Variant;
///
/// let variant: Variant = "KOTH".parse()?;
/// assert_eq!(variant.code(), "king-of-the-hill");
/// assert_eq!(variant.to_string(), "King of the Hill");
/// # Ok::<(), plansza::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// A captured piece goes into the captor's pocket, and may be dropped on an empty square.
    Crazyhouse,
    /// A capture blows up the capturer, and all but the pawns around it. Blow up the king to win.
    Atomic,
    /// Capturing is compulsory, and there is no check. Run out of pieces or moves to win.
    Antichess,
    /// A third check wins too.
    ThreeCheck,
    /// A king that reaches d4, e4, d5 or e5 wins too.
    KingOfTheHill,
    /// White has 36 pawns and no king. Black wins by taking all of White's pieces.
    Horde,
    /// Check is forbidden, and the first king on the eighth rank wins.
    RacingKings,
}

/// In the order of the variants: the code, the name, and other names without spaces or hyphens.
const NAMES: [(&str, &str, &[&str]); 7] = [
    ("crazyhouse", "Crazyhouse", &["house", "zh"]),
    ("atomic", "Atomic", &["atom", "atomicchess"]),
    ("antichess", "Antichess", &["anti"]),
    ("three-check", "Three-check", &["3check", "threecheckchess"]),
    ("king-of-the-hill", "King of the Hill", &["koth"]),
    ("horde", "Horde", &["hordechess"]),
    ("racing-kings", "Racing Kings", &["racing", "race"]),
];

impl Variant {
    /// Every variant.
    // Packed games store a place in this list.
    pub const ALL: &[Self] = &[
        Self::Crazyhouse,
        Self::Atomic,
        Self::Antichess,
        Self::ThreeCheck,
        Self::KingOfTheHill,
        Self::Horde,
        Self::RacingKings,
    ];

    /// The stable code, such as `three-check`.
    pub const fn code(self) -> &'static str {
        NAMES[self as usize].0
    }

    /// Whether a king may castle, as in chess and Chess960.
    pub(crate) const fn has_castling(self) -> bool {
        !matches!(self, Self::Antichess | Self::RacingKings)
    }

    /// Whether the pieces on the board move and check exactly as in chess.
    #[inline(always)]
    const fn moves_as_chess(self) -> bool {
        matches!(
            self,
            Self::Crazyhouse | Self::ThreeCheck | Self::KingOfTheHill
        )
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize].1)
    }
}

/// Reads a code, a name, or a short name such as `ZH` or `3check`. Letter case, spaces and hyphens
/// do not matter.
impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let letters = text.chars().filter(|symbol| symbol.is_alphanumeric());
        let key = String::from_iter(letters.take(32)).to_lowercase();
        let is_named = |variant: &&Self| {
            let (code, _, others) = NAMES[**variant as usize];
            code.replace('-', "") == key || others.contains(&key.as_str())
        };
        match Self::ALL.iter().find(is_named) {
            Some(&variant) => Ok(variant),
            None => {
                let named = Self::ALL.iter().map(|&variant| (variant.code(), variant));
                UnknownName::look_up("variant", text, named)
            }
        }
    }
}
