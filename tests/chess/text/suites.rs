//! Outside test suites.

use std::collections::BTreeSet;

use plansza::chess::Position;
use serde_json::Value;

use super::{START, after, common, position};

#[test]
#[ignore = "reads PLANSZA_TEST_DATA"]
fn rampart_agrees_on_every_san_and_fen() {
    let text = |value: &Value| value.as_str().unwrap().to_string();
    let (mut positions, mut moves, mut unusable_en_passant) = (0, 0, 0);
    for file in std::fs::read_dir(common::data_path("chess/perft/rampart")).unwrap() {
        let suite = std::fs::read(file.unwrap().path()).unwrap();
        let suite: Value = serde_json::from_slice(&suite).unwrap();
        for case in suite["testCases"].as_array().unwrap() {
            let start = position(&text(&case["start"]["fen"]));
            let mut written: BTreeSet<_> = start
                .legal_moves()
                .iter()
                .map(|&mv| start.san(mv))
                .collect();
            for expected in case["expected"].as_array().unwrap() {
                let (san, fen) = (text(&expected["move"]), text(&expected["fen"]));
                assert!(written.remove(&san), "{san} in {start}");
                let mut played = start;
                played.play_text(&san).unwrap();
                assert_eq!(played, position(&fen), "{san} in {start}");
                unusable_en_passant += usize::from(played.to_string() != fen);
                moves += 1;
            }
            assert!(written.is_empty(), "{written:?} in {start}");
            positions += 1;
        }
    }
    // One position's FENs show the square after four double steps that allow no capture.
    assert_eq!((positions, moves, unusable_en_passant), (129, 2666, 4));
}

#[test]
#[ignore = "reads PLANSZA_TEST_DATA"]
fn keys_are_polyglot_keys_by_play_and_by_fen() {
    let suite = common::read_data("chess/perft/zobrist.csv");
    let rows: Vec<_> = suite
        .lines()
        .filter_map(|row| row.strip_prefix("chess,"))
        .collect();
    assert_eq!(rows.len(), 100);
    for row in rows {
        let (moves, key) = row.split_once(",0x").unwrap();
        let key = u128::from_str_radix(key, 16).unwrap() as u64;
        let played = after(START, moves);
        assert_eq!(played.key(), key, "{moves}");
        assert_eq!(position(&played.to_string()).key(), key, "{moves}");
    }
}

#[test]
#[ignore = "reads PLANSZA_TEST_DATA"]
fn chess960_lines_are_written_as_they_were_read() {
    let suite = common::read_data("chess/perft/fischer.epd");
    assert_eq!(suite.lines().count(), 960);
    for line in suite.lines() {
        let (position, operations) = Position::from_epd(line).unwrap();
        assert_eq!(format!("{position} {operations}"), line.trim_end());
    }
}
