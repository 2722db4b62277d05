//! Where a man might go once the opponent has moved.

use super::{START, after, position};

#[track_caller]
fn premoves(fen: &str, from: &str, expected: &str) {
    let targets = position(fen).premoves(from.parse().unwrap());
    let names: Vec<_> = targets.iter().map(|to| to.to_string()).collect();
    assert_eq!(names.join(" "), expected, "{from} in {fen}");
}

#[test]
fn only_a_waiting_man_has_premoves() {
    premoves(START, "g8", "f6 h6");
    premoves(START, "e7", "e5 e6");
    for from in ["a8", "e2", "e4"] {
        premoves(START, from, "");
    }
    premoves(&after(START, "f3 e5 g4 Qh4").to_string(), "h4", "");
}

#[test]
fn a_man_may_recapture_and_pass_what_may_leave() {
    // The rook may take on d4, and the knight may leave a3.
    let fen = "3r3k/8/8/8/3P4/n1P5/8/RB5K b - - 0 1";
    premoves(fen, "c3", "c4 d4");
    premoves(fen, "a1", "b1 a2 a3 a4 a5 a6 a7 a8");
}

#[test]
fn castling_en_passant_and_pins_count() {
    premoves("7k/3p4/8/4P3/8/8/8/K7 b - - 0 1", "e5", "d6 e6");
    premoves("k7/8/8/8/8/8/3PPP2/3QK2R b K - 0 1", "e1", "f1 g1");
    premoves("k7/8/8/8/8/8/3PPP2/3QK2R b H - 0 1", "e1", "f1 h1");
    premoves("k7/8/8/8/8/8/3PPP2/3QK2R b - - 0 1", "e1", "f1");
    // Black is in check and can move only the king, so the pin stays.
    premoves("k3r3/8/8/8/8/8/4N3/R3K3 b - - 0 1", "e2", "");
}
