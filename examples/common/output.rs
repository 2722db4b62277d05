//! How every example writes a file: whole or not at all, through links, with the mode kept.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// A place to write to. Open it before the work, so that a bad path is found early.
pub enum Output {
    /// Takes the place of the old file once it is whole.
    File(AtomicWriteFile),
    /// A pipe or a device, which is written into and never replaced.
    Stream(File),
}

impl Output {
    /// Refuses a file that is read-only, or is `input` under any name.
    pub fn open(path: &Path, input: Option<&Path>) -> io::Result<Self> {
        match fs::metadata(path) {
            Ok(old) if old.is_file() && old.permissions().readonly() => {
                return Err(io::Error::other("the file is read-only"));
            }
            Ok(old) => {
                // Renaming would not ask whether we may write to the file itself.
                let file = File::options().write(true).open(path)?;
                if !old.is_file() {
                    return Ok(Self::Stream(file));
                }
                if let Some(input) = input.filter(|input| input.is_file())
                    && same_file::is_same_file(path, input)?
                {
                    return Err(io::Error::other("the output is the same file as the input"));
                }
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        AtomicWriteFile::open(file_behind_links(path)?).map(Self::File)
    }

    pub fn write(self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::File(mut file) => file.write_all(bytes).and_then(|()| file.commit()),
            Self::Stream(mut stream) => stream.write_all(bytes),
        }
    }
}

/// Unlike `canonicalize`, this finds a file that does not exist yet. The links must not loop.
fn file_behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path.set_file_name(target);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name.is_empty() || !path.to_string_lossy().ends_with(&*name) {
        return Err(ErrorKind::IsADirectory.into());
    }
    // The file has a name of this length just before it is renamed.
    path.with_file_name(format!(".{name}.XXXXXX"))
        .try_exists()?;
    Ok(path)
}
