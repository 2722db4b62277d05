//! The limits of `docs/limits.md` that the tests of each part do not reach.

use std::thread;

use plansza::{
    Chess, Game, Mlynek, Notation, ReadMoveError,
    mlynek::{Board, BoardError, Move, RulesError},
    perft,
};
use serde::de::DeserializeOwned;
use serde_json::json;

/// A list that is never closed, so a reader that waits for its end has no limit to report.
#[track_caller]
fn assert_refused_unfinished<T: DeserializeOwned>(opening: &str, item: &str, limit: usize) {
    let text = opening.to_owned() + &format!("{item},").repeat(2 * limit);
    let error = serde_json::from_str::<T>(&text).err().unwrap().to_string();
    assert!(error.contains(&format!("at most {limit} ")), "{error}");
}

#[test]
fn a_list_in_a_board_or_a_move_is_refused_before_its_end() {
    let point = r#"{"name": "a", "x": 0, "y": 0}"#;
    assert_refused_unfinished::<Board>(r#"{"points": ["#, point, 32);
    assert_refused_unfinished::<Board>(r#"{"lines": ["#, r#"["a", "b"]"#, 1024);
    assert_refused_unfinished::<Board>(r#"{"lines": [["#, r#""a""#, 32);
    assert_refused_unfinished::<Board>(r#"{"mills": ["#, r#"["a", "b", "c"]"#, 256);
    assert_refused_unfinished::<Move>(r#"{"captures": ["#, "0", 32);
}

#[test]
fn a_board_at_every_limit_is_loaded() {
    let names: Vec<_> = (0..32).map(|index| format!("p{index:015}")).collect();
    let points = (0..).zip(&names);
    let points = points.map(|(x, name)| json!({"name": name, "x": x, "y": 0}));
    let pairs = (1..32).flat_map(|a| (a + 1..32).map(move |b| [a, 0, b]));
    let mills: Vec<_> = pairs
        .take(256)
        .map(|mill| mill.map(|p| &names[p]))
        .collect();
    let mut lines: Vec<_> = mills.iter().map(|mill| json!(mill)).collect();
    lines.resize(1024, json!(names));

    let board = json!({"points": points.collect::<Vec<_>>(), "lines": lines, "mills": mills});
    let board: Board = serde_json::from_value(board).unwrap();
    assert_eq!((board.points().len(), board.mills().len()), (32, 256));
    assert_eq!(
        serde_json::from_value::<Board>(json!(board)).unwrap(),
        board
    );
}

#[test]
fn a_name_of_17_characters_is_refused() {
    let name = "p".repeat(17);
    let board = Board::builder().point(&name, 0, 0).build();
    assert_eq!(board, Err(BoardError::BadName { name }));
}

#[test]
fn a_mlynek_text_may_have_512_bytes() {
    let game = Mlynek::polish();
    let start = game.start();
    let text = game.write_position(&start);
    assert_eq!(game.read_position(&format!("{text:512}")), Ok(start));

    let padded = |width| game.read_move(&start, &format!("{:width$}", "d2"));
    assert_eq!(game.write_move(&start, padded(512).unwrap()), "d2");
    assert_eq!(padded(513), Err(ReadMoveError::Unreadable));
}

#[test]
fn the_draw_settings_of_mlynek_hold_exactly() {
    let repetitions = |limit| Mlynek::polish().with_repetition_limit(Some(limit));
    assert_eq!(repetitions(255).unwrap().repetition_limit(), Some(255));
    let refusal = RulesError::RepetitionLimit { limit: 256 };
    assert_eq!(repetitions(256), Err(refusal));

    let plies = |limit| Mlynek::polish().with_quiet_limit(Some(limit));
    assert_eq!(plies(65_535).unwrap().quiet_limit(), Some(65_535));
    assert_eq!(plies(65_536), Err(RulesError::QuietLimit { limit: 65_536 }));
}

#[test]
fn the_deepest_perft_fits_a_stack_of_one_mebibyte() {
    let count = || {
        // Each king can only step to and fro, and nothing else can move.
        let fen = "5b1k/4p1p1/4P1P1/8/8/1p1p4/1P1P4/K1B5 w - - 0 1";
        let chess = Chess::default();
        perft(&chess, &chess.read_position(fen).unwrap(), u8::MAX)
    };
    let small_stack = thread::Builder::new().stack_size(1 << 20);
    assert_eq!(small_stack.spawn(count).unwrap().join().unwrap(), 1);
}
