//! Saved games on disk.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use plansza::{AnyGame, Referee};
use serde::Serialize;
use tempfile::NamedTempFile;

use super::common;

/// Writes beside the file and renames, so that a failure leaves an earlier save whole.
pub fn save(game: &impl Serialize, path: &Path) -> io::Result<()> {
    // A link should go on pointing at the save.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let earlier = fs::metadata(&path).ok();
    if earlier
        .as_ref()
        .is_some_and(|earlier| !earlier.is_file() || earlier.permissions().readonly())
    {
        return Err(io::Error::other("not a file that may be written"));
    }
    let json = serde_json::to_string(game)? + "\n";
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.write_all(json.as_bytes())?;
    if let Some(earlier) = earlier {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// Loads a save of any game, or only of the one that is named.
pub fn load(path: &Path, game: Option<&str>) -> common::Result<Referee<AnyGame>> {
    let referee: Referee<AnyGame> = serde_json::from_str(&common::read_text(path)?)?;
    match (referee.game().name(), game) {
        (found, Some(game)) if found != game => Err(format!("this is {found}, not {game}").into()),
        _ => Ok(referee),
    }
}
