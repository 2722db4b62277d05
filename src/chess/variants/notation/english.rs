//! What the variants add to chess's English.

use alloc::{format, string::String};
use core::fmt;

use crate::chess::{
    Ending, IllegalMove, Kind,
    notation::english::name,
    variants::{BrokenRule, PositionFault, Variant, setup::MOST_MEN},
};

/// `None` where the words of chess serve.
pub(super) fn ending(ending: Ending, variant: Variant) -> Option<&'static str> {
    Some(match (ending, variant) {
        (Ending::VariantEnd, Variant::Atomic) => "the other king has exploded",
        (Ending::VariantEnd, Variant::Antichess) => "no pieces or no moves left",
        (Ending::VariantEnd, Variant::ThreeCheck) => "three checks",
        (Ending::VariantEnd, Variant::KingOfTheHill) => "the king has reached the centre",
        (Ending::VariantEnd, Variant::Horde) => "the horde is destroyed",
        (Ending::VariantEnd, Variant::RacingKings) => "the race to the eighth rank has ended",
        (Ending::InsufficientMaterial, _) => "neither side can win any more",
        _ => return None,
    })
}

/// `None` where the words of chess serve.
#[rustfmt::skip]
pub(super) fn antichess_refusal(refusal: IllegalMove) -> Option<String> {
    use IllegalMove::*;
    Some(match refusal {
        PromotionMissing { to, .. } | PromotionForbidden { to, .. } => format!(
            "The pawn must be promoted on {to}: choose a queen, rook, bishop, knight or king."),
        WrongWay { kind: Kind::King, to, .. } | OutOfReach { kind: Kind::King, to } => format!(
            "Your king cannot go to {to}: a king moves exactly one square."),
        _ => return None,
    })
}

impl fmt::Display for BrokenRule {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use BrokenRule::*;
        match *self {
            GameOver => f.write_str("The game is already over."),
            OtherGame => f.write_str("That position belongs to another variant."),
            NoDrops => f.write_str("Only crazyhouse lets you drop a piece."),
            NotInPocket { kind } => write!(f, "You have no {} in your pocket.", name(kind)),
            DropOnMan { to } => write!(f, "You cannot drop a piece on {to}: it is not empty."),
            DropOnBackRank { to } => write!(f,
                "You cannot drop a pawn on {to}: pawns may not stand on the first or last rank."),
            NoCastling => f.write_str("You cannot castle in this variant."),
            MustCapture { from, to } => write!(f,
                "You must capture when you can, and the piece on {from} can capture on {to}."),
            ExplodesOwnKing { king, to } => write!(f,
                "A capture on {to} would blow up your own king on {king}."),
            GivesCheck { king, attacker } => write!(f,
                "You may not give check in racing kings, and the king on {king} would be attacked \
                 from {attacker}."),
        }
    }
}

impl fmt::Display for PositionFault {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use PositionFault::*;
        match self {
            Pockets { found } => write!(f,
                "the pockets are {found:?}, and take the letters of PNBRQ in either case, as in [Np]"),
            PromotedMark => f.write_str("a ~ may follow only a knight, bishop, rook or queen"),
            Checks { found } => write!(f,
                "the checks are {found:?}, and take numbers from 0 to 3, as in 3+2 or +0+1"),
            TooManyMen => write!(f, "the board and the pockets hold more than {MOST_MEN} pieces"),
            HordeKing { square } => write!(f, "White has no king in horde, but one is on {square}"),
            RacingPawn { square } => write!(f, "racing kings has no pawns, but one is on {square}"),
            RacingCheck { checker } => write!(f,
                "racing kings has no checks, but the piece on {checker} gives one"),
            BothHaveWon => f.write_str("both sides have already won"),
        }
    }
}
