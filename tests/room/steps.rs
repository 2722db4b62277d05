//! Turns of several steps.

use plansza::{
    Morris,
    Player::{First, Second},
    room::Offer::{Draw, TakeBack},
};

use crate::{at, faces, refusal, room, saving::always_reads_back};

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
