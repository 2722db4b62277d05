//! Reading and writing moves and positions.

use plansza::{
    Game, Notation, ReadMoveError,
    mlynek::{Board, Color, Mlynek, PositionError, PositionField},
};
use proptest::prelude::*;

use super::{
    common,
    random::{self, Case},
};

const PLACING: &str = ".BB/W../W../B....B/.../WWW/B.. b 4 4 0 6";
const SLIDING: &str = ".BB/W../.../B...../.../..W/.WW b 0 0 0 16";

/// The move that `typed` is read as, or `None` if it is unreadable.
fn read(game: &Mlynek, position: &str, typed: &str) -> Option<String> {
    let position = game.read_position(position).unwrap();
    match game.read_move(&position, typed) {
        Ok(mv) => Some(game.write_move(&position, mv)),
        Err(ReadMoveError::Unreadable) => None,
        Err(error) => panic!("{typed}: {error}"),
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let game = Mlynek::polish();
    for (position, meant, typings) in [
        (
            PLACING,
            "d1",
            &[
                "d1",
                "D1",
                " d1\n",
                "d 1",
                "23",
                "6. d1",
                "6... d1",
                "6.23",
                "d1!",
                "23?!",
                "\u{feff}d\u{200b}1",
            ][..],
        ),
        (
            PLACING,
            "a7xb6xc5",
            &["a7xc5xb6", "A7XB6XC5", "a7 × b6 × c5", "a7:c5:b6", "1x7x4"],
        ),
        (
            SLIDING,
            "a4-b4",
            &[
                "a4–b4",
                "a4 — b4",
                "a4−b4",
                "a4\u{a0}-b4",
                "a4b4",
                "A4 B4",
                "10-11",
            ],
        ),
        (
            SLIDING,
            "a4-a7xd1",
            &[
                "a4-a7xd1",
                "a4a7xd1",
                " a4 - a7 x d1 ",
                "10-1x23",
                "16. 10-1x23!!",
                "10－1 x23",
            ],
        ),
    ] {
        for typed in typings {
            assert_eq!(
                read(&game, position, typed).as_deref(),
                Some(meant),
                "{typed}"
            );
        }
    }
}

#[test]
fn what_names_no_move_is_unreadable() {
    let (game, long) = (Mlynek::polish(), format!("d1{}", " ".repeat(1000)));
    for typed in [
        "",
        " ",
        "d4",
        "h1",
        "d",
        "d11",
        "0",
        "25",
        "+23",
        "-23",
        "2 3",
        "d1-",
        "-d1",
        "d1x",
        "x",
        "a4-b4-c4",
        "a4--b4",
        "a7xxb6",
        "a7xb6xc5xd2",
        "a7xb6c5",
        "!",
        "1.",
        "d!1",
        "ł1",
        &long,
    ] {
        assert_eq!(read(&game, PLACING, typed), None, "{typed}");
    }
    assert_eq!(
        read(&Mlynek::six(), ".../.../..../.../... w 6 6 0 1", "1"),
        None
    );
}

#[test]
fn names_that_run_together_are_never_guessed() {
    let names = (0..).zip(["a", "ab", "b", "bc", "c", "d"]);
    let board = names.fold(Board::builder(), |board, (x, name)| board.point(name, x, 0));
    let game = Mlynek::lasker()
        .with_board(board.build().unwrap(), 3)
        .unwrap();
    let read = |typed| read(&game, "W..... w 3 2 0 1", typed);
    assert_eq!(read("ab").as_deref(), Some("ab"));
    assert_eq!(read("a-b").as_deref(), Some("a-b"));
    assert_eq!(read("ad").as_deref(), Some("a-d"));
    assert_eq!([read("abc"), read("a b")], [None, None]);
}

#[test]
fn a_bad_position_names_the_field_and_the_cause() {
    use {PositionError::*, PositionField::*};
    let refusal = |text: &str| Mlynek::six().read_position(text).unwrap_err();
    assert_eq!(refusal(&" ".repeat(513)), TooLong { limit: 512 });
    assert_eq!(refusal(""), FieldCount { found: 0 });
    assert_eq!(
        refusal(".../.../..../... w 6 6 0 1"),
        RankCount {
            expected: 5,
            found: 4
        }
    );
    let short_rank = RankLength {
        rank: 3,
        expected: 4,
        found: 3,
    };
    assert_eq!(refusal(".../.../.../..../... w 6 6 0 1"), short_rank);
    assert_eq!(
        refusal("ł../.../..../.../... w 6 6 0 1"),
        Symbol { symbol: 'ł' }
    );
    for (rest, error) in [
        ("w 5 6 0", FieldCount { found: 5 }),
        ("w 5 6 0 1 1", FieldCount { found: 7 }),
        ("d 5 6 0 1", Turn),
        ("w -1 6 0 1", NotANumber { field: DarkInHand }),
        ("w 5 +6 0 1", NotANumber { field: LightInHand }),
        (
            "w 5 99999999999999999999 0 1",
            OutOfRange { field: LightInHand },
        ),
        ("w 5 6 65536 1", OutOfRange { field: QuietPlies }),
        ("w 5 6 0 0", OutOfRange { field: MoveNumber }),
        (
            "w 6 6 0 1",
            TooManyMen {
                color: Color::Dark,
                men: 7,
                limit: 6,
            },
        ),
        ("w 1 2 0 1", BothTooFew),
    ] {
        assert_eq!(
            refusal(&format!("B../.../..../.../... {rest}")),
            error,
            "{rest}"
        );
    }
}

proptest! {
    #![proptest_config(common::cases(200))]

    #[test]
    fn every_form_of_a_move_is_read_back(case in random::case()) {
        let Case { game, position, .. } = case;
        for mv in game.legal_moves(&position).into_iter().take(100) {
            let text = game.write_move(&position, mv);
            let mut parts: Vec<_> = text.split('x').collect();
            parts[1..].reverse();
            let mut forms = vec![text.to_uppercase(), parts.join(" x ").replace('-', " – ")];
            if game.board().points().len() == 24 {
                let from = mv.from().map_or(String::new(), |from| format!("{}-", from.index() + 1));
                let points = [mv.to()].into_iter().chain(mv.captures());
                let numbers: Vec<_> = points.map(|point| (point.index() + 1).to_string()).collect();
                forms.push(from + &numbers.join("x"));
            }
            for form in forms.iter().chain([&text]) {
                assert_eq!(game.read_move(&position, form), Ok(mv), "{form}");
            }
        }
    }

    #[test]
    fn whatever_is_read_is_legal(case in random::built_in()) {
        let Case { game, position, mut rng, .. } = case;
        let pieces = ["a1", "d1", "G1", "b4", "c", "4", "1", "-", "–", "x", "×", " ", "ż"];
        for _ in 0..100 {
            let text: String = (0..rng.u8(..6)).map(|_| rng.choice(pieces).unwrap()).collect();
            if let Ok(mv) = game.read_move(&position, &text) {
                assert!(game.legal_moves(&position).contains(&mv), "{text}");
            }
        }
    }
}
