//! Offers of a draw and of a take-back.

use plansza::{
    Chess, Language,
    Player::{First, Second},
    room::Offer::{Draw, TakeBack},
};

use super::{at, ending, faces, refusal, room};

/// Law 9.1.2.1.
#[test]
fn a_draw_offer_stands_until_the_opponent_moves() {
    let mut room = room(Chess::fide(), "-", "e4 e5");
    room.offer(First, Draw, at(20)).unwrap();
    room.play_turn(First, "Nf3", at(21)).unwrap();
    assert!(room.play_turn(Second, "Ke6", at(22)).is_err());
    assert_eq!(room.offered_by(Draw), Some(First));

    let mut accepted = room.clone();
    accepted.accept(Second, Draw, at(23)).unwrap();
    assert_eq!(ending(accepted.referee()), Some((None, "agreement")));
    assert_eq!(accepted.offered_by(Draw), None);

    let mut declined = room.clone();
    declined.decline(Second, Draw, at(23)).unwrap();
    room.play_turn(Second, "Nc6", at(23)).unwrap();
    for room in [declined, room] {
        let late = refusal(&room, |room| room.accept(Second, Draw, at(24)));
        assert_eq!((late, room.offered_by(Draw)), ("no-offer", None));
    }
}

#[test]
fn an_offer_can_be_neither_withdrawn_nor_accepted_by_its_maker() {
    for offer in [Draw, TakeBack] {
        let mut room = room(Chess::fide(), "-", "e4 e5");
        room.offer(Second, offer, at(20)).unwrap();
        room.offer(Second, offer, at(21)).unwrap();
        let accepted = refusal(&room, |room| room.accept(Second, offer, at(22)));
        let declined = refusal(&room, |room| room.decline(Second, offer, at(22)));
        assert_eq!([accepted, declined], ["no-offer"; 2]);

        room.resign(First, at(23)).unwrap();
        let late = refusal(&room, |room| room.offer(First, offer, at(24)));
        assert_eq!((late, room.offered_by(offer)), ("game-over", None));
    }
}

#[test]
fn two_draw_offers_are_an_agreement_once_the_rules_allow_one() {
    let mut early = room(Chess::fide(), "-", "e4");
    early.offer(First, Draw, at(10)).unwrap();
    let accepted = refusal(&early, |room| room.accept(Second, Draw, at(11)));
    let crossed = refusal(&early, |room| room.offer(Second, Draw, at(11)));
    assert_eq!([accepted, crossed], ["too-early"; 2]);

    let mut room = room(Chess::fide(), "-", "e4 e5");
    room.offer(Second, Draw, at(20)).unwrap();
    room.offer(First, Draw, at(20)).unwrap();
    assert_eq!(ending(room.referee()), Some((None, "agreement")));
}

#[test]
fn a_take_back_returns_to_the_askers_turn_and_its_clocks() {
    for (asker, record, left) in [(First, "e4 e5", [92, 92]), (Second, "e4 e5 Nf3", [184, 92])] {
        let mut room = room(Chess::fide(), "2/100+2", "e4 e5 Nf3 Nc6");
        room.offer(asker, TakeBack, at(45)).unwrap();
        room.accept(!asker, TakeBack, at(50)).unwrap();
        assert_eq!(room.referee().record(Language::English).join(" "), record);
        assert_eq!((faces(&room, 50), room.offered_by(TakeBack)), (left, None));
        assert_eq!(room.clock().deadline(), Some(at(142)));
    }
}

#[test]
fn a_take_back_needs_a_move_and_lapses_at_the_next() {
    let mut room = room(Chess::fide(), "-", "e4");
    let none = refusal(&room, |room| room.offer(Second, TakeBack, at(10)));
    assert_eq!(none, "nothing-to-undo");
    for (mover, mv) in [(Second, "e5"), (First, "Nf3")] {
        room.offer(First, TakeBack, at(20)).unwrap();
        room.play_turn(mover, mv, at(20)).unwrap();
        assert_eq!(room.offered_by(TakeBack), None);
    }
}

#[test]
fn the_later_of_two_take_backs_stands_and_leaves_a_draw_offer_alone() {
    let mut room = room(Chess::fide(), "-", "e4 e5 Nf3");
    for (player, offer) in [(First, Draw), (Second, TakeBack), (First, TakeBack)] {
        room.offer(player, offer, at(30)).unwrap();
    }
    room.accept(Second, TakeBack, at(31)).unwrap();
    assert_eq!(room.referee().moves().len(), 2);
    assert_eq!(room.offered_by(Draw), Some(First));
}
