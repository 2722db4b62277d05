//! Refusals in English.

use core::fmt;

use crate::chess::{CastlingSide, IllegalMove, Kind};

pub(crate) struct Sentence(pub(crate) IllegalMove);

impl fmt::Display for Sentence {
    // One arm a sentence reads best with the patterns left on one line.
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use IllegalMove::*;
        match self.0 {
            NoMan { from } => write!(f, "There is no piece on {from}."),
            NotYourMan { kind, from } => write!(f,
                "The {} on {from} belongs to your opponent.", name(kind)),
            NoSuchMan { kind, file, rank } => {
                write!(f, "You have no {}", name(kind))?;
                match (file, rank) {
                    (Some(file), Some(rank)) => write!(f, " on {file}{rank}."),
                    (Some(file), None) => write!(f, " on the {file}-file."),
                    (None, Some(rank)) => write!(f, " on rank {rank}."),
                    (None, None) => f.write_str("."),
                }
            }
            WrongWay { kind, from, to } if from == to => write!(f,
                "The {} is already on {to}, and a move must go to another square.", name(kind)),
            WrongWay { kind, from, to } => write!(f,
                "The {} on {from} cannot go to {to}: {}.", name(kind), movement(kind)),
            OutOfReach { kind, to } => write!(f,
                "None of your {}s can go to {to}: {}.", name(kind), movement(kind)),
            Blocked { from, to, blocker, .. } if blocker == to => write!(f,
                "The pawn on {from} is blocked by the piece on {to}: a pawn captures only \
                 diagonally."),
            Blocked { kind, from, to, blocker } => write!(f,
                "The {} on {from} cannot get to {to}: the piece on {blocker} is in the way.",
                name(kind)),
            OwnMan { kind, to } => write!(f, "Your own {} is already on {to}.", name(kind)),
            NothingToCapture { kind: Kind::Pawn, to } => write!(f,
                "There is nothing to capture on {to}, and without a capture a pawn only goes \
                 straight ahead."),
            NothingToCapture { kind, to } => write!(f,
                "There is nothing on {to} for the {} to capture.", name(kind)),
            Pinned { kind, from, attacker, attacker_kind } => write!(f,
                "The {} on {from} is pinned by the {} on {attacker}: this move would leave your \
                 king in check.", name(kind), name(attacker_kind)),
            IntoCheck { king, attacker, attacker_kind: Kind::King } => write!(f,
                "Your king cannot go to {king}: it may never stand next to the other king, which \
                 is on {attacker}."),
            IntoCheck { king, attacker, attacker_kind } => write!(f,
                "Your king would be in check on {king} from the {} on {attacker}.",
                name(attacker_kind)),
            StillInCheck { king, attacker, attacker_kind } => write!(f,
                "Your king on {king} would still be in check from the {} on {attacker}.",
                name(attacker_kind)),
            CastlingRightLost { side, .. } => write!(f,
                "You cannot castle {}: your king or that rook has already moved, or the rook is \
                 gone.", wing(side)),
            CastlingBlocked { blocker } => write!(f,
                "You cannot castle: the piece on {blocker} is in the way."),
            CastlingOutOfCheck { king, attacker, attacker_kind } => write!(f,
                "You cannot castle while your king on {king} is in check from the {} on \
                 {attacker}.", name(attacker_kind)),
            CastlingThroughCheck { passed, attacker, attacker_kind } => write!(f,
                "You cannot castle: your king would pass over {passed}, which the {} on {attacker} \
                 attacks.", name(attacker_kind)),
            CastlingIntoCheck { king, attacker, attacker_kind } => write!(f,
                "You cannot castle: your king would land on {king}, which the {} on {attacker} \
                 attacks.", name(attacker_kind)),
            EnPassantClosed { from, victim } => write!(f,
                "The pawn on {from} cannot capture the pawn on {victim} en passant: that is \
                 allowed only right after a pawn has moved two squares."),
            NotEnPassant { to } => write!(f, "This move to {to} is not a capture en passant."),
            PromotionMissing { from, to } => write!(f,
                "The pawn from {from} must be promoted on {to}: choose a queen, rook, bishop or \
                 knight."),
            PromotionMisplaced { kind, to } => write!(f,
                "The {} cannot be promoted on {to}: only a pawn that reaches the last rank can.",
                name(kind)),
            PromotionForbidden { promotion, to } => write!(f,
                "The pawn cannot be promoted to a {} on {to}: choose a queen, rook, bishop or \
                 knight.", name(promotion)),
        }
    }
}

fn name(kind: Kind) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][kind.index()]
}

fn wing(side: CastlingSide) -> &'static str {
    match side {
        CastlingSide::Kingside => "kingside",
        CastlingSide::Queenside => "queenside",
    }
}

fn movement(kind: Kind) -> &'static str {
    match kind {
        Kind::Pawn => {
            "a pawn goes one square forward, or two on its first move, and captures one square \
             diagonally forward"
        }
        Kind::Knight => "a knight jumps in an L, two squares straight and one to the side",
        Kind::Bishop => "a bishop moves only diagonally",
        Kind::Rook => "a rook moves only straight up, down or sideways",
        Kind::Queen => "a queen moves only in a straight line or diagonally",
        Kind::King => "a king moves only one square, unless it castles",
    }
}
