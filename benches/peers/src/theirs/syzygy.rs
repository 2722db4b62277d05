//! shakmaty-syzygy, reading its files or mapping them into memory.

use peers::{
    syzygy,
    worker::{Job, Result, Timing},
};
use shakmaty::{CastlingMode, Chess, Position, fen::Fen};
use shakmaty_syzygy::Tablebase;

pub fn run(job: &Job) -> Result<Timing> {
    let mut tables = match job.contender.as_str() {
        "shakmaty-syzygy" => Tablebase::<Chess>::new(),
        // SAFETY: nothing changes the files while they are timed.
        _ => unsafe { Tablebase::with_mmap_filesystem() },
    };
    tables.add_directory(&job.input)?;
    let read = |fen: &str| {
        let position = fen
            .parse::<Fen>()
            .ok()?
            .into_position(CastlingMode::Standard);
        position.ok().filter(|it: &Chess| !it.is_check())
    };
    match job.workload.as_str() {
        "wdl" => syzygy::run(job, read, |it| {
            Some(tables.probe_wdl_after_zeroing(it).ok()? as i32)
        }),
        _ => syzygy::run(job, read, |it| {
            Some(tables.probe_dtz(it).ok()?.ignore_rounding().0)
        }),
    }
}
