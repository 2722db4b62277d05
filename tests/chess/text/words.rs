//! Endings and faulty positions, in each language.

use plansza::{
    Chess, Language, Notation,
    chess::{Ending, PositionError, Setup},
};

use super::{START, position};

#[test]
fn a_draw_names_its_rule() {
    let (casual, fide) = (Chess::casual(), Chess::fide());
    for (rules, ending, english, polish) in [
        (
            &casual,
            Ending::Repetition,
            "threefold repetition",
            "trzykrotne powtórzenie",
        ),
        (
            &fide,
            Ending::Repetition,
            "threefold or fivefold",
            "trzykrotne lub pięciokrotne",
        ),
        (
            &casual,
            Ending::MoveLimit,
            "the fifty-move rule",
            "reguła 50 posunięć",
        ),
        (
            &fide,
            Ending::MoveLimit,
            "fifty-move or seventy-five-move",
            "50 lub 75 posunięć",
        ),
    ] {
        assert!(
            rules
                .explain_reason(ending, Language::English)
                .contains(english)
        );
        assert!(
            rules
                .explain_reason(ending, Language::Polish)
                .contains(polish)
        );
    }
}

#[test]
fn castling_is_performed_in_polish() {
    for fen in [
        START,
        "4k3/8/8/8/8/8/8/4K2R w - - 0 1",
        "4kr2/8/8/8/8/8/8/4K2R w K - 0 1",
    ] {
        let refusal = position(fen).check("e1g1".parse().unwrap()).unwrap_err();
        let sentence = refusal.explain(Language::Polish);
        assert!(sentence.starts_with("Nie możesz wykonać"), "{sentence}");
    }
}

#[track_caller]
fn says(error: PositionError, polish: &str) {
    let explain = |language| Chess::default().explain_position_error(&error, language);
    assert_eq!(explain(Language::English), error.to_string());
    let found = explain(Language::Polish);
    assert!(found.contains(polish), "{found}");
}

#[test]
fn every_position_error_is_told_in_polish() {
    for (text, polish) in [
        (&*" ".repeat(2000), "limit bajtów, który wynosi 1024"),
        ("", "brakuje części „szachownica”"),
        (
            "k7/8/8/8/8/8/8/K7 biały",
            "„strona na posunięciu” zawiera \"biały\"",
        ),
        ("k7/8/8/8/8/8/8/K7 w X -", "„roszady” zawiera \"X\""),
        (
            "k7/8/8/8/8/8/8/K7 w - z9",
            "„bicie w przelocie” zawiera \"z9\"",
        ),
        (
            "k7/8/8/8/8/8/8/K7 w - - x",
            "„licznik półruchów” zawiera \"x\"",
        ),
        (
            "k7/8/8/8/8/8/8/K7 w - - 0 x",
            "„numer posunięcia” zawiera \"x\"",
        ),
        ("k7/8/K7 w - -", "8 rzędów, a ma 3"),
        (
            "k7/8/8/8/7/8/8/K7 w - -",
            "rząd 4 szachownicy musi mieć 8 pól, a ma 7",
        ),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1 e4", "jest jeszcze \"e4\""),
        (
            "8/8/8/8/8/8/8/K7 w - -",
            "czarne muszą mieć jednego króla, a mają 0",
        ),
        (
            "k6P/8/8/8/8/8/8/K7 w - -",
            "pionek nie może stać na polu h8",
        ),
        ("k6R/8/8/8/8/8/8/K7 w - -", "szachowany z pola h8"),
        ("k7/8/8/8/8/8/8/K7 w - - 70000 1", "wynosi 70000"),
    ] {
        says(Chess::default().read_position(text).unwrap_err(), polish);
    }
    let stale: Setup = "k7/8/8/8/8/8/8/K7 w K -".parse().unwrap();
    let error = stale.build_strict().unwrap_err();
    says(error, "nieaktualne prawo do roszady, brak licznika");
}
