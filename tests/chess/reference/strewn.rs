//! Positions that no game would reach.

use fastrand::Rng;

// From `super`, so that the library's unit tests can include this file too.
use super::{CastlingRights, Color, Kind, Piece, Rank, Setup, Square};

/// Men strewn at random, with castling and en passant made likely.
pub fn strewn(rng: &mut Rng) -> Setup {
    let mut setup = Setup::empty();
    let anywhere = |rng: &mut Rng| Square::ALL[rng.usize(..64)];
    for _ in 0..rng.u32(..32) {
        let (square, kind) = (anywhere(rng), Kind::ALL[rng.usize(..7) % 5]);
        if kind != Kind::Pawn || (Square::A2..Square::A8).contains(&square) {
            setup.put(square, Piece::new(Color::ALL[rng.usize(..2)], kind));
        }
    }

    let (turn, file) = (Color::ALL[rng.usize(..2)], anywhere(rng).file());
    let on = |file, rank| Square::new(file, turn.relative_rank(rank));
    setup
        .put(
            on(anywhere(rng).file(), Rank::Fifth),
            Piece::new(turn, Kind::Pawn),
        )
        .put(on(file, Rank::Fifth), Piece::new(!turn, Kind::Pawn))
        .remove(on(file, Rank::Sixth))
        .remove(on(file, Rank::Seventh))
        .set_turn(turn)
        .set_en_passant(Some(on(file, Rank::Sixth)));

    let (chess960, mut rights) = (rng.bool(), CastlingRights::NONE);
    for color in Color::ALL {
        let [a, b, home] = [Square::A1, Square::H1, Square::E1]
            .map(|standard| if chess960 { anywhere(rng) } else { standard })
            .map(|square| Square::new(square.file(), color.relative_rank(Rank::First)));
        for rook in [a, b] {
            setup.put(rook, Piece::new(color, Kind::Rook));
            rights = rights.with(color, rook.file());
        }
        let king = if rng.bool() { home } else { anywhere(rng) };
        setup.put(king, Piece::new(color, Kind::King));
    }
    setup.set_castling_rights(rights).set_chess960(chess960);
    setup
}
