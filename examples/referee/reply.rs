//! Describing a room to the client.

use std::time::Duration;

use plansza::{
    AnyGame, Encode, Language, Notation, Player, Referee,
    room::{Offer, Room, TimeControl},
};
use serde::Serialize;
use serde_json::{Value, json};

use super::request::Refused;

#[derive(Serialize)]
struct Reply<'a> {
    position: String,
    turn: &'static str,
    legal: Vec<String>,
    record: Vec<String>,
    outcome: Option<Ending>,
    error: Option<Error>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paused: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offers: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    actions: Option<Vec<usize>>,
    saved: Saved<'a>,
}

#[derive(Serialize)]
struct Ending {
    winner: Option<&'static str>,
    reason: &'static str,
}

#[derive(Serialize)]
struct Error {
    code: &'static str,
    message: String,
    r#move: Option<usize>,
}

/// A game with no clock, offer or pause is saved in the format that every release reads.
#[derive(Serialize)]
#[serde(untagged)]
enum Saved<'a> {
    Plain(&'a Referee<AnyGame>),
    Room(&'a Room<AnyGame>),
}

pub fn is_timed(room: &Room<AnyGame>) -> bool {
    let has_limit = |player| *room.clock().control_of(player) != TimeControl::default();
    Player::ALL.into_iter().any(has_limit) || room.clock().first_move_limit().is_some()
}

pub fn write(
    room: &Room<AnyGame>,
    refused: Option<Refused>,
    now: Duration,
    language: Language,
    has_actions: bool,
) -> serde_json::Result<String> {
    let (referee, clock) = (room.referee(), room.clock());
    let (game, position, legal) = (referee.game(), referee.position(), referee.legal_moves());
    let code = |player| game.player_code(player);
    let [draw, take_back] = [Offer::Draw, Offer::TakeBack].map(|it| room.offered_by(it).map(code));
    let has_offers = draw.or(take_back).is_some();
    let millis = |time: Option<Duration>| time.map(|time| time.as_millis() as u64);
    let face = |player| (code(player), millis(clock.remaining(player, now)));
    let faces = Player::ALL.map(face).into_iter();
    let faces = faces.chain([("deadline", millis(clock.deadline()))]);
    let number = |&mv| game.encode_move(position, mv);
    serde_json::to_string(&Reply {
        position: game.write_position(position),
        turn: code(referee.turn()),
        legal: legal
            .iter()
            .map(|&mv| game.write_move(position, mv))
            .collect(),
        record: referee.record(language),
        outcome: referee.outcome().map(|outcome| Ending {
            winner: outcome.winner().map(code),
            reason: outcome.code(),
        }),
        error: refused.map(|(refusal, index)| Error {
            code: referee.refusal_code(&refusal),
            message: referee.explain(&refusal, language),
            r#move: index,
        }),
        clock: is_timed(room).then(|| faces.collect()),
        paused: room.is_paused().then_some(true),
        offers: has_offers.then(|| json!({"draw": draw, "take_back": take_back})),
        actions: has_actions.then(|| legal.iter().filter_map(number).collect()),
        saved: if is_timed(room) || has_offers || room.is_paused() {
            Saved::Room(room)
        } else {
            Saved::Plain(referee)
        },
    })
}
