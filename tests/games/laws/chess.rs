//! Chess and Chess960 obey.

use plansza::{Chess, chess};

use super::{encode::encodes_lawfully, game::obeys_the_laws};

pub fn every_chess_move() -> Vec<chess::Move> {
    let squares = chess::Square::ALL;
    let plain = squares
        .into_iter()
        .flat_map(|from| squares.map(|to| chess::Move::new(from, to)));
    let promoting = |mv: chess::Move| chess::Kind::ALL.map(|kind| mv.with_promotion(kind));
    plain.clone().chain(plain.flat_map(promoting)).collect()
}

fn chess_starts() -> Vec<chess::Position> {
    let fens = [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
        "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
        "7k/8/5K2/8/8/8/Q7/R7 w - - 90 80",
    ];
    fens.map(|fen| fen.parse().unwrap()).into()
}

fn chess960_starts() -> Vec<chess::Position> {
    let bare = [
        "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1",
        "5rkr/8/8/8/8/8/8/RKR5 w CAhf - 0 1",
    ];
    let bare = bare.map(|fen| fen.parse().unwrap());
    // Castling comes up far sooner with the back ranks bare, so these weigh as much as the rest.
    let numbered = (0..960).map(|number| chess::Position::chess960(number).unwrap());
    numbered.chain(bare.repeat(480)).collect()
}

#[test]
fn casual_chess_obeys() {
    obeys_the_laws(Chess::casual(), chess_starts(), &every_chess_move(), 24);
}

#[test]
fn fide_chess_obeys() {
    obeys_the_laws(Chess::fide(), chess_starts(), &every_chess_move(), 24);
}

#[test]
fn casual_chess960_obeys() {
    obeys_the_laws(Chess::casual(), chess960_starts(), &every_chess_move(), 24);
}

#[test]
fn fide_chess960_obeys() {
    obeys_the_laws(Chess::fide(), chess960_starts(), &every_chess_move(), 24);
}

#[test]
fn chess_encodes_lawfully() {
    let images = |position: &chess::Position| vec![*position, position.mirrored().unwrap()];
    let candidates: Vec<_> = every_chess_move().into_iter().step_by(5).collect();
    for starts in [chess_starts(), chess960_starts()] {
        encodes_lawfully(&Chess::fide(), starts, &candidates, images, 12);
    }
}
