//! Turns of several steps, and turns that do not alternate.

use plansza::{
    Morris,
    Player::{First, Second},
    room::{
        Offer::{Draw, TakeBack},
        Room,
    },
};

use super::{
    at, faces, game, refusal, room,
    saving::{always_reads_back, always_reads_back_from, golden, matches_golden_files, reads_back},
};

const BEFORE_A_MILL: &str = "a1 b2 d1 d2";

#[test]
fn a_turn_earns_one_increment_and_one_delay() {
    for (control, owing, after) in [("100+5", 80, 75), ("100d4", 82, 72), ("3/100", 70, 160)] {
        let mut room = room(Morris::standard(), control, BEFORE_A_MILL);
        let mut whole = room.clone();
        room.play_turn(First, "g1", at(50)).unwrap();
        assert_eq!((room.clock().turn(), faces(&room, 50)[0]), (First, owing));
        room.play_turn(First, "xb2", at(60)).unwrap();
        assert_eq!((room.clock().turn(), faces(&room, 60)[0]), (Second, after));
        whole.play_turn(First, "g1xb2", at(60)).unwrap();
        assert_eq!(whole, room);
    }
}

#[test]
fn a_flag_can_fall_between_two_steps() {
    let mut room = room(Morris::standard(), "40", "a1 b2 d1 d2 g1");
    assert!(room.play_turn(First, "xb2", at(60)).is_err());
    assert_eq!(room.referee().outcome().unwrap().winner(), Some(Second));
}

#[test]
fn the_first_step_answers_a_draw_offer_and_a_refused_turn_does_not() {
    let mut room = room(Morris::standard(), "100", BEFORE_A_MILL);
    room.offer(Second, Draw, at(40)).unwrap();
    refusal(&room, |room| room.play_turn(First, "g1xa1", at(45)));
    room.play_turn(First, "g1", at(50)).unwrap();
    assert_eq!(room.offered_by(Draw), None);
}

#[test]
fn a_take_back_undoes_every_step_of_the_turn() {
    for rest in ["g1", "g1 xb2", "g1 xb2 a7"] {
        let mut room = room(
            Morris::standard(),
            "100+5",
            &format!("{BEFORE_A_MILL} {rest}"),
        );
        room.offer(First, TakeBack, at(70)).unwrap();
        room.accept(Second, TakeBack, at(80)).unwrap();
        assert_eq!(
            (room.referee().moves().len(), faces(&room, 81)),
            (4, [89, 90])
        );
    }
}

#[test]
fn a_room_reads_back_in_the_middle_of_a_turn() {
    always_reads_back(Morris::polish().with_men(4).unwrap(), "30+2");
}

/// Dark is to place the last man, and will then slide first.
fn before_two_turns(control: &str) -> Room<Morris> {
    let position = "WW./.../W.W/.....B/.../B../B.. b 1 0 0 12";
    let mut room = Room::new(
        game(Morris::nerenchi(), position, ""),
        control.parse().unwrap(),
    );
    room.start_clock(at(0)).unwrap();
    room
}

fn two_turns_under(control: &str) -> Room<Morris> {
    let mut room = before_two_turns(control);
    room.play_turn(Second, "d2", at(10)).unwrap();
    room.play_turn(Second, "d2-d3", at(30)).unwrap();
    room
}

pub fn two_turns_in_a_row() -> Room<Morris> {
    two_turns_under("100+5")
}

#[test]
fn each_of_two_turns_in_a_row_earns_its_increment_and_delay_and_counts_in_its_stage() {
    for (control, left) in [
        ("100+5", [100, 80]),
        ("100d4", [100, 78]),
        ("2/100:50", [100, 120]),
        ("1/100+1:50+7", [100, 128]),
        ("*100", [130, 70]),
    ] {
        assert_eq!(faces(&two_turns_under(control), 30), left, "{control}");
    }
    let room = two_turns_in_a_row();
    let history = room.clock().history();
    let history: Vec<_> = history
        .map(|it| (it.player, it.elapsed, it.remaining))
        .collect();
    assert_eq!(
        history,
        [
            (Second, at(10), Some(at(95))),
            (Second, at(20), Some(at(80)))
        ]
    );
}

#[test]
fn a_take_back_removes_one_of_two_turns_in_a_row() {
    let mut room = two_turns_in_a_row();
    for (moves, left) in [(1, [100, 95]), (0, [100, 100])] {
        room.offer(Second, TakeBack, at(40)).unwrap();
        room.accept(First, TakeBack, at(40)).unwrap();
        assert_eq!(
            (room.referee().moves().len(), faces(&room, 40)),
            (moves, left)
        );
        reads_back(&room);
    }
}

#[test]
fn format_version_3_is_pinned() {
    matches_golden_files("room-morris-two-turns", &two_turns_in_a_row());
    always_reads_back_from(before_two_turns("3/20+1:15d2"));
}

#[test]
fn version_2_keeps_the_one_increment_that_it_gave_two_turns() {
    let mut room: Room<Morris> =
        serde_json::from_str(&golden("room-morris-merged-turns").0).unwrap();
    assert_eq!(faces(&room, 40), [90, 75]);
    matches_golden_files("room-morris-merged-turns", &room);
    always_reads_back_from(room.clone());

    // The clock knows no moment between the two, so it goes back to before both.
    room.offer(Second, TakeBack, at(40)).unwrap();
    room.accept(First, TakeBack, at(40)).unwrap();
    assert_eq!(
        (room.referee().moves().len(), faces(&room, 40)),
        (1, [100, 100])
    );
    reads_back(&room);
}

#[test]
fn a_fault_in_version_3_is_named() {
    use serde_json::json;
    for (path, value, named) in [
        ("/version", json!(2), "do not go with its version"),
        ("/alternating_moves", json!(3), "do not go with its version"),
        ("/alternating_moves", json!(2), "not those of the game"),
        ("/clock/players/1", json!("first"), "not those of the game"),
        ("/clock/players", json!([]), "one player for each turn"),
        ("/clock/format", json!("v9"), "v9"),
    ] {
        let mut saved = json!(two_turns_in_a_row());
        *saved.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<Room<Morris>>(saved).unwrap_err();
        assert!(error.to_string().contains(named), "{error}");
    }
}
