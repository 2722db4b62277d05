//! The saved forms of a room, its clock and its time control.
//!
//! Each is written in the oldest version that holds all of it. A new version appends its fields.

mod clock;

use core::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Clock, Offer, Room, arbiter::Pause};
use crate::{
    Game, Player, Referee,
    referee::saved as plain,
    saved::{self, Added, First, Form, Versioned},
};
use clock::Extras;

/// Its clock was pressed only when the other player was to move.
const ALTERNATING: u64 = 2;
const REPEATED_TURNS: u64 = 3;
/// It is paused, or its clock has [`Extras`].
const ARBITRATED: u64 = 6;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Room", deny_unknown_fields)]
struct RoomForm<R, C> {
    version: u64,
    game: R,
    clock: C,
    draw_offer: Option<Player>,
    take_back_offer: Option<Player>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    alternating_moves: Option<usize>,
    #[serde(default, skip_serializing_if = "Added::is_absent")]
    pause: Added<Pause>,
}

impl<R, C> Form for RoomForm<R, C> {
    const VERSIONS: &[u64] = &[
        plain::PLAIN,
        ALTERNATING,
        REPEATED_TURNS,
        plain::WITH_BUDGET,
        plain::ABORTED,
        ARBITRATED,
    ];
}

/// The number of moves up to the last one that ended a turn and left the same player to move.
fn moves_to_last_repeated_turn<G: Game>(referee: &Referee<G>) -> usize {
    let turn = |index| referee.game().turn(&referee.positions()[index]);
    let repeats = |&index: &usize| turn(index) == turn(index + 1) && referee.ended_turn(index);
    let last = (0..referee.moves().len()).rfind(repeats);
    last.map_or(0, |index| index + 1)
}

/// Writes format version 2: `version`, `game` (as the [`Referee`] saves it), `clock`, `draw_offer`
/// and `take_back_offer`. Once a player has had two turns in a row it writes version 3, which adds
/// `alternating_moves`: how many of the first moves were timed under version 2. A room that is
/// paused, or whose clock needs that version, writes version 6, which also adds `pause`.
impl<G: Game> Serialize for Room<G>
where
    Referee<G>: Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let version = if self.pause.is_some() || Extras::of(&self.clock).is_some() {
            ARBITRATED
        } else if self.alternating_moves != moves_to_last_repeated_turn(&self.referee) {
            REPEATED_TURNS
        } else {
            ALTERNATING
        };
        let form = RoomForm {
            version,
            game: &self.referee,
            clock: &self.clock,
            draw_offer: self.offered_by(Offer::Draw),
            take_back_offer: self.offered_by(Offer::TakeBack),
            alternating_moves: (version != ALTERNATING).then_some(self.alternating_moves),
            pause: Added::new(version == ARBITRATED, self.pause),
        };
        form.serialize(serializer)
    }
}

/// Reads versions 2, 3 and 6, or a plain [`Referee`]'s save as a room without a time limit.
impl<'de, G: Game> Deserialize<'de> for Room<G>
where
    Referee<G>: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        saved::read_versioned(deserializer)
    }
}

impl<'de, G: Game> Versioned<'de> for Room<G>
where
    Referee<G>: Deserialize<'de>,
{
    const NAME: &'static str = "Room";
    #[rustfmt::skip]
    const KEYS: &'static [&'static str] = &[
        "version", "game", "clock", "draw_offer", "take_back_offer", "alternating_moves", "pause",
        "rules", "start", "moves", "ending", "budget", "tagged",
    ];

    fn length(first: &First) -> usize {
        match first {
            First::Version(ALTERNATING) => 5,
            First::Version(ARBITRATED) => 7,
            _ => 6,
        }
    }

    fn read<D: Deserializer<'de>>(first: First, whole: D) -> Result<Self, D::Error> {
        let is_plain = match &first {
            First::Version(version) => {
                [plain::PLAIN, plain::WITH_BUDGET, plain::ABORTED].contains(version)
            }
            First::Text(key) => plain::KEYS.contains(&key.as_str()) || key == "tagged",
        };
        if is_plain {
            return Referee::deserialize(whole).map(Self::from);
        }
        let form: RoomForm<_, _> = saved::read_form(first, whole)?;
        form.build().map_err(Error::custom)
    }
}

impl<G: Game> RoomForm<Referee<G>, Clock> {
    fn build(self) -> Result<Room<G>, &'static str> {
        let alternating_moves = match (self.version, self.alternating_moves, self.pause.value) {
            (ALTERNATING, None, None) => moves_to_last_repeated_turn(&self.game),
            (REPEATED_TURNS, Some(moves), None) | (ARBITRATED, Some(moves), _)
                if moves <= self.game.moves().len() =>
            {
                moves
            }
            _ => return Err("the keys of the room do not go with its version and its moves"),
        };
        let mut room = Room {
            referee: self.game,
            clock: self.clock,
            offers: [self.draw_offer, self.take_back_offer],
            alternating_moves,
            pause: self.pause.value,
        };
        if room.pause.is_some() && room.clock.is_running() {
            return Err("the clock of a paused game is running");
        }
        let (referee, clock) = (&room.referee, &room.clock);
        let presses = (0..referee.moves().len()).filter(|&index| room.pressed_clock(index));
        let players = presses.map(|index| referee.game().turn(&referee.positions()[index]));
        let timed = clock.history().rev().map(|turn| turn.player);
        if clock.turn() != referee.turn() || !players.rev().take(timed.len()).eq(timed) {
            return Err("the turns on the clock are not those of the game");
        }
        let asker = self.take_back_offer;
        if asker.is_some_and(|player| room.latest_turn_of(player).is_none()) {
            return Err("a take-back is asked for by a player who has not moved");
        }
        // A sharper draw test than the writer's may find the game over.
        room.settle_clock(Duration::ZERO);
        Ok(room)
    }
}
