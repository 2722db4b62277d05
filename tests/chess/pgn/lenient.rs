//! The lenient mode: what it repairs and reports, and what it leaves an error.

use plansza::chess::pgn::{Error, Game, Reader};

use super::{moves, movetext, read};

fn lenient(text: &str) -> (Result<Game, Error>, Vec<Error>) {
    let text = format!(
        "[Event \"A\"]\n{text}{:100}\n[Event \"B\"]\n1. h3 {{b}} *",
        ""
    );
    let mut reader = Reader::new(text.as_bytes()).lenient();
    let found = (reader.next().unwrap(), reader.take_repairs());
    assert_eq!(moves(&reader.next().unwrap().unwrap()), "h3", "{text}");
    assert!(reader.take_repairs().is_empty());

    // Streaming comes to the same end.
    let mut reader = Reader::new(text.as_bytes()).lenient();
    let end = reader.next_entry().unwrap().and_then(|entry| {
        let mut replay = entry.replay()?;
        while replay.next_event()?.is_some() {}
        Ok(*replay.position())
    });
    let whole = found.0.as_ref().map(|game| *game.end().position());
    assert_eq!(end.ok(), whole.ok(), "{text}");
    assert_eq!(reader.take_repairs().len(), found.1.len());
    found
}

#[test]
fn each_repair_is_made_and_reported() {
    for (text, written, tokens) in [
        (
            "1. e4 e5 (1... c5)) 2. Nf3 *",
            "1. e4 e5 (1... c5) 2. Nf3 *",
            &[")"][..],
        ),
        (
            "1. e4 } e5 }2. Nf3) *",
            "1. e4 e5 2. Nf3 *",
            &["}", "}", ")"],
        ),
        (
            "1. e4 (1. d4!}) 1... e5 *",
            "1. e4 (1. d4 $1) 1... e5 *",
            &["}"],
        ),
        ("1. e4 e5 2. Nxf3 *", "1. e4 e5 2. Nf3 *", &["Nxf3"]),
        (
            "1. e2xe4 (1. S:f3) *",
            "1. e4 (1. Nf3) *",
            &["e2xe4", "S:f3"],
        ),
        (
            "1. e4 (best (by test)) e5 *",
            "1. e4 {best (by test)} 1... e5 *",
            &["best"],
        ),
        (
            "1. e4 (1-0 in Tal's game) *",
            "1. e4 {1-0 in Tal's game} *",
            &["1-0"],
        ),
        (
            "1. e4 (1. d4 is slow) *",
            "1. e4 (1. d4 {is slow}) *",
            &["is"],
        ),
        (
            "1. e4 (1. d4 d4 2. c4) *",
            "1. e4 (1. d4 {d4 2. c4}) *",
            &["d4"],
        ),
        ("(Ruy Lopez) 1. e4 *", "{(Ruy Lopez)} 1. e4 *", &["("]),
        (
            "1. e4 best by test} e5 *",
            "1. e4 {best by test} 1... e5 *",
            &["best"],
        ),
        ("1. e4 {a {b} e5} *", "1. e4 {a {b) e5} *", &["{a {b}"]),
    ] {
        assert!(read(format!("[Event \"A\"]\n{text}"))[0].is_err(), "{text}");
        let (game, repairs) = lenient(text);
        assert_eq!(movetext(&game.expect(text)), written);
        assert_eq!(Vec::from_iter(repairs.iter().map(Error::token)), tokens);
    }
    let (_, repairs) = lenient("1. e4) *");
    let message = "game 1, line 2, column 6: `)`: there is no variation to close; it is dropped";
    assert_eq!(repairs[0].to_string(), message);
}

#[test]
fn a_main_line_in_doubt_stays_an_error() {
    for (text, token) in [
        // The moves before the bracket were never meant for the main line.
        ("1. e4 e5 2. Nf3 Nc6) 2. Bc4 Bc5 *", ")"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bb5 is the idea} 2... d6 *", "is"),
        ("1. e4 oops e5 2. Nf3 Nc6 } 3. d4 *", "oops"),
        ("1. e4 e5 2. Lc4 Nc6 *", "Lc4"),
        ("1. e4 e5 2. Nxf4 *", "Nxf4"),
        ("1. d4 a6 2. Nf3 a5 3. Nxd2 *", "Nxd2"),
        ("1. e4 (never closed e5 *", "never"),
    ] {
        assert_eq!(lenient(text).0.expect_err(text).token(), token);
    }
    let (game, repairs) = lenient(&format!("1. e4 {} *", ")".repeat(1000)));
    assert!(game.is_err() && repairs.len() == 256);
}
