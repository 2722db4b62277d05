//! The serialized forms and the keys, which must never change.

use std::fmt::{Debug, Write};

use plansza::{
    Chess, Game, Keyed, Mlynek, Morris, Player, Referee,
    mlynek::morris::{Blocked, Move, Position},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{game, random_games, text};

/// The value in JSON and in postcard, having checked that these and TOML are read back.
fn forms<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> String {
    #[derive(serde::Serialize, serde::Deserialize)]
    struct Document<T> {
        value: T,
    }
    let toml = toml::to_string(&Document { value }).unwrap();
    assert_eq!(&toml::from_str::<Document<T>>(&toml).unwrap().value, value);
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    assert_eq!(&serde_json::from_value::<T>(json!(value)).unwrap(), value);
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{json}\n{hex}\n")
}

fn refusal<T: Serialize + DeserializeOwned + Debug>(good: &T, key: &str, value: Value) -> String {
    let mut json = json!(good);
    json[key] = value;
    serde_json::from_value::<T>(json).unwrap_err().to_string()
}

#[test]
fn forms_and_keys_are_those_of_the_golden_file() {
    let passing = Morris::six().with_blocked(Blocked::Passes);
    let drawing = Morris::six().with_blocked(Blocked::Draws);
    let mut games = [
        game(Morris::polish(), "", "a1 b2 d1 d2 g1"),
        game(Morris::dooz(), "", "a1 b2 d1 d2 g1"),
        game(Morris::one_time_mill(), "", "a1 b2 d1 d2 g1xb2"),
        game(Morris::zhi_qi(), "", "a1 b2 d1 d2 g1xb2"),
        game(
            Morris::da_san_qi(),
            "WW./W../W../....../.../B../BB. b 1 0 0 12",
            "g1",
        ),
        game(
            Morris::morabaraba(),
            "W.W/WWW/.../B..B../.../B../BB. w 0 0 0 20",
            "d6-d7xb2",
        ),
        game(
            Morris::el_filja(),
            "WW./W../B../....../.../.../BB. b 1 0 0 12",
            "e4",
        ),
        game(passing, "BBW/.W./BW../.../W.. b 0 0 0 9", "pass"),
        game(drawing, "BBW/.W./BW../.../W.. b 0 0 0 9", ""),
    ];
    games[0].resign(Player::First).unwrap();
    let mut golden = String::new();
    for game in &games {
        let (position, key) = (game.position(), game.game().key(game.position()));
        writeln!(golden, "# {}, key {key:016x}", text(game)).unwrap();
        golden += &(forms(position) + &forms::<Referee<Morris>>(game));
    }
    assert_eq!(golden, include_str!("../../golden/morris.txt"));
}

#[test]
fn everything_is_read_back() {
    for (rules, line) in random_games(40) {
        forms::<Morris>(&rules);
        for position in line.iter().step_by(7) {
            forms::<Position>(position);
            forms::<Vec<Move>>(&rules.legal_moves(position).into_iter().take(3).collect());
        }
    }
}

#[test]
fn rules_without_a_setting_load_with_it_off_in_binary_too() {
    // This is how today's saves will look to a release that has one setting more.
    let board = Morris::six().board().clone();
    let entries = (
        5_u8,
        ("game", Some("morris")),
        ("version", Some(1_u32)),
        ("board", Some(&board)),
        ("men", Some(6_usize)),
        ("first", Some(Morris::six().first())),
    );
    let expected = Morris::six().with_repetition_limit(None).unwrap();
    let bytes = postcard::to_allocvec(&entries).unwrap();
    assert_eq!(postcard::from_bytes::<Morris>(&bytes).unwrap(), expected);
    let json = json!({"game": "morris", "version": 1, "board": board, "men": 6, "first": "light", "quiet_limit": null});
    assert_eq!(serde_json::from_value::<Morris>(json).unwrap(), expected);
}

#[test]
fn no_game_reads_the_rules_of_another() {
    for other in [json!(Mlynek::standard()), json!(Chess::default())] {
        assert!(serde_json::from_value::<Morris>(other).is_err());
    }
    let ours = json!(Morris::standard());
    assert_eq!(ours["game"], "morris");
    assert!(serde_json::from_value::<Mlynek>(ours.clone()).is_err());
    assert!(serde_json::from_value::<Chess>(ours).is_err());
}

#[test]
fn loading_refuses_what_the_constructors_refuse() {
    for (key, value, cause) in [
        ("version", json!(2), "version 2"),
        ("men", json!(13), "do not fit"),
        ("men", json!(null), "missing field `men`"),
        ("flying_at", json!(2), "from 3 to 16"),
        ("full_board", json!("first-loses"), "mills are counted"),
        ("custodian", json!(true), "unknown field `custodian`"),
    ] {
        let error = refusal(&Morris::el_filja(), key, value);
        assert!(error.contains(cause), "{error}");
    }
    let position = *game(Morris::standard(), "", "a1 b2").position();
    for (key, value, cause) in [
        ("marked", json!([21]), "only empty points"),
        ("light_owes", json!(2), "light cannot owe"),
        ("light_owes", json!(-128), "light cannot owe"),
        ("dark_last_mill_step", json!("pass"), "earlier mills"),
    ] {
        let error = refusal(&position, key, value);
        assert!(error.contains(cause), "{error}");
    }
    let twice = serde_json::from_str::<Morris>(r#"{"men": null, "men": 9}"#);
    assert!(
        twice
            .unwrap_err()
            .to_string()
            .contains("duplicate field `men`")
    );
}
