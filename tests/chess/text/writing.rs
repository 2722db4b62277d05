//! Moves in each format, and the words for players and endings.

use plansza::{
    Chess, Language, Notation, Player,
    chess::{Ending, MoveFormat},
};

use super::{START, position};

pub const FORMATS: [MoveFormat; 5] = [
    MoveFormat::San,
    MoveFormat::PolishSan,
    MoveFormat::FigurineSan,
    MoveFormat::LongAlgebraic,
    MoveFormat::Uci,
];

#[test]
fn each_format() {
    for (fen, texts) in [
        (START, "e4 e4 e4 e2-e4 e2e4"),
        (START, "Nf3 Sf3 ♘f3 Ng1-f3 g1f3"),
        (
            "4k3/8/8/1b6/8/8/4R3/7K b - - 0 1",
            "Bxe2 Gxe2 ♝xe2 Bb5xe2 b5e2",
        ),
        (
            "6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1",
            "Rb8# Wb8# ♖b8# Rb1-b8# b1b8",
        ),
        (
            "3r2k1/4P3/8/8/8/8/8/4K3 w - - 0 1",
            "exd8=Q+ exd8=H+ exd8=♕+ e7xd8=Q+ e7d8q",
        ),
        (
            "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2",
            "exd6 exd6 exd6 e5xd6 e5d6",
        ),
        ("5k2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O+ O-O+ O-O+ O-O+ e1g1"),
        (
            "4k3/8/8/8/8/8/8/RK6 w A - 0 1",
            "O-O-O O-O-O O-O-O O-O-O b1a1",
        ),
        ("4k3/8/8/8/8/8/8/RK6 w A - 0 1", "Kc1 Kc1 ♔c1 Kb1-c1 b1c1"),
    ] {
        let texts: Vec<_> = texts.split(' ').collect();
        let mv = texts[4].parse().unwrap();
        assert_eq!(
            texts,
            FORMATS.map(|format| position(fen).format_move(mv, format))
        );
    }
}

#[test]
fn san_names_the_file_then_the_rank_then_both() {
    let queens = position("8/8/6k1/8/Q7/8/7K/Q2Q4 w - - 0 1");
    for (uci, san) in [
        ("d1d4", "Qdd4"),
        ("a4d4", "Q4d4"),
        ("a1d4", "Qa1d4"),
        ("a4a5", "Qa5"),
    ] {
        assert_eq!(queens.san(uci.parse().unwrap()), san);
    }
}

#[test]
fn san_marks_a_discovered_check() {
    let position = position("4k3/8/8/8/8/8/4K3/4R3 w - - 0 1");
    assert_eq!(position.san("e2d2".parse().unwrap()), "Kd2+");
    assert_eq!(position.san("e2e3".parse().unwrap()), "Ke3");
}

#[test]
fn an_illegal_move_is_written_in_uci() {
    for uci in ["e4e5", "e7e5", "e2e5", "d1d2", "e2e4q", "e1g1"] {
        for format in FORMATS {
            assert_eq!(
                position(START).format_move(uci.parse().unwrap(), format),
                uci
            );
        }
    }
}

#[test]
fn a_move_is_appended() {
    let mut line = String::from("♙ 1. ");
    position(START).append_move("e2e4".parse().unwrap(), MoveFormat::San, &mut line);
    assert_eq!(line, "♙ 1. e4");
}

#[test]
fn players_and_endings_have_codes_and_polish_words() {
    let chess = Chess::default();
    assert_eq!(
        Player::ALL.map(|player| chess.player_code(player)),
        ["white", "black"]
    );
    let names = |language| Player::ALL.map(|player| chess.player_name(player, language));
    assert_eq!(names(Language::English), ["White", "Black"]);
    assert_eq!(names(Language::Polish), ["Białe", "Czarne"]);
    for (ending, code, polish) in [
        (Ending::Checkmate, "checkmate", "mat"),
        (Ending::Stalemate, "stalemate", "pat"),
        (
            Ending::InsufficientMaterial,
            "insufficient-material",
            "dość bierek",
        ),
        (
            Ending::DeadPosition,
            "dead-position",
            "nie może już dać mata",
        ),
        (Ending::PerpetualCheck, "perpetual-check", "wieczny szach"),
        (Ending::Repetition, "repetition", "trzykrotne powtórzenie"),
        (Ending::MoveLimit, "move-limit", "bez bicia"),
    ] {
        assert_eq!(chess.reason_code(ending), code);
        assert_eq!(
            chess.explain_reason(ending, Language::English),
            ending.to_string()
        );
        assert!(
            chess
                .explain_reason(ending, Language::Polish)
                .contains(polish),
            "{code}"
        );
    }
}
