//! A room's clock and its game.

use plansza::{
    Chess, Mlynek,
    Player::{First, Second},
    Referee, Undone,
    room::{Offer, Room},
};

use super::{IN_WRONG_UNITS, at, ending, faces, game, refusal, room};

#[test]
fn only_the_player_to_move_may_move_or_claim() {
    let room = room(Chess::fide(), "60+1", "e4");
    let mv = room.referee().read_move("e5").unwrap();
    for code in [
        refusal(&room, |room| room.play_turn(First, "e5", at(20))),
        refusal(&room, |room| room.play(First, mv, at(20))),
        refusal(&room, |room| room.claim_draw(First, at(20))),
        refusal(&room, |room| room.claim_draw_with(First, mv, at(20))),
    ] {
        assert_eq!(code, "not-your-turn");
    }
    let unreadable = refusal(&room, |room| room.play_turn(Second, "?", at(20)));
    assert_eq!(unreadable, "unreadable");
}

#[test]
fn a_first_move_starts_the_clock_if_nothing_else_has() {
    let mut room = Room::new(Referee::new(Mlynek::default()), "60".parse().unwrap());
    assert!(!room.tick(at(500)));
    room.play_turn(First, "d2", at(1000)).unwrap();
    assert_eq!(faces(&room, 1010), [60, 50]);
}

#[test]
fn a_fallen_flag_ends_the_game_once() {
    let mut room = room(Chess::fide(), "60", "e4");
    assert!(!room.tick(at(69)) && room.tick(at(70)) && !room.tick(at(71)));
    assert_eq!(ending(room.referee()), Some((Some(First), "timeout")));
    assert_eq!((faces(&room, 99), room.clock().deadline()), ([50, 0], None));
}

#[test]
fn a_late_request_finds_the_game_lost_even_if_it_would_mate() {
    let before = room(Chess::fide(), "60", "f3 e5 g4");
    let requests: [fn(&mut Room<Chess>) -> bool; 4] = [
        |room| room.play_turn(Second, "Qh4#", at(80)).is_ok(),
        |room| room.resign(First, at(80)).is_ok(),
        |room| room.agree_draw(at(80)).is_ok(),
        |room| room.start_clock(at(80)).is_ok(),
    ];
    for request in requests {
        let mut room = before.clone();
        assert!(!request(&mut room));
        assert_eq!(ending(room.referee()), Some((Some(First), "timeout")));
    }
}

/// Law 6.9.
#[test]
fn a_flag_that_falls_against_a_bare_king_draws() {
    let rook = game(Chess::fide(), "4k3/8/8/8/8/8/8/4K2R w - - 0 1", "");
    let mut room = Room::new(rook, "5".parse().unwrap());
    room.start_clock(at(0)).unwrap();
    assert!(room.stop_clock(at(6)).is_err());
    assert_eq!(ending(room.referee()), Some((None, "timeout")));
}

#[test]
fn every_ending_stops_the_clock() {
    let mate = room(Chess::fide(), "60", "f3 e5 g4 Qh4#");
    assert_eq!(faces(&mate, 999), [40, 40]);

    let open = room(Chess::fide(), "60", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let mv = open.referee().read_move("Ng8").unwrap();
    let mut rooms = [(); 4].map(|()| open.clone());
    rooms[0].resign(First, at(75)).unwrap();
    rooms[1].time_out(First, at(75)).unwrap();
    rooms[2].agree_draw(at(75)).unwrap();
    rooms[3].claim_draw_with(Second, mv, at(75)).unwrap();
    for room in &rooms {
        assert_eq!(faces(room, 999), [20, 25]);
        assert_eq!(refusal(room, |room| room.start_clock(at(80))), "game-over");
    }
    assert_eq!(
        ending(rooms[0].referee()),
        Some((Some(Second), "resignation"))
    );
}

#[test]
fn an_undone_ending_lets_the_clock_go_on() {
    let mut room = room(Chess::fide(), "60", "e4");
    room.resign(Second, at(15)).unwrap();
    assert_eq!(room.undo(at(500)), Ok(Undone::Ending));
    assert_eq!(faces(&room, 501), [50, 54]);
    // The flag falls first, so that is what is undone.
    assert_eq!(room.undo(at(900)), Ok(Undone::Ending));
    assert_eq!(faces(&room, 901), [50, 59]);
}

#[test]
fn moves_from_before_the_room_do_not_count_on_its_clock() {
    let begun = game(Chess::fide(), "", "e4 e5 Nf3");
    let mut room = Room::new(begun, "2/60+1".parse().unwrap());
    room.start_clock(at(0)).unwrap();
    room.play_turn(Second, "Nc6", at(10)).unwrap();
    assert_eq!(faces(&room, 10), [60, 51]);
    for _ in 0..4 {
        room.undo(at(20)).unwrap();
        assert_eq!(faces(&room, 20), [60, 60]);
        assert_eq!(room.clock().turn(), room.referee().turn());
    }
    assert_eq!(refusal(&room, |room| room.undo(at(30))), "nothing-to-undo");
}

#[test]
fn a_time_in_the_wrong_unit_is_refused() {
    let room = room(Chess::fide(), "60", "e4 e5");
    for now in IN_WRONG_UNITS {
        let codes = [
            refusal(&room, |room| room.play_turn(First, "d4", now)),
            refusal(&room, |room| room.start_clock(now)),
            refusal(&room, |room| room.stop_clock(now)),
            refusal(&room, |room| room.resign(First, now)),
            refusal(&room, |room| room.offer(First, Offer::Draw, now)),
            refusal(&room, |room| room.undo(now)),
        ];
        assert_eq!(codes, ["bad-time"; 6]);
        let mut ticked = room.clone();
        assert!(!ticked.tick(now) && ticked == room);
    }
}
