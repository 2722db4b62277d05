//! Rooms of any game: random requests at random times, and whatever loads as a save.
//!
//! The input is offered as JSON and as postcard, and is then a time control's line and requests.

#![no_main]

use std::time::Duration;

use libfuzzer_sys::fuzz_target;
use plansza::{
    AnyGame, Budget, Player, Referee,
    room::{Clock, Offer, Room, TimeControl},
};
use plansza_fuzz::{Choices, saving};

const CONTROLS: [&str; 7] = ["5/move", "-", "60+1", "0+2", "2/30:1/5d3", "*20", "1/9:?"];

fuzz_target!(|data: &[u8]| {
    let loaded = [
        serde_json::from_slice(data).ok(),
        postcard::from_bytes(data).ok(),
    ];
    for room in loaded.into_iter().flatten() {
        serve(
            room,
            &mut Choices::new(&data[data.len().saturating_sub(40)..]),
        );
    }

    let mut choices = Choices::new(data);
    let control: TimeControl = match choices.line().parse() {
        Ok(control) => control,
        Err(_) => choices.one_of(&CONTROLS).parse().unwrap(),
    };
    assert_eq!(control.to_string().parse().as_ref(), Ok(&control));
    let game = AnyGame::new(choices.one_of(AnyGame::NAMES), None).unwrap();
    let game = AnyGame::new(game.name(), choices.one_of(game.rule_sets())).unwrap();
    serve(Room::new(Referee::new(game), control), &mut choices);
});

fn serve(mut room: Room<AnyGame>, choices: &mut Choices<'_>) {
    room.set_budget(Budget::new(10));
    let mut now = Duration::ZERO;
    while !choices.is_empty() {
        now = match choices.byte() {
            255 => Duration::MAX,
            252 => Clock::MAX_NOW,
            254 => Duration::ZERO,
            253 => room.clock().deadline().unwrap_or(now),
            step => now.saturating_add(Duration::from_micros(u64::from(step).pow(3))),
        };
        room.tick(now);
        let before = room.clone();
        assert!(ask(&mut room, choices, now) || room == before);
        is_sound(&room, now);
    }
    saving::reads_back(&room);
}

/// Makes one request, and says whether it was granted.
fn ask(room: &mut Room<AnyGame>, choices: &mut Choices<'_>, now: Duration) -> bool {
    let byte = choices.byte();
    let player = Player::ALL[usize::from(byte % 2)];
    let offer = [Offer::Draw, Offer::TakeBack][usize::from(byte / 2 % 2)];
    let moves = room.referee().legal_moves();
    let mv = moves.get(choices.below(moves.len().max(1))).copied();
    let answer = match (byte / 4, mv) {
        (0, _) => room.resign(player, now),
        (1, _) => room.time_out(player, now),
        (2, _) => room.agree_draw(now),
        (3, _) => room.claim_draw(player, now).map(drop),
        (4, _) => room.start_clock(now),
        (5, _) => room.stop_clock(now),
        (6, _) => room.decline(player, offer, now),
        (7..10, _) => room.offer(player, offer, now),
        (10..13, _) => room.accept(player, offer, now),
        (13..16, _) | (_, None) => room.undo(now).map(drop),
        (16, Some(mv)) => room.claim_draw_with(player, mv, now).map(drop),
        (17, _) => room.play_turn(player, choices.line(), now),
        (18, _) => room.abort(now),
        (19, _) => room.pause(now),
        (20..23, _) => room.resume(now),
        (23, _) => room.add_time(player, time(choices), now),
        (24, _) => room.take_time(player, time(choices), now),
        (25, _) => room.set_time_control(player, choices.one_of(&CONTROLS).parse().unwrap(), now),
        (26, _) => room.set_increment_first(),
        (27, _) => room.set_free_first_moves(time(choices)),
        (28..32, Some(mv)) => room.with_lag(time(choices), now, |room| room.play(player, mv, now)),
        (_, Some(mv)) => room.play(room.referee().turn(), mv, now),
    };
    answer.is_ok()
}

fn time(choices: &mut Choices<'_>) -> Duration {
    match choices.byte() {
        255 => Duration::MAX,
        254 => Duration::from_secs(4_000_000_000),
        step => Duration::from_micros(u64::from(step).pow(3)),
    }
}

fn is_sound(room: &Room<AnyGame>, now: Duration) {
    let (referee, clock) = (room.referee(), room.clock());
    assert_eq!(clock.turn(), referee.turn());
    assert!(clock.history().len() <= referee.moves().len());
    assert!(!room.is_paused() || !clock.is_running());
    if referee.is_over() {
        assert!(!clock.is_running() && !room.is_paused());
        assert_eq!(
            room.offered_by(Offer::Draw)
                .or(room.offered_by(Offer::TakeBack)),
            None
        );
    }
    if clock.has_flag_fallen(now) && clock.first_move_limit().is_none() {
        assert_eq!(clock.remaining(clock.turn(), now), Some(Duration::ZERO));
    }
}
