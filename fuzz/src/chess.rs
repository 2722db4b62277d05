//! Chess positions and moves from the fuzzer's choices, and the same positions for shakmaty.

use plansza::chess::{Color, Faults, File, Kind, Move, Piece, Position, Setup, Square, attacks};
use shakmaty::{CastlingMode, PositionError, fen::Fen};

use crate::Choices;

/// A line of FEN, or else a Chess960 start.
pub fn start(choices: &mut Choices) -> Position {
    let fen = choices.line().parse();
    fen.unwrap_or_else(|_| Position::chess960(choices.below(960) as u32).unwrap())
}

pub fn square(choices: &mut Choices) -> Square {
    Square::from_index(choices.below(64)).unwrap()
}

/// Any move value, promotions to a pawn or a king included.
pub fn any_move(choices: &mut Choices) -> Move {
    let mv = Move::new(square(choices), square(choices));
    let promotion = Kind::ALL.get(choices.below(24));
    promotion.map_or(mv, |&kind| mv.with_promotion(kind))
}

/// An order of moves that does not depend on the generator's.
pub fn rank(mv: Move) -> u64 {
    let promotion = mv.promotion().map_or(0, |kind| kind.index() + 1);
    (mv.from().index() << 9 | mv.to().index() << 3 | promotion) as u64
}

/// The position with one thing changed by hand, if that leaves a position.
pub fn edited(position: &Position, choices: &mut Choices) -> Option<Position> {
    let mut setup = Setup::from(*position);
    let (color, square) = (choices.one_of(&Color::ALL), square(choices));
    match choices.below(12) {
        0 => setup.remove(square),
        1 => setup.set_turn(color),
        2 => setup.set_en_passant(Some(square)),
        3 => setup.set_halfmove_clock(choices.one_of(&[0, 98, 148, 65_534])),
        4 => setup.set_move_number(choices.one_of(&[0, 9, u32::MAX - 1])),
        5 => {
            let file = choices.one_of(&File::ALL);
            setup
                .set_castling_rights(position.castling_rights().with(color, file))
                .set_chess960(choices.flag())
        }
        6 => setup
            .remove(position.king(color))
            .put(square, Piece::new(color, Kind::King)),
        other => setup.put(square, Piece::new(color, Kind::ALL[other - 7])),
    };
    setup.build().ok()
}

pub fn castling_mode(position: &Position) -> CastlingMode {
    CastlingMode::from_chess960(position.is_chess960())
}

/// The position as shakmaty reads it, unless it is one that shakmaty makes no promise about.
pub fn peer(position: &Position) -> Option<shakmaty::Chess> {
    let faults = Setup::from(*position).faults().unwrap();
    if faults.contains(Faults::IMPOSSIBLE_CHECK) || may_overfill_peer(position) {
        return None;
    }
    let fen: Fen = position.to_string().parse().unwrap();
    let peer = fen.into_position(castling_mode(position));
    // Each side finds a few impossible checks that the other does not.
    match peer.or_else(PositionError::ignore_too_much_material) {
        Ok(peer) => Some(peer),
        Err(error) if error.kinds() == shakmaty::PositionErrorKinds::IMPOSSIBLE_CHECK => None,
        Err(error) => panic!("shakmaty refuses {position}: {error}"),
    }
}

/// shakmaty's move list has a fixed size, which absurd material can pass.
fn may_overfill_peer(position: &Position) -> bool {
    let most_moves = |square| match position.piece_at(square).unwrap() {
        piece if piece.kind == Kind::Pawn => 12,
        piece => {
            let attacked = attacks::piece(piece, square, position.occupied());
            (attacked - position.by_color(piece.color)).len()
        }
    };
    Color::ALL.into_iter().any(|color| {
        let men = position.by_color(color).into_iter();
        men.map(most_moves).sum::<usize>() > 250
    })
}
