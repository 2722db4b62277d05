//! Saved games on disk.

use std::{io, path::Path};

use plansza::{AnyGame, Morris, room::Room};
use serde::{Deserialize, Serialize};

use super::common::{self, output::Output};

/// A failure leaves an earlier save whole. The solver's `table` is never written over.
pub fn save(game: &impl Serialize, path: &Path, table: Option<&Path>) -> io::Result<()> {
    // A pipe that nobody reads would hold up the game for ever.
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("this is not a regular file"));
    }
    let json = serde_json::to_string(game)? + "\n";
    Output::open(path, table)?.write(json.as_bytes())
}

/// Loads a save, or a reply of the `referee` example: of any game, or only of the one that is named.
/// `morris` opens a game of `mlynek` too.
pub fn load(path: &Path, game: Option<&str>) -> common::Result<Room<AnyGame>> {
    #[derive(Deserialize)]
    struct Reply {
        saved: Option<Room<AnyGame>>,
    }
    let text = common::read_text(path)?;
    let reply: Reply = serde_json::from_str(&text)?;
    let room = reply
        .saved
        .map_or_else(|| serde_json::from_str(&text), Ok)?;
    match (room.referee().game().name(), game) {
        ("mlynek", Some("morris")) => Ok((&Room::<Morris>::try_from(&room)?).into()),
        (found, Some(game)) if found != game => Err(format!("this is {found}, not {game}").into()),
        _ => Ok(room),
    }
}
