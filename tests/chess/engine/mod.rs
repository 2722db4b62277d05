//! What chess offers an engine, and the engine among the examples.

use crate::common;
mod exchange;
mod positions;
mod uci;

use plansza::{Chess, chess::Position};

fn at(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// The positions of random games, rich in castling, promotions, pins and captures en passant.
fn varied_positions() -> Vec<Position> {
    let starts = [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
        "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
        "4k3/pppppppp/8/1P1P1P1P/p1p1p1p1/8/PPPPPPPP/4K3 w - - 0 1",
        "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1",
        "5rkr/8/8/8/8/8/8/RKR5 w CAhf - 0 1",
    ];
    let mut rng = fastrand::Rng::with_seed(960);
    let games = starts.repeat(8 * common::scale() as usize).into_iter();
    let positions = games.flat_map(|fen| {
        let choices: Vec<_> = (0..40).map(|_| rng.u16(..)).collect();
        common::playout(&Chess::fide(), at(fen), &choices)
    });
    positions.collect()
}

fn after(position: &Position, mv: plansza::chess::Move) -> Position {
    let mut next = *position;
    next.play(mv).unwrap();
    next
}
