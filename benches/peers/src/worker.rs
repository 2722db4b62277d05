//! The command line of a worker: `CONTENDER WORKLOAD SIZE INPUT` prints a [`Timing`].

use std::{hint::black_box, process::ExitCode};

use crate::host;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub struct Job {
    pub contender: String,
    pub workload: String,
    /// A depth, or a number of repeats.
    pub size: u8,
    /// A position, or the path of a PGN file.
    pub input: String,
}

impl Job {
    pub fn unknown<T>(&self) -> Result<T> {
        Err(format!("{} has no workload {}", self.contender, self.workload).into())
    }
}

pub struct Timing {
    /// The leaves, plies, searches, texts or games done.
    pub items: u64,
    /// What every contender must agree on.
    pub answer: i64,
    /// Process CPU time.
    pub seconds: f64,
}

/// Times work whose answer is the number of its items.
pub fn timed(work: impl FnOnce() -> u64) -> Timing {
    let start = host::cpu_seconds();
    let items = black_box(work());
    let seconds = host::cpu_seconds() - start;
    Timing {
        items,
        answer: items as i64,
        seconds,
    }
}

pub fn main(run: impl FnOnce(&Job) -> Result<Timing>) -> ExitCode {
    match job().and_then(|job| run(&job)) {
        Ok(Timing {
            items,
            answer,
            seconds,
        }) => {
            host::print(&format!("{items} {answer} {seconds:.6}"));
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn job() -> Result<Job> {
    let [contender, workload, size, input] = host::arguments()
        .try_into()
        .map_err(|_| "usage: CONTENDER WORKLOAD SIZE INPUT")?;
    Ok(Job {
        contender,
        workload,
        size: size.parse()?,
        input,
    })
}
