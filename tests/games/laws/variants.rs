//! The variants of chess obey.

use plansza::chess::{
    Kind, Square,
    variants::{Move, Position, Variant, VariantChess},
};

use super::{chess::every_chess_move, game::obeys_the_laws};

/// Besides these starts it tries the usual one.
fn obeys(variant: Variant, fens: &[&str]) {
    let drops = Square::ALL.map(|to| Kind::ALL.map(|kind| Move::drop(kind, to)));
    let is_likely =
        |mv: &Move| mv.promotion().is_none() || mv.from().unwrap().distance(mv.to()) == 1;
    let on_board = every_chess_move()
        .into_iter()
        .map(Into::into)
        .filter(is_likely);
    let candidates = Vec::from_iter(on_board.chain(drops.into_iter().flatten()));
    let starts = fens
        .iter()
        .map(|fen| Position::from_fen(variant, fen).unwrap());
    let starts = Vec::from_iter(starts.chain([Position::start(variant)]));
    obeys_the_laws(VariantChess::fide(variant), starts.clone(), &candidates, 10);
    obeys_the_laws(VariantChess::casual(variant), starts, &candidates, 4);
}

const SHARP: [&str; 4] = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 90 80",
    "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1",
];

#[test]
fn crazyhouse_obeys() {
    let pockets = "r3k2r/1Q~6/8/8/8/8/6p1/R3K2R[PNpq] w KQkq - 0 1";
    obeys(Variant::Crazyhouse, &[&SHARP[..], &[pockets]].concat());
}

#[test]
fn atomic_obeys() {
    obeys(
        Variant::Atomic,
        &[&SHARP[..], &["8/8/8/8/8/8/2k5/rR4KR w HB -"]].concat(),
    );
}

#[test]
fn antichess_obeys() {
    obeys(Variant::Antichess, &SHARP);
}

#[test]
fn three_check_obeys() {
    obeys(Variant::ThreeCheck, &SHARP);
}

#[test]
fn king_of_the_hill_obeys() {
    obeys(Variant::KingOfTheHill, &SHARP);
}

#[test]
fn horde_obeys() {
    obeys(
        Variant::Horde,
        &[
            "r3k2r/1P4p1/8/5P2/2p5/8/3P4/PP5P w kq -",
            "7k/1p6/8/8/8/P7/8/7Q b - -",
        ],
    );
}

#[test]
fn racing_kings_obeys() {
    obeys(Variant::RacingKings, &["8/8/k5K1/8/8/1r6/2n2B2/5R2 w - -"]);
}
