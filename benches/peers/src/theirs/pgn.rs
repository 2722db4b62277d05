//! pgn-reader, which plays its moves with shakmaty.

use std::{fs, hint::black_box, ops::ControlFlow};

use peers::{
    text::{MAX_SAMPLES, Text},
    worker::{Job, Result, Timing, timed},
};
use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::{Chess, Position};

use crate::shakmaty::Shakmaty;

/// Calls `on_move` for each mainline move, from the standard start position.
struct Mainline<F>(F);

impl<F: FnMut(&mut Chess, SanPlus) -> bool> Visitor for Mainline<F> {
    type Tags = ();
    type Movetext = Chess;
    type Output = bool;

    fn begin_tags(&mut self) -> ControlFlow<bool> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<bool, Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, san: SanPlus) -> ControlFlow<bool> {
        if (self.0)(position, san) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(false)
        }
    }

    fn end_game(&mut self, position: Chess) -> bool {
        black_box(position);
        true
    }
}

/// Returns the number of games in which `on_move` accepted every move.
fn read_games(pgn: &[u8], on_move: impl FnMut(&mut Chess, SanPlus) -> bool) -> u64 {
    let mut visitor = Mainline(on_move);
    let mut reader = Reader::new(pgn);
    let games = reader.read_games(&mut visitor);
    games.filter(|game| matches!(game, Ok(true))).count() as u64
}

fn play(position: &mut Chess, san: SanPlus) -> bool {
    let mv = san.san.to_move(position);
    mv.map(|mv| position.play_unchecked(mv)).is_ok()
}

/// Counts games.
pub fn run(job: &Job) -> Result<Timing> {
    let pgn = fs::read(&job.input)?;
    let pass: fn(&[u8]) -> u64 = match job.workload.as_str() {
        "pgn-tokenize" => |pgn| {
            read_games(pgn, |_, san| {
                black_box(san);
                true
            })
        },
        "pgn-play" => |pgn| read_games(pgn, play),
        _ => return job.unknown(),
    };
    Ok(timed(|| (0..job.size).map(|_| pass(black_box(&pgn))).sum()))
}

/// The file's first moves, each as a FEN and the SAN played there.
pub fn samples(job: &Job) -> Result<Vec<(String, String)>> {
    let mut samples = Vec::new();
    read_games(&fs::read(&job.input)?, |position, san| {
        let mut fen = String::new();
        Shakmaty::write_fen(position, &mut fen);
        let legal = play(position, san);
        if legal && samples.len() < MAX_SAMPLES {
            samples.push((fen, san.to_string()));
        }
        legal
    });
    Ok(samples)
}
