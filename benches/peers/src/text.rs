//! Reading and writing FEN and SAN, and counting moves, over the positions of a PGN file.

use std::hint::black_box;

use crate::{
    perft::Perft,
    worker::{Job, Result, Timing, timed},
};

/// Few enough that the samples stay in cache, too many for the branch predictor to learn.
pub const MAX_SAMPLES: usize = 20_000;

pub trait Text: Perft {
    type Move: Copy;

    /// The number of legal moves in all of these unrelated positions.
    fn count_all(&self, positions: &[Self::Position]) -> u64 {
        positions.iter().map(|position| self.count(position)).sum()
    }

    fn write_fen(position: &Self::Position, out: &mut String);

    /// Parses SAN and resolves it to a legal move.
    fn read_san(position: &Self::Position, san: &str) -> Option<Self::Move>;

    /// Writes SAN, including the check or mate suffix.
    fn write_san(position: &Self::Position, mv: Self::Move, out: &mut String);
}

struct Sample<R: Text> {
    fen: String,
    san: String,
    position: R::Position,
    mv: R::Move,
}

/// Counts texts. `moves` holds each move's SAN after the FEN that it is played in.
pub fn run<R: Text>(rules: &R, job: &Job, moves: Vec<(String, String)>) -> Result<Timing> {
    let mut samples = Vec::new();
    for (fen, san) in moves {
        let position = rules
            .read(&fen)
            .ok_or_else(|| format!("{fen} was refused"))?;
        let mv =
            R::read_san(&position, &san).ok_or_else(|| format!("{san} in {fen} was refused"))?;
        samples.push(Sample {
            fen,
            san,
            position,
            mv,
        });
    }
    if job.workload.starts_with("positions") {
        let positions: Vec<_> = samples.into_iter().map(|sample| sample.position).collect();
        return Ok(count(rules, job, &positions));
    }
    let step: fn(&R, &Sample<R>, &mut String) = match job.workload.as_str() {
        "fen-read" => |rules, sample, _| _ = black_box(&rules.read(&sample.fen)),
        "fen-write" => |_, sample, out| R::write_fen(&sample.position, out),
        "san-read" => |_, sample, _| _ = black_box(R::read_san(&sample.position, &sample.san)),
        "san-write" => |_, sample, out| R::write_san(&sample.position, sample.mv, out),
        _ => return job.unknown(),
    };
    let mut out = String::with_capacity(128);
    Ok(timed(|| {
        for _ in 0..job.size {
            for sample in &samples {
                out.clear();
                step(rules, sample, &mut out);
                black_box(&out);
            }
        }
        u64::from(job.size) * samples.len() as u64
    }))
}

/// Counts positions, and answers with the number of their moves.
fn count<R: Text>(rules: &R, job: &Job, positions: &[R::Position]) -> Timing {
    let pass = |_| match job.workload.as_str() {
        "positions-singly" => black_box(positions).iter().map(|it| rules.count(it)).sum(),
        _ => rules.count_all(black_box(positions)),
    };
    Timing {
        items: u64::from(job.size) * positions.len() as u64,
        ..timed(|| (0..job.size).map(pass).sum())
    }
}
