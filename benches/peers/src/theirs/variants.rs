//! shakmaty's variants, each through its own type.

use std::{hint::black_box, marker::PhantomData};

use peers::{
    perft::{self, Perft},
    worker::{Job, Result, Timing},
};
use shakmaty::{
    CastlingMode, FromSetup, Position,
    fen::Fen,
    variant::{Antichess, Atomic, Crazyhouse, Horde, KingOfTheHill, RacingKings, ThreeCheck},
};

struct Variant<P>(PhantomData<P>);

impl<P: Position + FromSetup + Clone> Perft for Variant<P> {
    type Position = P;

    fn read(&self, fen: &str) -> Option<P> {
        let fen = Fen::from_ascii(fen.as_bytes()).ok()?;
        fen.into_position(CastlingMode::Standard).ok()
    }

    fn count(&self, position: &P) -> u64 {
        position.legal_moves().len() as u64
    }

    #[inline(always)]
    fn list(&self, position: &P) -> u64 {
        black_box(&position.legal_moves()).len() as u64
    }

    #[inline(always)]
    fn sum_children(&self, position: &P, mut f: impl FnMut(&P) -> u64) -> u64 {
        let mut sum = 0;
        for &mv in &position.legal_moves() {
            let mut child = position.clone();
            child.play_unchecked(mv);
            sum += f(&child);
        }
        sum
    }

    fn perft(&self, position: &P, depth: u8) -> u64 {
        shakmaty::perft(position, depth.into())
    }
}

pub fn run(job: &Job) -> Result<Timing> {
    match job.contender.as_str() {
        "crazyhouse" => perft::run(&Variant::<Crazyhouse>(PhantomData), job),
        "atomic" => perft::run(&Variant::<Atomic>(PhantomData), job),
        "antichess" => perft::run(&Variant::<Antichess>(PhantomData), job),
        "three-check" => perft::run(&Variant::<ThreeCheck>(PhantomData), job),
        "king-of-the-hill" => perft::run(&Variant::<KingOfTheHill>(PhantomData), job),
        "horde" => perft::run(&Variant::<Horde>(PhantomData), job),
        "racing-kings" => perft::run(&Variant::<RacingKings>(PhantomData), job),
        _ => job.unknown(),
    }
}
