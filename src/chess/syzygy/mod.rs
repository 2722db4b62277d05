//! Syzygy endgame tablebases: perfect play with up to seven pieces.
//!
//! ```no_run
//! use plansza::chess::syzygy::{Tablebase, Wdl};
//!
//! let tables = Tablebase::open(["syzygy"])?;
//! let position = "8/8/8/8/8/2k5/8/K6R w - - 0 1".parse()?;
//! assert_eq!(tables.wdl(&position)?, Wdl::Win);
//! println!("{:?}", tables.best_move(&position)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Ronald de Man designed the format, and made the first tables.

// `probe` searches what the files leave out. `table` finds a position's `part`, where `index` gives
// its place and `huffman` the number there. All bytes come through `pages`.

mod error;
mod huffman;
mod index;
mod material;
mod moves;
mod pages;
mod part;
#[cfg(feature = "search")]
mod play;
mod probe;
mod table;

pub use error::TablebaseError;
pub use moves::MoveValue;
pub use probe::Wdl;

use alloc::{collections::BTreeMap, string::ToString};
use core::fmt;
use std::{fs, path::Path, sync::OnceLock};

use material::Material;
use pages::{Pages, Source};
use table::{Metric, Table};

/// The tables in some folders. Threads can share one.
///
/// A file is opened when it is first needed, and only the pieces that a probe needs are read. At
/// most 16 MiB of those are kept, and at most 256 files are open at once.
pub struct Tablebase {
    files: BTreeMap<(Material, Metric), TableFile>,
    pages: Pages,
    max_pieces: usize,
}

struct TableFile {
    source: Source,
    table: OnceLock<Table>,
}

impl Tablebase {
    /// Finds the `.rtbw` and `.rtbz` files of these folders. Of two with one name, the first counts.
    ///
    /// # Errors
    ///
    /// A folder cannot be listed.
    pub fn open(
        folders: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Self, TablebaseError> {
        let mut files = BTreeMap::new();
        for folder in folders {
            let at_fault = |cause| TablebaseError::io(folder.as_ref(), cause);
            for entry in fs::read_dir(&folder).map_err(at_fault)? {
                let path = entry.map_err(at_fault)?.path();
                if let Some(key) = key_of(&path) {
                    let (source, table) = (Source::new(files.len(), path), OnceLock::new());
                    files.entry(key).or_insert(TableFile { source, table });
                }
            }
        }
        let sizes = files.keys().map(|(material, _)| material.men());
        Ok(Self {
            max_pieces: sizes.max().unwrap_or(0),
            files,
            pages: Pages::new(),
        })
    }

    /// The most pieces, kings included, that any of the tables has. It is 0 if none was found.
    pub fn max_pieces(&self) -> usize {
        self.max_pieces
    }

    /// A failure is not kept, since a download may yet be finished.
    fn table(
        &self,
        material: Material,
        metric: Metric,
    ) -> Result<(&Table, &Source), TablebaseError> {
        let Some(TableFile { source, table }) = self.files.get(&(material, metric)) else {
            let file = [&material.to_string(), ".", metric.extension()].concat();
            return Err(TablebaseError::Missing { file });
        };
        let table = match table.get() {
            Some(table) => table,
            None => {
                let read = Table::read(source, material, metric)?;
                table.get_or_init(|| read)
            }
        };
        Ok((table, source))
    }
}

fn key_of(path: &Path) -> Option<(Material, Metric)> {
    let is_named = |metric: &Metric| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case(metric.extension()))
    };
    let metric = [Metric::Wdl, Metric::Dtz].into_iter().find(is_named)?;
    Some((Material::from_name(path.file_stem()?.to_str()?)?, metric))
}

impl fmt::Debug for Tablebase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tablebase({} files)", self.files.len())
    }
}
