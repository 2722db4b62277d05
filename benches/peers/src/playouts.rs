//! Random games to their end, with every draw rule on.

use fastrand::Rng;

use crate::{
    perft::Perft,
    worker::{Job, Result, Timing, timed},
};

pub trait Playout: Perft {
    /// What is kept of each earlier position, for the repetition rule.
    type Past;

    /// Plays one game and returns its plies. `past` starts empty.
    fn play_out(&self, start: &Self::Position, past: &mut Vec<Self::Past>, rng: &mut Rng) -> u64;
}

/// Plays `size` hundred games, and counts plies.
///
/// Crates order their moves differently, so the games differ and there is no answer to compare.
pub fn run<R: Playout>(rules: &R, job: &Job) -> Result<Timing> {
    let start = rules.read(&job.input).ok_or("the position was refused")?;
    let (mut past, mut rng) = (Vec::with_capacity(2_000), Rng::with_seed(960));
    let game = |_| {
        past.clear();
        rules.play_out(&start, &mut past, &mut rng)
    };
    let timing = timed(|| (0..100 * u32::from(job.size)).map(game).sum());
    Ok(Timing {
        answer: 0,
        ..timing
    })
}

/// The repetition and move-limit rules as a user adds them to a crate that has neither.
#[inline]
pub fn is_drawn_by_record(key: u64, past: &[u64], halfmove_clock: usize) -> bool {
    let recent = past.iter().rev().take(halfmove_clock).skip(1).step_by(2);
    halfmove_clock >= 100 || recent.filter(|&&earlier| earlier == key).count() >= 2
}
