//! `plansza._native`, which the Python package is built on. It translates, and holds no rule.

mod arguments;
mod arrays;
mod chess;
mod envs;
mod errors;
mod input;
mod interrupt;
mod opponent;
mod records;
mod referee;
mod solver;

#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::{
        chess::{
            Board, Book, Engine, LegalMoves, Move, PgnReader, Piece, SquareSet, Tablebase, Tree,
            uci_variant, zobrist_hash,
        },
        envs::{Batch, play_out},
        records::RecordReader,
        referee::Referee,
        solver::{Table, solve},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
