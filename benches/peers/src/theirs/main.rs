//! The worker that runs other crates, and the Młynek baseline.

mod cozy;
mod gigachess;
#[cfg(not(target_family = "wasm"))]
mod laura;
mod pgn;
mod plain_mlynek;
mod shakmaty;
#[cfg(not(target_family = "wasm"))]
mod syzygy;
mod variants;

use std::process::ExitCode;

use peers::{perft, playouts, search, text, worker};

#[cfg(not(target_family = "wasm"))]
use crate::laura::Laura;
use crate::{cozy::Cozy, gigachess::Gigachess};

fn main() -> ExitCode {
    worker::main(
        |job| match (job.contender.as_str(), job.workload.as_str()) {
            ("cozy-chess", "count" | "list" | "play") => perft::run(&Cozy, job),
            ("cozy-chess", "playouts") => playouts::run(&Cozy, job),
            ("cozy-chess", "search") => search::run::<cozy::Searched>(job),
            ("cozy-chess", _) => text::run(&Cozy, job, pgn::samples(job)?),
            ("gigachess", "count" | "list" | "play") => perft::run(&Gigachess, job),
            ("gigachess", "playouts") => playouts::run(&Gigachess, job),
            ("gigachess", "search") => search::run::<gigachess::Searched>(job),
            ("gigachess", _) => text::run(&Gigachess, job, pgn::samples(job)?),
            #[cfg(not(target_family = "wasm"))]
            ("laura", _) => perft::run(&Laura, job),
            ("shakmaty", "count" | "list" | "play") => perft::run(&shakmaty::CHESS, job),
            ("shakmaty", "playouts") => playouts::run(&shakmaty::CHESS, job),
            ("shakmaty", "search") => search::run::<shakmaty::Searched>(job),
            ("shakmaty", _) => text::run(&shakmaty::CHESS, job, pgn::samples(job)?),
            ("plain-mlynek", "count" | "play") => perft::run(&plain_mlynek::PlainMlynek, job),
            ("listing-mlynek", "play") => perft::run(&plain_mlynek::ListingMlynek, job),
            ("pgn-reader", _) => pgn::run(job),
            #[cfg(not(target_family = "wasm"))]
            (_, "wdl" | "dtz") => syzygy::run(job),
            _ => variants::run(job),
        },
    )
}
