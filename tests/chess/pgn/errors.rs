//! Bad games: what the error says, and that the next game is still read.

use plansza::chess::pgn::{Error, ErrorKind, Game};

use super::{games, moves, read};

type IsKind = fn(&ErrorKind) -> bool;

macro_rules! kind {
    ($pattern:pat) => {
        (|kind| matches!(kind, $pattern)) as IsKind
    };
}

fn place(error: &Error) -> (u64, u64, u64, &str) {
    (error.game(), error.line(), error.column(), error.token())
}

#[test]
fn a_bad_game_is_named_and_spares_its_neighbours() {
    use plansza::pgn::ErrorKind::*;
    for (bad, column, token, is_kind) in [
        ("1. e4 e5 2. Ke3 Nf6 1-0", 13, "Ke3", kind!(Illegal(_))),
        ("1. e4 (1. e5) e5 *", 11, "e5", kind!(Illegal(_))),
        ("d4 a6 Nf3 a5 Nd2 *", 14, "Nd2", kind!(Ambiguous(_))),
        ("e4 f6 Qh5+ -- *", 12, "--", kind!(NullMoveInCheck)),
        ("{żółć ♞} 1. Lf3 *", 13, "Lf3", kind!(Unreadable)),
        ("1. N f3 *", 4, "N", kind!(Unreadable)),
        ("1. e2-e9 *", 4, "e2-e9", kind!(Unreadable)),
        ("1. 5254 5755 *", 4, "5254", kind!(Unreadable)),
        ("1. e4 $256 *", 7, "$256", kind!(Unreadable)),
        ("1. e4 see the 1-0 above e5 *", 7, "see", kind!(Unreadable)),
        ("1. e4 [1. d4] e5 *", 7, "[1.", kind!(Unreadable)),
        ("1. e4 {a {b} e5} *", 16, "}", kind!(Unreadable)),
        ("1. e4 \0\0 *", 7, "", kind!(Binary)),
        ("1. e4 {open e5 *", 7, "{open e5 *", kind!(UnclosedComment)),
        (
            "1. e4 (1. d4 (1. c4) d5 *",
            7,
            "(",
            kind!(UnclosedVariation),
        ),
        ("1. e4 (1. d4", 7, "(", kind!(UnclosedVariation)),
        ("1. e4 e5) *", 9, ")", kind!(UnopenedVariation)),
        ("(1. d4) 1. e4 *", 1, "(", kind!(MisplacedVariation)),
        ("[Variant \"Atomic\"] 1. e4 *", 1, "Atomic", kind!(Variant)),
        (
            " [FEN \"8/8 w\"] [Round \"1\"] *",
            2,
            "8/8 w",
            kind!(Position(_)),
        ),
        (
            "[Site \"x\n[Round \"1\"]\n1. e4 *",
            1,
            "[Site \"x",
            kind!(BadTag),
        ),
        ("[Site \"x] 1. e4 *", 1, "[Site \"x] 1. e4 *", kind!(BadTag)),
        (
            "[Site \"x] [Round \"1\"]\ne4 *",
            1,
            "[Site \"x] [Round \"1\"]",
            kind!(BadTag),
        ),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = format!("1. a3 *\n\n[Event \"B\"]\n{bad}\n[White \"C\"]\n1. h3 {{c}} *\n");
            let found = read(text.replace('\n', line_end));
            let [Ok(first), Err(error), Ok(last)] = &found[..] else {
                panic!("{bad}: {found:?}");
            };
            assert_eq!(place(error), (2, 4, column, token), "{bad}");
            assert!(is_kind(error.kind()) && !error.is_fatal(), "{error}");
            assert_eq!([moves(first), moves(last)], ["a3", "h3"]);
            assert_eq!(last.tag("White"), Some("C"));
        }
    }
}

#[test]
fn the_message_gives_the_referees_reason() {
    let error = "1. Bc4 *".parse::<Game>().unwrap_err();
    let ErrorKind::Illegal(reason) = error.kind() else {
        panic!("{error}");
    };
    assert_eq!(reason.code(), "blocked");
    let message = format!("game 1, line 1, column 4: `Bc4`: illegal move: {reason}");
    assert_eq!(error.to_string(), message);
}

#[test]
fn a_mistyped_game_without_tags_is_not_taken_for_a_title() {
    for bad in [
        "1. Xe4 e5 2. Nf3 *",
        "Xe4 e5 *",
        "1. e9 *",
        "1. 5254 *",
        "Game: 1. e4\n2. Nf3 *",
    ] {
        for before in ["", "1. d4 *\n"] {
            let found = read(format!("{before}{bad}\n[Event \"B\"] 1. c4 *"));
            let [.., Err(error), Ok(last)] = &found[..] else {
                panic!("{bad}: {found:?}");
            };
            assert!(matches!(error.kind(), ErrorKind::Unreadable), "{error}");
            assert_eq!(moves(last), "c4");
        }
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_an_error() {
    let first = "[Event \"A\"]\n[Result \"1-0\"]\n\n1. e4 1-0\n\n";
    let second = "[Event \"B\"]\n[Result \"0-1\"]\n\n1. f3 {weak} e5 (1... d5)\n2. g4 Qh4# 0-1";
    assert_eq!(games(format!("{first}{second}")).len(), 2);
    // A game may consist of tags alone, so one whole line of them does not show a cut. Nor is
    // anything missing once the board shows the result.
    let mate = second.find("Qh4").unwrap() + "Qh4".len();
    let is_whole =
        |cut| cut == "[Event \"B\"]\n".len() || (mate..=mate + "# ".len()).contains(&cut);
    for cut in (1..second.len()).filter(|&cut| !is_whole(cut)) {
        let found = read(format!("{first}{}", &second[..cut]));
        assert!(matches!(found[..], [Ok(_), Err(_)]), "{cut}: {found:?}");
    }
    let error = "[Result \"1-0\"]\n\n1. e4 e5".parse::<Game>().unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::Truncated));
    assert_eq!(place(&error), (1, 3, 9, ""));
}

#[test]
fn what_is_not_pgn_is_one_fatal_error() {
    use plansza::pgn::ErrorKind::*;
    for (input, is_kind) in [
        (&b"\x1f\x8b\x08\0 1. e4 *"[..], kind!(Compressed("gzip"))),
        (b"\x28\xb5\x2f\xfd\x04", kind!(Compressed("zstd"))),
        (b"BZh91AY", kind!(Compressed("bzip2"))),
        (b"PK\x03\x04", kind!(Compressed("zip"))),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n1. e4 *", kind!(Binary)),
        (b"\xff\xfe\0\0e\0\0\0", kind!(Binary)),
        (b"Dear Sir,\nno game is attached.\n", kind!(NoGame)),
    ] {
        let found = read(input);
        let [Err(error)] = &found[..] else {
            panic!("{found:?}");
        };
        assert!(is_kind(error.kind()) && error.is_fatal(), "{error}");
    }
}

#[test]
fn parsing_wants_exactly_one_game() {
    let kind = |text: &str| text.parse::<Game>().unwrap_err().into_kind();
    assert!(matches!(kind(" "), ErrorKind::NoGame));
    assert!(matches!(kind("1. e4 * 1. d4 *"), ErrorKind::SecondGame));
}
