//! The serialized forms and the keys, which must never change.

use std::fmt::{Debug, Write};

use plansza::{
    Game, Keyed, Notation,
    mlynek::{Board, Ending, Mlynek, Move, Position},
};
use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    common,
    random::{self, Case},
};

/// The value in JSON and in postcard, having checked that both are read back.
fn forms<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> String {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
    let hex: Vec<_> = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{json}\n{}\n", hex.concat())
}

fn assert_refused<T: Serialize + DeserializeOwned + Debug>(
    good: &T,
    faults: &[(&str, Value, &str)],
) {
    for (pointer, value, cause) in faults {
        let mut json = serde_json::to_value(good).unwrap();
        *json.pointer_mut(pointer).unwrap() = value.clone();
        let error = serde_json::from_value::<T>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn forms_and_keys_are_those_of_the_golden_file() {
    let mut text = String::new();
    for name in Mlynek::NAMES {
        write!(
            text,
            "# {name}\n{}",
            forms(&name.parse::<Mlynek>().unwrap())
        )
        .unwrap();
    }
    let game = Mlynek::polish();
    for (position, mv) in [
        (".../.../.../....../.../.../... b 9 9 0 1", "d2"),
        (".BB/W../W../B....B/.../WWW/B.. b 4 3 0 6", "a7xb6xc5"),
        (".WW/B../.../W...../.../..B/.BB w 0 0 300 160", "a4-a7xd1"),
    ] {
        writeln!(text, "# {position}, {mv}").unwrap();
        let position = game.read_position(position).unwrap();
        text += &(forms(&position) + &forms(&game.read_move(&position, mv).unwrap()));
        writeln!(text, "key {:016x}", game.key(&position)).unwrap();
    }
    use Ending::*;
    text += "# endings\n";
    for ending in [TooFewMen, FullBoard, Blocked, Repetition, MoveLimit] {
        assert_eq!(json!(ending), ending.code());
        text += &forms(&ending);
    }
    assert_eq!(text, include_str!("../../golden/mlynek.txt"));
}

#[test]
fn a_board_is_read_from_its_drawn_lines() {
    let points = ["a", "b", "c", "d", "e", "f"].iter().zip(0..);
    let points: Vec<_> = points
        .map(|(name, x)| json!({"name": name, "x": x, "y": 0}))
        .collect();
    let mut json = json!({"points": points, "lines": [["a", "b", "c", "d"], ["e", "f"]]});
    let board: Board = serde_json::from_value(json.clone()).unwrap();
    assert_eq!((board.edges().count(), board.mills().len()), (4, 2));

    json["mills"] = json!([["b", "c", "d"]]);
    let board: Board = serde_json::from_value(json).unwrap();
    assert_eq!((board.edges().count(), board.mills().len()), (4, 1));
    forms(&board);
}

#[test]
fn loading_refuses_what_the_constructors_refuse() {
    let game = Mlynek::standard();
    assert_refused(
        &game,
        &[
            ("/men", json!(13), "do not fit"),
            ("/double_mill_takes", json!(3), "1 or 2"),
            ("/repetition_limit", json!(1), "repetition limit"),
            ("/quiet_limit", json!(0), "quiet limit"),
            ("/board/points/0/name", json!("x1"), "cannot name a point"),
            ("/board/lines/0/0", json!("d4"), "no point is named \"d4\""),
            ("/board/mills", json!([["a1", "d1", "d2"]]), "a1-d1-d2"),
        ],
    );
    let position = game
        .read_position("BB./.../.../....../.../.../..W w 7 8 0 2")
        .unwrap();
    assert_refused(
        &position,
        &[
            ("/light", json!([1]), "two men stand on point 1"),
            ("/light", json!([32]), "no board has a point 32"),
            ("/light", json!([5, 5]), "listed twice"),
            ("/dark_in_hand", json!(15), "dark has 17 men"),
            ("/quiet_plies", json!(65_536), "quiet plies"),
            ("/move_number", json!(0), "move number"),
        ],
    );
    assert_refused(
        &game.legal_moves(&position)[0],
        &[
            ("/captures", json!([0, 1, 2]), "at most two"),
            ("", json!({"from": 1, "captures": []}), "missing field `to`"),
            (
                "",
                json!({"from": 0, "to": 1, "captures": [], "takes": [2]}),
                "unknown field",
            ),
        ],
    );
}

#[test]
fn a_format_that_leaves_out_none_is_read_back() {
    let game = Mlynek::polish().with_repetition_limit(None).unwrap();
    assert_eq!(
        toml::from_str(&toml::to_string(&game).unwrap()),
        Ok(game.clone())
    );
    let placement = game.legal_moves(&game.start())[0];
    assert_eq!(
        toml::from_str(&toml::to_string(&placement).unwrap()),
        Ok(placement)
    );
}

proptest! {
    #![proptest_config(common::cases(100))]

    #[test]
    fn everything_is_read_back(case in random::case()) {
        let Case { game, position, .. } = case;
        forms::<Mlynek>(&game);
        forms::<Position>(&position);
        forms::<Vec<Move>>(&game.legal_moves(&position).to_vec());
    }

    #[test]
    fn keys_ignore_the_counters_and_nothing_else(case in random::case()) {
        let Case { game, position, .. } = case;
        assert_eq!(game.key(&position.with_counters(7, 99).unwrap()), game.key(&position));
        let mut keys: Vec<_> = game.predecessors(&position).map(|(_, p)| game.key(&p)).collect();
        keys.push(game.key(&position));
        keys.sort_unstable();
        assert!(keys.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
