//! Clocks as sites and arbiters use them: odds, added time, lag, free moves, pauses and aborts.

use std::time::Duration;

use plansza::{
    AnyGame, Budget, Chess, Morris, Outcome,
    Player::{First, Second},
    Reason, RecordError, Referee,
    chess::pgn::Game,
    room::{Offer, Room, TimeControl},
};

use super::{at, ending, faces, game, refusal, room};
use crate::common::assert_golden;

fn play(room: &mut Room<Chess>, mv: &str, now: u64) {
    room.play_turn(room.referee().turn(), mv, at(now))
        .expect(mv);
}

#[test]
fn each_player_may_have_their_own_time_until_they_move() {
    let mut room = room(Chess::fide(), "300+2", "e4");
    room.set_time_control(Second, "150".parse().unwrap(), at(12))
        .unwrap();
    play(&mut room, "e5", 20);
    assert_eq!(faces(&room, 20), [292, 140]);
    let again = |room: &mut Room<_>| room.set_time_control(Second, "300".parse().unwrap(), at(21));
    assert_eq!(refusal(&room, again), "too-late");
    assert_eq!(refusal(&room, Room::set_increment_first), "too-late");
    let game = Game::from_room(&room);
    let tags = ["TimeControl", "WhiteTimeControl", "BlackTimeControl"].map(|name| game.tag(name));
    assert_eq!(tags, [None, Some("300+2"), Some("150")]);
}

#[test]
fn added_time_outlasts_a_take_back_and_taken_time_can_lose() {
    let mut room = room(Chess::fide(), "60", "e4");
    room.add_time(First, at(120), at(11)).unwrap();
    room.take_time(Second, at(15), at(12)).unwrap();
    play(&mut room, "e5", 20);
    assert_eq!(faces(&room, 20), [170, 35]);
    room.undo(at(21)).unwrap();
    room.undo(at(21)).unwrap();
    assert_eq!(faces(&room, 21), [180, 45]);

    for too_much in [at(u32::MAX.into()), Duration::MAX] {
        assert_eq!(
            refusal(&room, |room| room.add_time(First, too_much, at(21))),
            "too-much-time"
        );
    }
    room.take_time(Second, Duration::MAX, at(22)).unwrap();
    assert_eq!((ending(room.referee()), faces(&room, 22)), (None, [179, 0]));
    room.take_time(First, Duration::MAX, at(23)).unwrap();
    assert_eq!(ending(room.referee()), Some((Some(Second), "timeout")));
}

#[test]
fn going_back_never_leaves_a_player_without_time() {
    let mut room = room(Chess::fide(), "20+30", "e4");
    room.take_time(First, at(35), at(10)).unwrap();
    room.offer(First, Offer::TakeBack, at(11)).unwrap();
    room.accept(Second, Offer::TakeBack, at(11)).unwrap();
    assert_eq!(faces(&room, 11), [20, 20]);

    play(&mut room, "d4", 12);
    room.take_time(First, at(600), at(13)).unwrap();
    play(&mut room, "d5", 14);
    assert!(room.tick(at(14)));
    room.undo(at(15)).unwrap();
    assert_eq!((ending(room.referee()), faces(&room, 15)), (None, [49, 48]));
}

#[test]
fn lag_is_forgiven_once_and_never_earns_time() {
    let mut room = room(Chess::fide(), "60", "e4");
    let lagging = |room: &mut Room<_>, mv, lag, now| {
        room.with_lag(at(lag), at(now), |room| {
            room.play_turn(room.referee().turn(), mv, at(now))
        })
    };
    assert_eq!(
        refusal(&room, |room| lagging(room, "Ke7", 5, 20)),
        "own-man"
    );
    lagging(&mut room, "e5", 3, 72).unwrap();
    assert_eq!(
        (faces(&room, 72), room.clock().deadline()),
        ([50, 1], Some(at(122)))
    );
    lagging(&mut room, "Nf3", u64::MAX, 80).unwrap();
    assert_eq!(faces(&room, 80), [50, 1]);
    assert!(lagging(&mut room, "Nc6", 3, 84).is_err());
    assert_eq!(ending(room.referee()), Some((Some(First), "timeout")));
}

#[test]
fn lag_earns_nothing_for_a_request_that_stops_the_clock() {
    // Black's time runs from 10, and is used up at 70.
    for (now, left) in [(30, 40), (72, 0)] {
        let mut resigned = room(Chess::fide(), "60", "e4");
        let mut paused = resigned.clone();
        resigned
            .with_lag(at(5), at(now), |room| room.resign(First, at(now)))
            .unwrap();
        paused
            .with_lag(at(5), at(now), |room| room.pause(at(now)))
            .unwrap();
        for room in [resigned, paused] {
            assert_eq!(faces(&room, 100), [50, left]);
            let saved = serde_json::to_string(&room).unwrap();
            assert_eq!(serde_json::from_str::<Room<Chess>>(&saved).unwrap(), room);
        }
    }
}

#[test]
fn an_increment_can_come_before_its_move() {
    let mut room = Room::new(
        Referee::new(Chess::fide()),
        "1/180+2:60+30".parse().unwrap(),
    );
    room.set_increment_first().unwrap();
    room.start_clock(at(0)).unwrap();
    assert_eq!(
        (faces(&room, 0), room.clock().deadline()),
        ([182, 182], Some(at(182)))
    );
    play(&mut room, "e4", 181);
    assert_eq!(faces(&room, 181), [1 + 60 + 30, 182]);
}

#[test]
fn a_first_move_is_free_until_its_limit_aborts_the_game() {
    let mut room = Room::new(Referee::new(Chess::fide()), "15+2".parse().unwrap());
    room.set_free_first_moves(at(30)).unwrap();
    room.start_clock(at(0)).unwrap();
    play(&mut room, "e4", 29);
    let mut left = room.clone();
    assert!(!left.tick(at(58)) && left.tick(at(59)));
    assert_eq!(
        (ending(left.referee()), faces(&left, 99)),
        (Some((None, "aborted")), [15, 15])
    );

    play(&mut room, "e5", 50);
    assert_eq!(
        (faces(&room, 50), room.clock().deadline()),
        ([15, 15], Some(at(65)))
    );
    play(&mut room, "Nf3", 55);
    assert_eq!(faces(&room, 55), [12, 15]);
    assert!(room.tick(at(70)));
    assert_eq!(ending(room.referee()), Some((Some(First), "timeout")));
}

#[test]
fn a_fixed_time_for_each_move_is_not_saved_up() {
    let room = super::room(Chess::fide(), " 86400 / Move", "e4 e5 Nf3 Nc6 Bb5 a6");
    assert_eq!(
        (faces(&room, 100), room.clock().deadline()),
        ([86_360, 86_400], Some(at(86_460)))
    );
    assert_eq!(room.clock().control().to_string(), "86400/move");
    assert_eq!(
        faces(&super::room(Chess::fide(), "1/600:30/move", "e4"), 10),
        [30, 600]
    );
    // A slide and its capture are one turn.
    let mill = super::room(Morris::six(), "25/move", "a5 a1 c5 c1 e5 xa1");
    assert_eq!(mill.clock().history().last().unwrap().elapsed, at(20));
    for text in ["0/move", "/move", "60+1/move", "60/move:60"] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn a_pause_refuses_moves_and_nothing_starts_its_clock() {
    let mut room = room(Chess::fide(), "60", "e4 e5");
    room.pause(at(25)).unwrap();
    room.pause(at(26)).unwrap();
    let mv = "g1f3".parse().unwrap();
    assert_eq!(
        refusal(&room, |room| room.play_turn(First, "Nf3", at(500))),
        "paused"
    );
    assert_eq!(
        refusal(&room, |room| room.play(First, mv, at(500))),
        "paused"
    );
    assert_eq!(
        refusal(&room, |room| room.claim_draw_with(First, mv, at(500))),
        "paused"
    );
    assert_eq!(refusal(&room, |room| room.start_clock(at(500))), "paused");
    assert_eq!(faces(&room, 500), [45, 50]);

    room.offer(Second, Offer::TakeBack, at(500)).unwrap();
    room.accept(First, Offer::TakeBack, at(501)).unwrap();
    assert!(!room.clock().is_running());
    room.undo(at(502)).unwrap();
    assert!(!room.clock().is_running());
    room.resign(First, at(503)).and(room.undo(at(504))).unwrap();
    assert!(room.is_paused() && !room.clock().is_running());
    room.resume(at(600)).unwrap();
    assert_eq!(
        (room.is_paused(), room.clock().deadline()),
        (false, Some(at(660)))
    );

    let mut new = Room::new(Referee::new(Chess::fide()), "60".parse().unwrap());
    let unpaused = new.clone();
    new.pause(at(1)).and(new.resume(at(2))).unwrap();
    assert_eq!(new, unpaused);
}

#[test]
fn an_abort_is_no_draw_in_any_form() {
    let mut room = room(Chess::fide(), "60", "e4");
    room.pause(at(11)).and(room.abort(at(12))).unwrap();
    assert_eq!(refusal(&room, |room| room.abort(at(13))), "game-over");
    let mut referee = room.referee().clone();
    let outcome = Outcome::from(referee.outcome().unwrap());
    assert!(!outcome.is_draw() && outcome.winner().is_none() && !room.is_paused());
    assert_eq!(
        serde_json::from_str::<Outcome<_>>(&serde_json::to_string(&outcome).unwrap()).unwrap(),
        outcome
    );

    let record = Game::from_referee(&referee).to_string();
    assert!(record.contains("[Result \"*\"]") && record.ends_with("1. e4 *\n\n"));
    assert_eq!(
        record
            .parse::<Game>()
            .unwrap()
            .to_referee(Chess::fide())
            .unwrap(),
        referee
    );
    for name in ["aborted", "aborted-budget"] {
        let (json, bytes) = (
            serde_json::to_string(&referee).unwrap(),
            postcard::to_allocvec(&referee).unwrap(),
        );
        assert!(json.starts_with("{\"version\":5,") && referee.pack()[0] == 3);
        assert_golden(
            &format!("saved-chess-{name}.json"),
            format!("{json}\n").as_bytes(),
        );
        assert_golden(&format!("saved-chess-{name}.postcard"), &bytes);
        assert_golden(&format!("packed-chess-{name}.game"), &referee.pack());
        let copies: [Referee<Chess>; 3] = [
            serde_json::from_str(&json).unwrap(),
            postcard::from_bytes(&bytes).unwrap(),
            Referee::unpack(&referee.pack()).unwrap(),
        ];
        assert!(
            copies
                .iter()
                .all(|copy| *copy == referee && copy.budget() == referee.budget())
        );
        referee.set_budget(Budget::new(7));
    }
    for ending in [
        Outcome::draw(Reason::Aborted),
        Outcome::win(First, Reason::Aborted),
        Outcome::unscored(Reason::Timeout),
    ] {
        let loaded = Referee::from_record(Chess::fide(), *referee.start(), [], Some(ending));
        assert!(matches!(loaded, Err(RecordError::ContradictoryEnding)));
    }
    referee.undo().unwrap();
    assert_eq!(referee, game(Chess::fide(), "", "e4"));
}

/// A room with each thing that needs version 6, and then one with them all.
pub fn arbitrated_rooms() -> Vec<Room<AnyGame>> {
    let changes: [fn(&mut Room<Chess>); 6] = [
        |room| room.set_increment_first().unwrap(),
        |room| room.set_free_first_moves(at(30)).unwrap(),
        |room| {
            room.set_time_control(Second, "600/move".parse().unwrap(), at(0))
                .unwrap()
        },
        |room| room.add_time(First, at(15), at(0)).unwrap(),
        |room| {
            play(room, "e4", 5);
            room.take_time(Second, at(1), at(6)).unwrap();
        },
        |room| room.pause(at(7)).unwrap(),
    ];
    let changed = |changes: &[fn(&mut Room<Chess>)]| {
        let mut room = room(Chess::fide(), "180+2", "");
        changes.iter().for_each(|change| change(&mut room));
        Room::from(&room)
    };
    let per_move = Room::from(&room(Chess::fide(), "60/move", "e4"));
    (changes.chunks(1).map(changed))
        .chain([per_move, changed(&changes)])
        .collect()
}

#[test]
fn all_of_it_is_saved_as_version_6() {
    let rooms = arbitrated_rooms();
    for room in &rooms {
        assert!(
            serde_json::to_string(room)
                .unwrap()
                .starts_with("{\"version\":6,")
        );
    }
    let (all, json) = (
        rooms.last().unwrap(),
        serde_json::to_string(rooms.last().unwrap()).unwrap(),
    );
    assert_golden(
        "any-chess-arbitrated-room.json",
        format!("{json}\n").as_bytes(),
    );
    assert_golden(
        "any-chess-arbitrated-room.postcard",
        &postcard::to_allocvec(all).unwrap(),
    );
    for (old, new, cause) in [
        (
            "\"since_ms\":null",
            "\"since_ms\":1",
            "the clock of a paused game is running",
        ),
        ("\"turn\":1,", "\"turn\":2,", "a turn that the clock lacks"),
        ("\"turn\":1,", "\"turn\":0,", "twice in one"),
        ("15000", "-9223372036854775808", "no clock shows"),
        (
            "\"version\":6",
            "\"version\":3",
            "do not go with its version",
        ),
        ("\"v6\"", "\"v3\"", "unknown format"),
    ] {
        let error = serde_json::from_str::<Room<AnyGame>>(&json.replace(old, new)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
