//! serde, in JSON and postcard.

use plansza::{
    Chess,
    chess::{Move, Position, Square},
    mlynek::Mlynek,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;

use super::{START, after};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Sample {
    rules: [Chess; 2],
    positions: [Position; 2],
    moves: [Move; 2],
    square: Square,
}

fn sample() -> Sample {
    Sample {
        rules: [Chess::casual(), Chess::fide()],
        positions: [after(START, "e4 a6 e5 d5"), Position::chess960(0).unwrap()],
        moves: ["e1g1".parse().unwrap(), "a2b1n".parse().unwrap()],
        square: Square::E4,
    }
}

#[test]
fn json_is_pinned() {
    let golden = include_str!("../../golden/chess_values.json");
    let written = serde_json::to_string_pretty(&sample()).unwrap();
    assert!(written.lines().eq(golden.lines()), "{written}");
    assert_eq!(serde_json::from_str::<Sample>(golden).unwrap(), sample());
    assert_eq!(
        serde_json::from_reader::<_, Sample>(golden.as_bytes()).unwrap(),
        sample()
    );
}

#[test]
fn postcard_is_pinned() {
    let golden = include_bytes!("../../golden/chess_values.postcard");
    assert_eq!(postcard::to_allocvec(&sample()).unwrap(), golden);
    assert_eq!(postcard::from_bytes::<Sample>(golden).unwrap(), sample());
}

/// Asserts that both formats refuse a value, and that JSON's error names the cause.
#[track_caller]
fn refused<T: DeserializeOwned>(value: serde_json::Value, cause: &str) {
    let bytes = postcard::to_allocvec(&value).unwrap();
    assert!(postcard::from_bytes::<T>(&bytes).is_err(), "{value}");
    let error = serde_json::from_value::<T>(value)
        .err()
        .expect(cause)
        .to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn deserializing_validates() {
    refused::<Position>(json!("8/8/8/8/8/8/8/4K3 w - - 0 1"), "0 kings");
    refused::<Position>(json!("6k1/8/8/8/8/8/8/K5R1 w - - 0 1"), "in check");
    refused::<Position>(json!(7), "FEN");
    refused::<Move>(json!("e2e4k"), "e2e4k");
    refused::<Move>(json!("Nf3"), "two squares");
    refused::<Square>(json!("e9"), "e9");
}

#[test]
fn other_rules_are_not_taken_for_chess() {
    refused::<Chess>(json!({}), "`game`");
    refused::<Chess>(json!({"draws": "fide"}), "`game`");
    refused::<Chess>(json!({"game": "chess"}), "`draws`");
    refused::<Chess>(json!({"game": "mlynek", "draws": "fide"}), "mlynek");
    refused::<Chess>(json!({"game": "chess", "draws": "blitz"}), "blitz");
    refused::<Chess>(json!({"game": "chess", "draws": "fide", "men": "9"}), "men");
    let twice = r#"{"game": "chess", "draws": "fide", "draws": "casual"}"#;
    assert!(serde_json::from_str::<Chess>(twice).is_err());
}

#[test]
fn the_two_games_rules_are_told_apart() {
    fn misread<T: DeserializeOwned>(rules: &impl Serialize) -> bool {
        serde_json::from_value::<T>(json!(rules)).is_ok()
            || postcard::from_bytes::<T>(&postcard::to_allocvec(rules).unwrap()).is_ok()
    }
    assert!(!misread::<Chess>(&Mlynek::polish()));
    assert!(!misread::<Chess>(&Mlynek::six()));
    assert!(!misread::<Mlynek>(&Chess::casual()));
    assert!(!misread::<Mlynek>(&Chess::fide()));
}
