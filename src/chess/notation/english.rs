//! English, which is also what the errors display.

use core::fmt;

use crate::chess::{Chess, Ending, Faults, IllegalMove, Kind, PositionError, PositionField};

pub(super) const PLAYERS: [&str; 2] = ["White", "Black"];

pub(crate) fn ending(ending: Ending, rules: &Chess) -> &'static str {
    match ending {
        Ending::Checkmate => "checkmate",
        Ending::Stalemate => "stalemate",
        Ending::InsufficientMaterial => "neither side has enough men to mate",
        Ending::DeadPosition => "neither side can ever mate",
        Ending::PerpetualCheck => "perpetual check",
        Ending::Repetition if rules.fide => "threefold or fivefold repetition",
        Ending::Repetition => "threefold repetition",
        Ending::MoveLimit if rules.fide => {
            "the fifty-move or seventy-five-move rule (no capture or pawn move)"
        }
        Ending::MoveLimit => "the fifty-move rule (no capture or pawn move)",
        Ending::VariantEnd => "the variant's own rule",
    }
}

impl fmt::Display for IllegalMove {
    // One arm a sentence reads best with the patterns left on one line.
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use IllegalMove::*;
        match *self {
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
                 gone.", ["kingside", "queenside"][side as usize]),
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
            CastlingSpelling { castling } => write!(f, "This castling is written {castling} here."),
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
            #[cfg(feature = "variants")]
            Variant(rule) => rule.fmt(f),
        }
    }
}

pub(in crate::chess) fn name(kind: Kind) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][kind.index()]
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

impl fmt::Display for PositionError {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong { limit } => write!(f, "the text is longer than {limit} bytes"),
            Self::Missing { field } => write!(f, "the {field} field is missing"),
            Self::Malformed { field, found } => write!(f,
                "the {field} field has {found:?}, and takes {}", field_words(*field).1),
            Self::RankCount { count } => write!(f,
                "the board field must have 8 ranks, and has {count}"),
            Self::RankLength { rank, squares } => write!(f,
                "rank {rank} of the board field must have 8 squares, and has {squares}"),
            Self::AmbiguousCastling { standard, chess960 } => write!(f,
                "the castling field is ambiguous: write {standard:?} for standard chess, or {chess960:?} for Chess960"),
            Self::Trailing { found } => write!(f, "{found:?} follows the last field"),
            Self::Kings { color, count } => write!(f,
                "{} has {count} kings, and must have one", PLAYERS[color.index()]),
            Self::PawnOnBackRank { square } => write!(f, "a pawn cannot stand on {square}"),
            Self::OpponentInCheck { checker } => write!(f,
                "the side not to move is in check from {checker}"),
            Self::HalfmoveClock { plies } => write!(f,
                "the halfmove clock is {plies}, and the limit is 65535"),
            Self::Faulty { faults } => write!(f, "the position fails the strict check: {faults}"),
            #[cfg(feature = "variants")]
            Self::Variant(fault) => fault.fmt(f),
        }
    }
}

impl fmt::Display for PositionField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(field_words(*self).0)
    }
}

/// A field's name, and what it takes.
#[rustfmt::skip]
fn field_words(field: PositionField) -> (&'static str, &'static str) {
    use PositionField::*;
    match field {
        Board => ("board", "the letters of PNBRQK in either case, digits from 1 to 8 and /"),
        Turn => ("side to move", "w or b"),
        Castling => ("castling", "- or letters from KQkq or the rooks' files, each right once"),
        EnPassant => ("en passant", "- or a square"),
        HalfmoveClock => ("halfmove clock", "a whole number up to 65535"),
        MoveNumber => ("move number", "a whole number up to 4294967295"),
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("no fault");
        }
        f.write_str(&self.list([
            "too much material",
            "impossible check",
            "stale castling right",
            "impossible en passant",
            "unusable en passant",
            "missing counter",
            "move number zero",
        ]))
    }
}
