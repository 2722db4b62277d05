//! Saved games, in JSON and in postcard.

use crate::peak_bytes;

use std::{fmt::Debug, fs, path::Path};

use plansza::{Chess, Mlynek, Notation, Player, Referee};
use proptest::test_runner::TestRunner;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    FOOLS_MATE, KNIGHTS_OUT_AND_BACK, common, ending, game,
    properties::{ask, chess_games, mlynek_games, requests},
};

fn reads_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    // A `Value` sorts the keys, which puts the version last.
    let sorted = serde_json::to_value(value).unwrap().to_string();
    assert_eq!(&serde_json::from_str::<T>(&sorted).unwrap(), value);
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
    // TOML has no null, so it leaves every `None` out. Its tables sort their keys too.
    let text = toml::to_string(value).unwrap();
    assert_eq!(&toml::from_str::<T>(&text).unwrap(), value);
}

fn always_reads_back<G: Notation + Clone + PartialEq + Debug>(start: Referee<G>)
where
    Referee<G>: Serialize + DeserializeOwned + Debug,
{
    let result = TestRunner::new(common::cases(16)).run(&requests(), |requests| {
        let mut referee = start.clone();
        for request in &requests {
            if ask(&mut referee, request) && referee.is_over() {
                reads_back(&referee);
            }
        }
        reads_back(&referee);
        Ok(())
    });
    result.unwrap();
}

#[test]
fn any_game_reads_back() {
    chess_games().into_iter().for_each(always_reads_back);
    mlynek_games().into_iter().for_each(always_reads_back);
}

fn matches_golden_files<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    name: &str,
    value: &T,
) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("golden")
        .join(name);
    let json = fs::read_to_string(path.with_extension("json")).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    assert_eq!(serde_json::to_string(value).unwrap(), json.trim_end());

    let bytes = fs::read(path.with_extension("postcard")).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
    assert_eq!(postcard::to_allocvec(value).unwrap(), bytes);
    for cut in 0..bytes.len() {
        assert!(postcard::from_bytes::<T>(&bytes[..cut]).is_err());
    }
}

#[test]
fn format_version_1_is_pinned() {
    matches_golden_files("saved-chess-mate", &game(Chess::casual(), "", FOOLS_MATE));

    let fen = "1r2k1r1/7P/8/8/8/8/8/1R2K1R1 w GBgb - 0 1";
    let mut chess960 = game(Chess::fide(), fen, "O-O-O Ke7 hxg8=N+");
    chess960.resign(Player::Second).unwrap();
    matches_golden_files("saved-chess960-resignation", &chess960);

    let position = "BB./.../W.W/.....B/WW./.../..B b 1 0 0 9";
    let mut mill = game(Mlynek::polish(), position, "b2 c5-d5 g4-g7xc3");
    mill.agree_draw().unwrap();
    matches_golden_files("saved-mlynek-agreement", &mill);
    matches_golden_files(
        "saved-mlynek-double-mill",
        &game(Mlynek::polish(), position, "g7xc3xc5"),
    );
    matches_golden_files("saved-mlynek-open", &game(Mlynek::six(), "", "a5 b4"));
}

fn saved(moves: &str) -> Value {
    serde_json::to_value(game(Chess::casual(), "", moves)).unwrap()
}

fn refusal(json: &str) -> String {
    serde_json::from_str::<Referee<Chess>>(json)
        .unwrap_err()
        .to_string()
}

#[test]
fn an_unknown_version_is_named_whatever_else_has_changed() {
    for json in [
        r#"{"version": 7, "rules": [1], "clocks": {}}"#,
        r#"{"clocks": {}, "moves": [{"san": ["e4"]}, 3], "rules": {"a": [1]}, "version": 7}"#,
        r#"{"start": 5, "version": 7, "ending": true}"#,
        r#"[7, "anything"]"#,
        r#"{"ending": {"reason": {"new": [1, {}]}, "winner": 2}, "moves": [[], null], "version": 7}"#,
    ] {
        assert!(refusal(json).contains("version 7"), "{}", refusal(json));
    }
    let mut bytes = postcard::to_allocvec(&Referee::new(Chess::casual())).unwrap();
    bytes[0] = 7;
    assert!(postcard::from_bytes::<Referee<Chess>>(&bytes).is_err());
}

#[test]
fn a_fault_is_named_wherever_the_version_stands() {
    let mate = json!({"winner": "first", "reason": {"rules": "checkmate"}});
    for (key, value, named) in [
        (
            "moves",
            json!(["e2e4", "e7e4"]),
            "move 2 of the record, e7e4,",
        ),
        ("moves", json!("e2e4"), "a list of moves"),
        ("start", json!("8/8/8/8/8/8/8/8 w - - 0 1"), "king"),
        ("ending", mate, "does not show"),
        ("ending", json!({"winner": "first"}), "reason"),
        (
            "ending",
            json!({"winner": "first", "reason": {"rules": "flood"}}),
            "flood",
        ),
        ("clocks", json!(1), "clocks"),
    ] {
        let mut saved = saved("e4");
        saved[key] = value;
        let version_last = saved.to_string();
        saved.as_object_mut().unwrap().remove("version");
        assert!(refusal(&saved.to_string()).contains("missing field `version`"));
        let version_first = saved.to_string().replacen('{', r#"{"version":1,"#, 1);
        for json in [version_last, version_first] {
            assert!(refusal(&json).contains(named), "{}", refusal(&json));
        }
    }
    let twice = saved("e4").to_string().replacen('{', r#"{"moves":[],"#, 1);
    assert!(refusal(&twice).contains("duplicate field `moves`"));
}

#[test]
fn broken_text_before_the_version_is_a_syntax_error() {
    for json in [
        r#"{"moves": ["e2e4",], "version": 7}"#,
        r#"{"moves": [5, "e2e4", {"#,
    ] {
        let error = serde_json::from_str::<Referee<Chess>>(json).unwrap_err();
        assert!(error.is_syntax() || error.is_eof(), "{error}");
    }
}

#[test]
fn a_save_of_one_game_does_not_load_as_the_other() {
    fn loads_as<T: DeserializeOwned>(value: &impl Serialize) -> bool {
        serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).is_ok()
            || postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).is_ok()
    }
    assert!(!chess_games().iter().any(loads_as::<Referee<Mlynek>>));
    assert!(!mlynek_games().iter().any(loads_as::<Referee<Chess>>));
}

#[test]
fn a_save_that_goes_on_past_a_draw_loads_up_to_the_greatest_length() {
    let round = saved(KNIGHTS_OUT_AND_BACK)["moves"].to_string();
    let with_rounds = |rounds| {
        let moves = vec![round.trim_matches(['[', ']']); rounds].join(",");
        let json = serde_json::to_string(&Referee::new(Chess::casual())).unwrap();
        json.replace(r#""moves":[]"#, &format!(r#""moves":[{moves}]"#))
    };
    let most = Referee::<Chess>::MAX_MOVES;
    let longest: Referee<Chess> = serde_json::from_str(&with_rounds(most / 4)).unwrap();
    assert_eq!(
        (longest.moves().len(), ending(&longest)),
        (most, Some((None, "repetition")))
    );
    assert!(refusal(&with_rounds(most / 4 + 1)).contains("more than 250000 moves"));
}

#[test]
fn nothing_after_the_version_is_buffered() {
    let junk = format!("[{}0]", "[0],".repeat(100_000));
    for key in ["ending", "moves", "rules", "start", "other"] {
        let json = format!(r#"{{"version": 1, "{key}": {junk}}}"#);
        let peak = peak_bytes::peak_bytes(|| drop(refusal(&json)));
        assert!(peak < 4096, "{key}: {peak}");
    }
}

#[test]
fn a_save_of_another_game_names_that_game() {
    let chess = serde_json::to_string(&Referee::new(Chess::fide())).unwrap();
    let morris = serde_json::to_string(&Referee::new(plansza::Morris::six())).unwrap();
    let error = serde_json::from_str::<Referee<Chess>>(&morris).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("rules of `morris`, not of `chess`")
    );
    let error = serde_json::from_str::<Referee<plansza::Morris>>(&chess).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("rules of `chess`, not of `morris`")
    );
}
