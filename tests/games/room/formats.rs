//! Every saved type in every format, bare and inside a user's own types.

use std::{error::Error, fs, path::Path};

use plansza::{
    AnyGame, Budget, Chess, Game, Morris, Outcome, Player, Referee,
    room::{Clock, Room},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    room,
    samples::{Samples, samples},
    saving::Saved,
    steps::two_turns_in_a_row,
};

/// Each is also the extension of a golden file.
const FORMATS: [&str; 8] = [
    "json",
    "toml",
    "postcard",
    "yaml",
    "ron",
    "cbor",
    "msgpack",
    "msgpack-named",
];

fn write(format: &str, value: &impl Serialize) -> Vec<u8> {
    let mut cbor = Vec::new();
    match format {
        "json" => (serde_json::to_string(value).unwrap() + "\n").into(),
        "toml" => toml::to_string(value).unwrap().into(),
        "postcard" => postcard::to_allocvec(value).unwrap(),
        "yaml" => serde_yaml_ng::to_string(value).unwrap().into(),
        "ron" => ron::to_string(value).unwrap().into(),
        "cbor" => ciborium::into_writer(value, &mut cbor)
            .map(|()| cbor)
            .unwrap(),
        "msgpack" => rmp_serde::to_vec(value).unwrap(),
        _ => rmp_serde::to_vec_named(value).unwrap(),
    }
}

fn read<T: DeserializeOwned>(format: &str, bytes: &[u8]) -> Result<T, Box<dyn Error>> {
    Ok(match format {
        "json" => serde_json::from_str(str::from_utf8(bytes)?)?,
        "toml" => toml::from_slice(bytes)?,
        "postcard" => postcard::from_bytes(bytes).map_err(|error| error.to_string())?,
        "yaml" => serde_yaml_ng::from_slice(bytes)?,
        "ron" => ron::de::from_bytes(bytes)?,
        "cbor" => ciborium::from_reader(bytes)?,
        _ => rmp_serde::from_slice(bytes)?,
    })
}

#[track_caller]
fn reads_back<T: Saved>(format: &str, value: T) {
    let copy: T = read(format, &write(format, &value)).expect(format);
    assert!(copy == value, "{format}");
}

fn released(format: &str) -> Vec<u8> {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("golden/formats/samples");
    fs::read(samples.with_extension(format)).unwrap()
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Internal<T> {
    Saved(T),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", content = "content")]
enum Adjacent<T> {
    Saved(T),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<T> {
    Number(u8),
    Saved(T),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    id: u8,
    #[serde(flatten)]
    saved: T,
}

fn reads_back_anywhere<T: Saved>(value: impl Fn() -> T) {
    for format in FORMATS {
        reads_back(format, value());
        // The rest need a format that describes itself.
        if format != "postcard" {
            reads_back(format, Internal::Saved(value()));
            reads_back(format, Untagged::Saved(value()));
            let saved = value();
            reads_back(format, Flattened { id: 7, saved });
        }
    }
}

#[test]
fn what_0_1_1_wrote_loads() {
    for format in FORMATS {
        let loaded: Samples = read(format, &released(format)).expect(format);
        assert!(loaded == samples(), "{format}");
        // These two now get a map where they had a variant with a value.
        if !["yaml", "ron"].contains(&format) {
            assert!(write(format, &loaded) == released(format), "{format}");
        }
    }
    let tagged = [br#"(type:"Saved","#, &released("ron")[1..]].concat();
    assert!(read::<Internal<_>>("ron", &tagged).unwrap() == Internal::Saved(samples()));
}

#[test]
fn every_saved_type_reads_back_anywhere() {
    reads_back_anywhere(samples);
}

#[test]
fn a_room_of_each_version_reads_back_as_the_whole_of_a_variant() {
    let mut budgeted = Room::<AnyGame>::from(&two_turns_in_a_row());
    budgeted.set_budget(Budget::new(7));
    for room in samples().any_rooms.into_iter().chain([budgeted]) {
        reads_back_anywhere(|| room.clone());
        reads_back_anywhere(|| room.referee().clone());
        for format in FORMATS {
            let plain: Room<AnyGame> = read(format, &write(format, room.referee())).expect(format);
            assert_eq!(plain.referee(), room.referee());
            assert_eq!(plain.referee().budget(), room.referee().budget());
            if format != "postcard" {
                reads_back(format, Adjacent::Saved(room.clone()));
            }
        }
    }
    reads_back_anywhere::<Clock>(|| two_turns_in_a_row().clock().clone());
}

#[test]
fn a_verdict_is_written_as_its_outcome() {
    let Samples {
        any_referees: [any, ..],
        referees: (chess, ..),
        endings: [mate, _],
        ..
    } = samples();
    for format in FORMATS {
        assert_eq!(write(format, &any.outcome().unwrap()), write(format, &mate));
        assert_eq!(
            write(format, &chess.outcome().unwrap()),
            write(format, &mate)
        );
    }
}

#[test]
fn an_illegal_move_is_named_in_every_format_that_keeps_the_text_of_errors() {
    let room = Room::<AnyGame>::from(&room(Chess::fide(), "60", "e4 e5"));
    let spoil = |mut bytes: Vec<u8>| {
        let place = bytes.windows(4).position(|it| it == b"e7e5").unwrap();
        bytes[place + 3] = b'4';
        bytes
    };
    for format in FORMATS.into_iter().filter(|&it| it != "postcard") {
        let tagged = spoil(write(format, &Internal::Saved(room.clone())));
        for error in [
            read::<Room<AnyGame>>(format, &spoil(write(format, &room))).unwrap_err(),
            read::<Internal<Room<AnyGame>>>(format, &tagged).unwrap_err(),
        ] {
            let error = error.to_string();
            assert!(
                error.contains("move 2 of the record, e7e4"),
                "{format}: {error}"
            );
        }
    }
}

#[test]
fn deep_input_is_refused() {
    let depth = 100_000;
    for (format, opening, level) in [
        ("json", &br#"{"game":"#[..], &b"["[..]),
        ("cbor", b"\xa1\x64game", b"\x81"),
        ("msgpack", b"\x81\xa4game", b"\x91"),
    ] {
        let bytes = [opening, &level.repeat(depth)].concat();
        let error = read::<Room<AnyGame>>(format, &bytes).unwrap_err();
        assert!(error.to_string().contains("nested"), "{format}: {error}");
    }
}

#[test]
fn a_fault_in_the_rules_of_any_game_is_named() {
    let mut rules = serde_json::to_value(Morris::six()).unwrap();
    rules["men"] = 13.into();
    let error = read::<AnyGame>("json", &write("json", &rules)).unwrap_err();
    assert!(error.to_string().contains("do not fit"), "{error}");
}

/// A user's game whose positions no buffer of serde's can hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Wide;

impl Game for Wide {
    type Position = u128;
    type Move = u8;
    type MoveError = std::convert::Infallible;
    type Reason = u8;

    fn start(&self) -> u128 {
        u128::MAX
    }

    fn turn(&self, _: &u128) -> Player {
        Player::First
    }

    fn generate(&self, _: &u128, moves: &mut plansza::MoveList<u8>) {
        moves.clear();
    }

    fn check(&self, _: &u128, _: u8) -> Result<(), Self::MoveError> {
        Ok(())
    }

    fn play_unchecked(&self, _: &mut u128, _: u8) {}

    fn outcome(&self, _: &u128, _: &[u128]) -> Option<Outcome<u8>> {
        Some(Outcome::draw(0))
    }
}

#[test]
fn a_users_game_is_read_without_a_buffer() {
    let room = Room::from(Referee::new(Wide));
    let json = serde_json::to_string(&room).unwrap();
    assert_eq!(serde_json::from_str::<Room<Wide>>(&json).unwrap(), room);
}

#[test]
fn arbitrated_rooms_and_aborted_games_read_back_in_every_format() {
    let mut rooms = super::arbiter::arbitrated_rooms();
    rooms[0].abort(super::at(1)).unwrap();
    #[cfg(feature = "variants")]
    rooms.push(room(
        AnyGame::new("crazyhouse", None).unwrap(),
        "60",
        "e4 d5 exd5 Qxd5 @e4",
    ));
    for (format, room) in FORMATS
        .iter()
        .flat_map(|it| rooms.iter().map(move |room| (it, room)))
    {
        reads_back(format, room.clone());
        reads_back(format, room.referee().clone());
    }
    for room in rooms {
        // A `Value` sorts the keys.
        let value = serde_json::to_value(&room).unwrap();
        assert_eq!(
            serde_json::from_value::<Room<AnyGame>>(value).unwrap(),
            room
        );
    }
}
