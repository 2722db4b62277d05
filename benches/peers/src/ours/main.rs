//! The worker that runs `plansza`, as a dependent crate would.

mod pgn;
mod search;
mod text;

use std::{hint::black_box, ops::ControlFlow, process::ExitCode};

use fastrand::Rng;
use peers::{
    perft::{self, Perft},
    playouts::{self, Playout},
    worker::{self, Job, Result, Timing, timed},
};
use plansza::{
    Chess, Game, Mlynek, MoveList, Notation,
    chess::{Position, syzygy::Tablebase, variants::VariantChess},
};

/// A rule set, used through the `Game` trait. With `PLAIN_LOOP`, children come from `generate`
/// and `play_unchecked`, and not from `for_each_child`.
struct Plansza<G, const PLAIN_LOOP: bool>(G);

impl<G: Notation, const PLAIN_LOOP: bool> Perft for Plansza<G, PLAIN_LOOP> {
    type Position = G::Position;

    fn read(&self, text: &str) -> Option<G::Position> {
        self.0.read_position(text).ok()
    }

    fn count(&self, position: &G::Position) -> u64 {
        self.0.count_moves(position) as u64
    }

    #[inline(always)]
    fn list(&self, position: &G::Position) -> u64 {
        let mut moves = MoveList::new();
        self.0.generate(position, &mut moves);
        black_box(&moves).len() as u64
    }

    #[inline(always)]
    fn sum_children(&self, position: &G::Position, mut f: impl FnMut(&G::Position) -> u64) -> u64 {
        let mut sum = 0;
        if PLAIN_LOOP {
            let mut moves = MoveList::new();
            self.0.generate(position, &mut moves);
            for &mv in &moves {
                let mut child = position.clone();
                self.0.play_unchecked(&mut child, mv);
                sum += f(&child);
            }
        } else {
            let _ = self.0.for_each_child(position, |_, child| {
                sum += f(child);
                ControlFlow::<()>::Continue(())
            });
        }
        sum
    }

    fn perft(&self, position: &G::Position, depth: u8) -> u64 {
        plansza::perft(&self.0, position, depth)
    }
}

impl<G: Notation> Playout for Plansza<G, false> {
    type Past = G::Position;

    fn play_out(&self, start: &G::Position, past: &mut Vec<G::Position>, rng: &mut Rng) -> u64 {
        let (mut position, mut moves) = (start.clone(), MoveList::new());
        while self.0.outcome(&position, past).is_none() {
            self.0.generate(&position, &mut moves);
            past.push(position.clone());
            self.0
                .play_unchecked(&mut position, moves[rng.usize(..moves.len())]);
        }
        past.len() as u64
    }
}

/// As many games as `playouts::run` plays, in one call.
fn play_out(game: &Chess, job: &Job) -> Result<Timing> {
    let start = game.read_position(&job.input)?;
    let timing = timed(|| {
        let seeds = 0..100 * u64::from(job.size);
        let playouts = Vec::from_iter(seeds.map(|seed| plansza::Playout::new(&start, seed)));
        let games = game.play_out(&playouts).unwrap_or_default();
        games.iter().map(|game| game.length() as u64).sum()
    });
    Ok(Timing {
        answer: 0,
        ..timing
    })
}

fn probe(job: &Job) -> Result<Timing> {
    let tables = Tablebase::open([&job.input])?;
    let read = |fen: &str| fen.parse().ok().filter(|it: &Position| !it.is_check());
    match job.workload.as_str() {
        "wdl" => peers::syzygy::run(job, read, |it| Some(tables.wdl(it).ok()? as i32)),
        _ => peers::syzygy::run(job, read, |it| tables.dtz(it).ok()),
    }
}

fn main() -> ExitCode {
    let chess = Plansza::<_, false>(Chess::casual());
    worker::main(
        |job| match (job.contender.as_str(), job.workload.as_str()) {
            ("chess", "count" | "count-singly" | "list" | "play") => perft::run(&chess, job),
            ("chess", "playouts") => playouts::run(&chess, job),
            ("chess-lanes", "playouts") => play_out(&chess.0, job),
            ("chess", "search") => peers::search::run::<search::Searched>(job),
            ("chess-loop", _) => perft::run(&Plansza::<_, true>(Chess::casual()), job),
            ("chess", "pgn-tokenize" | "pgn-play") => pgn::run(job),
            ("tablebase", _) => probe(job),
            ("chess", _) => peers::text::run(&chess, job, pgn::samples(job)?),
            ("mlynek", _) => perft::run(&Plansza::<_, false>(Mlynek::standard()), job),
            ("mlynek-loop", _) => perft::run(&Plansza::<_, true>(Mlynek::standard()), job),
            (name, _) => match name.parse() {
                Ok(variant) => perft::run(&Plansza::<_, true>(VariantChess::fide(variant)), job),
                Err(_) => job.unknown(),
            },
        },
    )
}
