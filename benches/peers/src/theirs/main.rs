//! The worker that runs other crates, and the Młynek baseline.

mod cozy;
mod gigachess;
mod laura;
mod pgn;
mod plain_mlynek;
mod shakmaty;

use std::process::ExitCode;

use peers::{perft, playouts, search, text, worker};

use crate::{cozy::Cozy, gigachess::Gigachess, laura::Laura, shakmaty::Shakmaty};

fn main() -> ExitCode {
    worker::main(
        |job| match (job.contender.as_str(), job.workload.as_str()) {
            ("cozy-chess", "count" | "list" | "play") => perft::run(&Cozy, job),
            ("cozy-chess", "playouts") => playouts::run(&Cozy, job),
            ("cozy-chess", "search") => search::run::<cozy::Searched>(job),
            ("cozy-chess", _) => text::run(&Cozy, job, pgn::samples(job)?),
            ("gigachess", "count" | "list" | "play") => perft::run(&Gigachess, job),
            ("gigachess", _) => text::run(&Gigachess, job, pgn::samples(job)?),
            ("laura", _) => perft::run(&Laura, job),
            ("shakmaty", "count" | "list" | "play") => perft::run(&Shakmaty, job),
            ("shakmaty", "playouts") => playouts::run(&Shakmaty, job),
            ("shakmaty", "search") => search::run::<shakmaty::Searched>(job),
            ("shakmaty", _) => text::run(&Shakmaty, job, pgn::samples(job)?),
            ("plain-mlynek", "count" | "play") => perft::run(&plain_mlynek::PlainMlynek, job),
            ("pgn-reader", _) => pgn::run(job),
            _ => job.unknown(),
        },
    )
}
