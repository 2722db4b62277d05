//! Rooms, the game chosen at run time, and the examples that are built on them.

use crate::common;

use crate::peak_bytes;

mod any_game;
mod any_saving;
mod arbiter;
mod clock;
mod formats;
mod offers;
mod play;
mod protocol;
mod samples;
mod saving;
mod steps;
mod time_control;
mod timed;

use std::{fmt::Debug, time::Duration};

use plansza::{Notation, Player, Referee, Refusal, room::Room};

/// A day in 2026, in microseconds and nanoseconds for milliseconds, and milliseconds for seconds.
const IN_WRONG_UNITS: [Duration; 4] = [
    Duration::from_millis(1_790_000_000_000_000),
    Duration::from_millis(1_790_000_000_000_000_000),
    Duration::from_secs(1_790_000_000_000),
    Duration::MAX,
];

fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// A game from `position` (the usual start if it is empty), after `moves`.
pub fn game<G: Notation>(rules: G, position: &str, moves: &str) -> Referee<G> {
    let start = match position {
        "" => rules.start(),
        text => rules.read_position(text).unwrap(),
    };
    let mut referee = Referee::from_position(rules, start).unwrap();
    for mv in moves.split_whitespace() {
        referee.play_turn(mv).expect(mv);
    }
    referee
}

/// A room whose clock was started at 0, and in which each of `moves` took ten seconds.
fn room<G: Notation>(rules: G, control: &str, moves: &str) -> Room<G> {
    let mut room = Room::new(Referee::new(rules), control.parse().unwrap());
    room.start_clock(at(0)).unwrap();
    for (mv, count) in moves.split_whitespace().zip(1..) {
        let player = room.referee().turn();
        room.play_turn(player, mv, at(10 * count)).expect(mv);
    }
    room
}

/// The whole seconds on the two faces.
fn faces<G: Notation>(room: &Room<G>, now: u64) -> [u64; 2] {
    Player::ALL.map(|player| room.clock().remaining(player, at(now)).unwrap().as_secs())
}

fn ending<G: Notation>(referee: &Referee<G>) -> Option<(Option<Player>, &'static str)> {
    let outcome = referee.outcome()?;
    Some((outcome.winner(), outcome.code()))
}

/// The code with which a request is refused. It must change nothing.
fn refusal<G: Notation + Clone + PartialEq + Debug, T: Debug>(
    room: &Room<G>,
    request: impl FnOnce(&mut Room<G>) -> Result<T, Refusal<G::MoveError>>,
) -> &'static str {
    let mut asked = room.clone();
    let refusal = request(&mut asked).unwrap_err();
    assert_eq!(&asked, room);
    room.referee().refusal_code(&refusal)
}
