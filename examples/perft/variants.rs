//! A subcommand for each variant of chess.

use std::process::ExitCode;

use plansza::chess::variants::{Position, Variant, VariantChess};

use crate::{ChessJob, common::Result, count::Counter};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Chess with drops
    Crazyhouse(ChessJob),
    /// Chess in which captures explode
    Atomic(ChessJob),
    /// Chess with compulsory captures
    Antichess(ChessJob),
    /// Chess that a third check wins
    ThreeCheck(ChessJob),
    /// Chess that a king in the centre wins
    KingOfTheHill(ChessJob),
    /// 36 pawns against the usual army
    Horde(ChessJob),
    /// A race to the eighth rank
    RacingKings(ChessJob),
}

impl Command {
    pub fn run(&self, counter: &Counter) -> Result<ExitCode> {
        let (variant, job) = match self {
            Self::Crazyhouse(job) => (Variant::Crazyhouse, job),
            Self::Atomic(job) => (Variant::Atomic, job),
            Self::Antichess(job) => (Variant::Antichess, job),
            Self::ThreeCheck(job) => (Variant::ThreeCheck, job),
            Self::KingOfTheHill(job) => (Variant::KingOfTheHill, job),
            Self::Horde(job) => (Variant::Horde, job),
            Self::RacingKings(job) => (Variant::RacingKings, job),
        };
        job.run(
            counter,
            &VariantChess::fide(variant),
            |text, is_xfen| match is_xfen {
                true => Position::from_xfen(variant, text),
                false => Position::from_fen(variant, text),
            },
        )
    }
}
