//! shakmaty's variants, each through its own type.

use std::marker::PhantomData;

use peers::{
    perft,
    worker::{Job, Result, Timing},
};
use shakmaty::variant::{
    Antichess, Atomic, Crazyhouse, Horde, KingOfTheHill, RacingKings, ThreeCheck,
};

use crate::shakmaty::Shakmaty;

pub fn run(job: &Job) -> Result<Timing> {
    match job.contender.as_str() {
        "crazyhouse" => perft::run(&Shakmaty::<Crazyhouse>(PhantomData), job),
        "atomic" => perft::run(&Shakmaty::<Atomic>(PhantomData), job),
        "antichess" => perft::run(&Shakmaty::<Antichess>(PhantomData), job),
        "three-check" => perft::run(&Shakmaty::<ThreeCheck>(PhantomData), job),
        "king-of-the-hill" => perft::run(&Shakmaty::<KingOfTheHill>(PhantomData), job),
        "horde" => perft::run(&Shakmaty::<Horde>(PhantomData), job),
        "racing-kings" => perft::run(&Shakmaty::<RacingKings>(PhantomData), job),
        _ => job.unknown(),
    }
}
