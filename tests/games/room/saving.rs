//! Saved rooms, in JSON, TOML and postcard.

use std::{fmt::Debug, fs, path::Path};

use plansza::{
    AnyGame, Budget, Chess, Mlynek, Notation,
    Player::{self, First, Second},
    Referee,
    room::{Offer, Room},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{at, common, ending, faces, room};

pub trait Saved: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Saved for T {}

pub fn reads_back<T: Saved>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    let sorted = serde_json::to_value(value).unwrap().to_string();
    for json in [text, sorted] {
        assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    }
    let toml = toml::to_string(value).unwrap();
    assert_eq!(&toml::from_str::<T>(&toml).unwrap(), value);
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

/// The JSON and the postcard of a golden file.
pub fn golden(name: &str) -> (String, Vec<u8>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("golden");
    let path = |extension| path.join(name).with_extension(extension);
    let json = fs::read_to_string(path("json")).unwrap();
    (json.trim_end().into(), fs::read(path("postcard")).unwrap())
}

pub fn matches_golden_files<T: Saved>(name: &str, value: &T) {
    let (json, bytes) = golden(name);
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    assert_eq!(serde_json::to_string(value).unwrap(), json);
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
    assert_eq!(postcard::to_allocvec(value).unwrap(), bytes);
    for cut in 0..bytes.len() {
        assert!(postcard::from_bytes::<T>(&bytes[..cut]).is_err());
    }
}

fn with_both_offers() -> Room<Chess> {
    let mut room = room(Chess::fide(), "40/5400+30:1800+30", "e4 e5 Nf3");
    room.offer(First, Offer::Draw, at(31)).unwrap();
    room.offer(Second, Offer::TakeBack, at(32)).unwrap();
    room
}

#[test]
fn format_version_2_is_pinned() {
    matches_golden_files("room-chess-offers", &with_both_offers());
    let mut mill = room(Mlynek::six(), "30d5", "a5 b4");
    assert!(mill.tick(at(100)));
    matches_golden_files("room-mlynek-timeout", &mill);
}

#[test]
fn a_room_goes_on_after_a_restart() {
    let mut room: Room<Chess> = serde_json::from_str(&golden("room-chess-offers").0).unwrap();
    assert_eq!(faces(&room, 100), [5440, 5350]);
    room.accept(First, Offer::TakeBack, at(100)).unwrap();
    assert_eq!(faces(&room, 100), [5420, 5400]);
    assert_eq!(room.offered_by(Offer::Draw), Some(First));
}

#[test]
fn a_plain_save_opens_as_a_room_without_a_limit() {
    fn opens<G: Notation>(name: &str)
    where
        Referee<G>: Saved,
        Room<G>: Saved,
    {
        let (json, bytes) = golden(name);
        let expected = Room::from(serde_json::from_str::<Referee<G>>(&json).unwrap());
        let sorted = serde_json::from_str::<Value>(&json).unwrap().to_string();
        assert_eq!(serde_json::from_str::<Room<G>>(&json).unwrap(), expected);
        assert_eq!(serde_json::from_str::<Room<G>>(&sorted).unwrap(), expected);
        assert_eq!(postcard::from_bytes::<Room<G>>(&bytes).unwrap(), expected);
    }
    opens::<Chess>("saved-chess-mate");
    opens::<Chess>("saved-chess960-resignation");
    opens::<Mlynek>("saved-mlynek-agreement");
    opens::<Mlynek>("saved-mlynek-open");
}

pub fn always_reads_back<G: Notation + Clone>(rules: G, control: &str)
where
    Room<G>: Saved,
{
    always_reads_back_from(room(rules, control, ""));
}

/// Makes random requests at times that mostly rise.
pub fn always_reads_back_from<G: Notation + Clone>(mut room: Room<G>)
where
    Room<G>: Saved,
{
    let (mut rng, mut seconds) = (fastrand::Rng::with_seed(2), 5);
    for count in 0..400 * common::scale() {
        seconds += rng.u64(..4);
        let now = at(seconds - rng.u64(..3));
        let player = rng.choice(Player::ALL).unwrap();
        let offer = rng.choice([Offer::Draw, Offer::TakeBack]).unwrap();
        room.tick(now);
        let before = room.clone();
        let answer = match (rng.u8(..20), rng.choice(room.referee().legal_moves())) {
            (_, None) | (0, _) => room.undo(now).map(drop),
            (1..4, _) => room.offer(player, offer, now),
            (4..7, _) => room.accept(player, offer, now),
            (7, _) => room.decline(player, offer, now),
            (8, _) => room.resign(player, now),
            (9, _) => room.stop_clock(now),
            (_, Some(mv)) => room.play(player, mv, now),
        };
        assert!(answer.is_ok() || room == before);
        if count % 5 == 0 {
            reads_back(&room);
        }
    }
}

#[test]
fn any_room_reads_back() {
    always_reads_back(Chess::fide(), "3/20+1:15d2");
    always_reads_back(Mlynek::six(), "*20");
}

#[test]
fn a_fault_in_a_save_is_named() {
    for (path, value, named) in [
        ("/version", json!(7), "version 7"),
        ("/game/version", json!(8), "version 8"),
        ("/game/moves/1", json!("e7e4"), "e7e4"),
        ("/clock/control", json!("5 min"), "5 min"),
        ("/clock/turn", json!("first"), "not those of the game"),
        ("/clock/turns_ms", json!([1, 1, 1, 1]), "not those of the"),
        ("/clock/turns_ms/0", json!(5_400_000), "after its flag fell"),
        ("/clock/turns_ms", json!(vec![0; 250_001]), "at most 250000"),
        ("/clock/since_ms", json!(u64::MAX), "no clock shows"),
        ("/clock/spent_ms", json!(-300), "`-300`"),
        ("/clock/spent_ms", json!(0.25), "`0.25`"),
        ("/draw_offer", json!("white"), "white"),
        (
            "/draw_offer",
            (0..50).fold(json!(1), |it, _| json!([it])),
            "nested",
        ),
    ] {
        let mut saved = serde_json::to_value(with_both_offers()).unwrap();
        *saved.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<Room<Chess>>(saved).unwrap_err();
        assert!(error.to_string().contains(named), "{error}");
    }
    let mut saved = serde_json::to_value(room(Chess::fide(), "-", "e4")).unwrap();
    saved["take_back_offer"] = json!("second");
    let error = serde_json::from_value::<Room<Chess>>(saved).unwrap_err();
    assert!(error.to_string().contains("has not moved"), "{error}");
}

#[test]
fn a_room_whose_game_proves_over_loads_closed() {
    let mut saved = serde_json::to_value(with_both_offers()).unwrap();
    saved["game"]["ending"] = json!({"winner": null, "reason": "agreement"});
    let room: Room<Chess> = serde_json::from_value(saved).unwrap();
    assert_eq!(ending(room.referee()), Some((None, "agreement")));
    assert!(!room.clock().is_running() && room.offered_by(Offer::Draw).is_none());
}

#[test]
fn a_budget_that_was_set_survives_a_restart() {
    fn copies<T: Saved>(value: &T) -> [T; 3] {
        [
            serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap(),
            serde_json::from_value(json!(value)).unwrap(),
            postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap(),
        ]
    }
    let mut room = with_both_offers();
    assert_eq!(
        json!(Room::<AnyGame>::from(&room))["game"].get("budget"),
        None
    );
    // Even today's default is kept, since a later release may have another.
    room.set_budget(Budget::default());
    assert_eq!(json!(room)["game"]["budget"], Budget::default().positions());

    let budget = Budget::new(7);
    room.set_budget(budget);
    matches_golden_files("saved-chess-budget", room.referee());
    let any = Room::<AnyGame>::from(&room);
    assert_eq!(copies(room.referee()).map(|it| it.budget()), [budget; 3]);
    assert_eq!(copies(any.referee()).map(|it| it.budget()), [budget; 3]);
    assert_eq!(copies(&room).map(|it| it.referee().budget()), [budget; 3]);
    assert_eq!(copies(&any).map(|it| it.referee().budget()), [budget; 3]);
}

#[test]
fn a_room_opens_with_a_control_and_a_time_that_are_now_refused() {
    let mut room: Room<Chess> = serde_json::from_str(&golden("room-chess-now-refused").0).unwrap();
    matches_golden_files("room-chess-now-refused", &room);
    assert_eq!(faces(&room, 100), [40, 40]);
    // Its clock stood still, and runs again from the next move.
    room.play_turn(First, "e4", at(100)).unwrap();
    assert_eq!(faces(&room, 110), [70, 30]);

    let mut saved = json!(Room::from(Referee::new(Chess::fide())));
    saved["clock"]["control"] = json!("0+0");
    let room: Room<Chess> = serde_json::from_value(saved).unwrap();
    assert!(room.clock().has_flag_fallen(at(0)));
}
