//! Saved games on disk.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use serde::{Serialize, de::DeserializeOwned};
use tempfile::NamedTempFile;

/// Room for a game of the greatest length.
const MAX_FILE_BYTES: u64 = 16 << 20;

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

pub fn load<T: DeserializeOwned>(path: &Path) -> io::Result<T> {
    let mut json = Vec::new();
    File::open(path)?
        .take(MAX_FILE_BYTES + 1)
        .read_to_end(&mut json)?;
    if json.len() as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other("too large to be a saved game"));
    }
    Ok(serde_json::from_slice(&json)?)
}
