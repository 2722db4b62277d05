//! Typed steps and turns, and positions in our text and in Sanmill's.

use plansza::{
    Game, Language, Morris, Notation,
    mlynek::{
        Board, Color,
        morris::{Blocked, Move, PositionError},
    },
};

use super::{game, random_games};

const SANMILL: &str = "O**@O@@@/O@@O****/*@O@O@OO b m r 8 0 9 0 0 1 0 0 0 0 0 0 1";

#[test]
fn turns_are_read_as_people_type_them() {
    let position = ".WW/B../.../W...../.../..B/.BB w 0 0 0 20";
    for typed in [
        "a4-a7xd1",
        "A4A7XD1",
        "20. a4–a7 × d1!?",
        "10-1x23",
        "20... 10-1:23",
        "\u{feff}a4\u{200b}-a7\u{a0}xd1\r\n",
    ] {
        let mut game = game(Morris::standard(), position, "");
        game.play_turn(typed).unwrap();
        assert_eq!(game.record(Language::English), ["a4-a7", "xd1"], "{typed}");
    }
    let game = game(Morris::standard(), "", "22 19 23 20 24 x19!");
    assert_eq!(
        game.record(Language::Polish),
        ["a1", "b2", "d1", "d2", "g1", "xb2"]
    );
}

#[test]
fn two_captures_are_made_in_the_order_that_is_legal() {
    // The man on f2 is the only one outside a mill.
    let game = game(
        Morris::polish(),
        ".BB/WWW/.../B...../.../..W/B.. b 2 2 0 6",
        "a7xb6xf2",
    );
    assert_eq!(game.record(Language::English), ["a7", "xf2", "xb6"]);
}

#[test]
fn a_point_may_be_named_pass() {
    let names = (0..).zip(["pass", "a", "b", "c", "d", "e", "f"]);
    let board = names.fold(Board::builder(), |board, (x, name)| board.point(name, x, 0));
    let board = board.line(["pass", "a"]).build().unwrap();
    let rules = Morris::six()
        .with_board(board, 3)
        .unwrap()
        .with_blocked(Blocked::Passes);
    let game = game(rules, "", "pass b c d e f pass-a --");
    assert_eq!(game.moves().last(), Some(&Move::PASS));
    assert_eq!(game.record(Language::English).last().unwrap(), "--");
}

#[test]
fn sanmills_squares_run_clockwise_from_the_inside() {
    let rules = Morris::standard();
    let position = rules.read_sanmill(SANMILL).unwrap();
    let names = |color| {
        Vec::from_iter(
            position
                .on_board(color)
                .iter()
                .filter_map(|point| rules.board().name(point)),
        )
    };
    assert_eq!(
        names(Color::Light),
        ["a7", "d6", "d5", "a4", "g4", "d3", "f2", "d1"]
    );
    assert_eq!(
        names(Color::Dark),
        ["g7", "f6", "c5", "c4", "f4", "c3", "e3", "a1", "g1"]
    );
    assert_eq!(
        (position.turn(), position.captures_owed(Color::Dark)),
        (Color::Dark, 1)
    );

    for other in [
        SANMILL.replace(" 0 0 0 0 0 0 1", " 0 1"),
        SANMILL.replace(" 0 0 0 0 0 0 1", " -1 −1 21 22 18446744073709551615 0 1"),
        format!(
            "\u{feff} {} ids:nodes c:w-0-|b-0-\r\n",
            SANMILL.replace(' ', "\u{a0}")
        ),
    ] {
        assert_eq!(rules.read_position(&other), Ok(position), "{other}");
    }
    let start = "********/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 0 1";
    assert_eq!(rules.write_sanmill(&rules.start()).unwrap(), start);
    for stage in ["r ?", "n p"] {
        let text = start.replace("p p", stage);
        assert_eq!(rules.read_sanmill(&text), Ok(rules.start()));
    }
}

#[test]
fn sanmills_text_carries_every_position_of_its_boards() {
    let (mut with_steps, mut with_mills) = (0, 0);
    for (rules, line) in random_games(200) {
        for position in &line {
            let Ok(text) = rules.write_sanmill(position) else {
                assert!(rules.board().point("a7").is_none());
                continue;
            };
            assert_eq!(rules.read_sanmill(&text).as_ref(), Ok(position), "{text}");
            let own = rules.write_position(position);
            with_steps += usize::from(own.contains("-closed:"));
            with_mills += usize::from(own.contains("-mills:"));
        }
    }
    assert!(with_steps > 0 && with_mills > 0);
}

/// Light has a7, d7 and g7, which are the last point of Sanmill's 24 and its 17th and 18th. Dark has
/// e5, e4 and e3, its second to fourth.
fn two_mills(rules: &Morris, stage: &str, rest: &str) -> String {
    let text = format!("*@@@****/**O*@***/OO*****O w {stage} 4 0 4 0 {rest}");
    let own = rules.write_position(&rules.read_sanmill(&text).unwrap());
    own.split(' ').skip(6).collect::<Vec<_>>().join(" ")
}

#[test]
fn sanmills_earlier_mills_are_read_in_both_numberings() {
    let from_zero: u64 = (1 << 23 | 1 << 16 | 1 << 17) << 32 | 0b1110;
    let from_eight = from_zero << 8;
    for memory in [
        format!("26 25 8 9 {from_eight} 0 30"),
        format!("26 25 8 9 {} 0 30 c:w-0-|b-0-", from_eight as i64),
        format!("18 17 0 1 {from_zero} 0 30 ids:nodes"),
        format!("18 17 0 1 {from_zero} 0 30 ids:nodes c:w-0-|b-0-"),
    ] {
        let words = |rules| two_mills(&rules, "m s", &format!("0 0 {memory}"));
        let mills = "b-mills:e5,e4,e3 w-mills:a7,d7,g7";
        assert_eq!(words(Morris::one_time_mill()), mills);
        assert_eq!(words(Morris::morabaraba()), "b-closed:d5-e5 w-closed:g4-g7");
        assert_eq!(words(Morris::standard()), "");
    }
    for placements in ["0 25 0 9 0 0 30", "-1 17 -1 -1 0 0 30 ids:nodes"] {
        let rest = format!("0 0 {placements}");
        assert_eq!(two_mills(&Morris::morabaraba(), "m s", &rest), "");
    }

    let rules = Morris::one_time_mill().with_no_going_back(true);
    let text = format!("*@@@****/**O*@***/OO*****O w m s 4 0 4 0 0 0 26 25 8 9 {from_eight} 0 30");
    let position = rules.read_sanmill(&text).unwrap();
    assert_eq!(rules.write_sanmill(&position), Ok(text));
}

#[test]
fn sanmills_action_counts_as_one_capture_until_the_game_is_over() {
    let rules = Morris::standard();
    assert_eq!(two_mills(&rules, "m r", "0 0 0 30"), "w-takes:1");
    assert_eq!(two_mills(&rules, "m r", "2 0 0 30"), "w-takes:2");
    // The men do not say why this game ended, so its capture stands.
    assert_eq!(two_mills(&rules, "o r", "1 0 0 30"), "w-takes:1");
    for (turn, action) in [("w", "r"), ("b", "?")] {
        let won = format!("*@@*****/********/OO*****O {turn} o {action} 3 0 2 0 1 0 0 30");
        let position = rules.read_sanmill(&won).unwrap();
        assert_eq!(position.captures_owed(Color::Light), 0);
        assert!(rules.outcome(&position, &[]).is_some());
    }
}

#[test]
fn a_bad_position_names_its_fault_in_both_languages() {
    use PositionError::*;
    let (light, dark) = (Color::Light, Color::Dark);
    let ours = |words| format!("WWW/B../.../....../.../.../BB. w 0 0 0 9 {words}");
    let theirs = |from, to| SANMILL.replacen(from, to, 1);
    for (rules, text, error) in [
        ("standard", String::new(), FieldCount { found: 0 }),
        ("standard", " ".repeat(3000), TooLong { limit: 2048 }),
        ("standard", ours("w-takes:0"), Field { field: 7 }),
        ("standard", ours("w-takes:1 w-takes:1"), Field { field: 8 }),
        ("standard", ours("w-mills:a7,z9"), Field { field: 7 }),
        ("standard", ours("w-takes:4"), CapturesOwed { color: light }),
        ("standard", ours("b-takes:1"), CapturesOwed { color: dark }),
        (
            "standard",
            ours("w-takes:1 b-takes:1"),
            CapturesOwed { color: dark },
        ),
        ("standard", ours("w-gives:1"), CapturesOwed { color: light }),
        (
            "el-filja",
            ours("w-gives:1 b-takes:3"),
            CapturesOwed { color: dark },
        ),
        (
            "el-filja",
            ours("w-takes:1 placing"),
            CapturesOwed { color: light },
        ),
        ("standard", ours("w-mills:a7,d7,g7"), EarlierMills),
        ("standard", ours("w-closed:g4-g7"), EarlierMills),
        ("morabaraba", ours("w-closed:g7-g7"), EarlierMills),
        ("zhi-qi", ours("").replace("B..", "BX."), Marks),
        (
            "standard",
            ours("").replace("B..", "BX.").replace("w 0", "w 1"),
            Marks,
        ),
        (
            "dooz",
            "WBW/BWB/WBW/BWBBWB/WBW/BWB/WBW w 0 0 0 13".into(),
            FullBoard,
        ),
        ("six", SANMILL.into(), SanmillBoard),
        (
            "standard",
            theirs(" 0 0 0", ""),
            SanmillFieldCount { found: 14 },
        ),
        ("standard", theirs("O**", "O*"), Field { field: 1 }),
        ("standard", theirs("O**", "O*?"), Field { field: 1 }),
        ("standard", theirs(" m ", " q "), Field { field: 3 }),
        ("standard", theirs(" 8 0", " 8 -1"), Field { field: 6 }),
        (
            "standard",
            theirs(" 8 ", " 7 "),
            SanmillMenCount {
                color: light,
                stated: 7,
                found: 8,
            },
        ),
        (
            "morabaraba",
            theirs(" 1 0 0", " 1 7 8"),
            Field { field: 11 },
        ),
        (
            "morabaraba",
            theirs(" 1 0 0", " 1 8 32"),
            Field { field: 12 },
        ),
        (
            "one-time-mill",
            theirs(" 0 0 0 0 0 0 1", " 0 0 0 0 7 0 1"),
            Field { field: 15 },
        ),
    ] {
        let rules: Morris = rules.parse().unwrap();
        assert_eq!(rules.read_position(&text), Err(error), "{text}");
        assert_eq!(
            rules.explain_position_error(&error, Language::English),
            error.to_string()
        );
        assert_ne!(
            rules.explain_position_error(&error, Language::Polish),
            error.to_string()
        );
    }
}
