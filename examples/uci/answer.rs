//! Answering one `go` command with the library's search.

use std::{
    io::{self, Write},
    ops::ControlFlow::{Break, Continue},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::Instant,
};

use plansza::{
    Chess, Game, Referee,
    chess::{Move, Position},
    search::{Choice, Memory, Proof, Score, Search},
};

use crate::go::Go;

/// What a `go` command asks.
pub struct Question {
    pub root: Position,
    pub past: Vec<Position>,
    pub go: Go,
    pub search: Search<'static>,
    pub memory: Arc<Mutex<Memory>>,
}

impl Question {
    /// The game since its last null move.
    fn game(&self) -> Option<Referee<Chess>> {
        let (mut start, mut moves) = (self.root, Vec::new());
        for earlier in self.past.iter().rev() {
            let found = Chess::fide().for_each_child(earlier, |mv, child| {
                if *child == start {
                    Break(mv)
                } else {
                    Continue(())
                }
            });
            let Break(mv) = found else { break };
            moves.push(mv);
            start = *earlier;
        }
        Referee::from_record(Chess::fide(), start, moves.into_iter().rev(), None).ok()
    }

    /// Prints what it finds on the way.
    pub fn best_move(&self, stop: &AtomicBool) -> io::Result<Option<Move>> {
        let (go, started) = (&self.go, Instant::now());
        let must_stop = || stop.load(Ordering::Relaxed) || started.elapsed() >= go.time;
        let search = self
            .search
            .with_depth(go.depth)
            .with_nodes(go.nodes)
            .with_stop(&must_stop);

        if let Some(plies) = go.mate_plies
            && let Some(puzzle) = self.game()
            && let Proof::Win(win) = search.prove(&puzzle, plies)
            && go.moves.contains(&win.line[0])
        {
            let depth = format!("depth {}", win.plies);
            report(&depth, Score::WinIn(win.plies), &win.line, started)?;
            return Ok(Some(win.line[0]));
        }

        let mut printed = Ok(());
        let print = |choice: &Choice<Move>| {
            let effort = format!("depth {} nodes {}", choice.depth(), choice.nodes());
            if printed.is_ok() {
                printed = report(&effort, choice.score(), choice.line(), started);
                stop.fetch_or(printed.is_err(), Ordering::Relaxed);
            }
        };
        let memory = &mut self.memory.lock().expect("no search panics");
        // These rules find every draw that can be claimed, and sooner than `fide` does.
        let choice = search.analyse(
            &Chess::casual(),
            &self.root,
            &self.past,
            &go.moves,
            memory,
            print,
        );
        printed.map(|()| choice.ok().flatten().map(|choice| choice.best_move()))
    }
}

fn report(effort: &str, score: Score, line: &[Move], started: Instant) -> io::Result<()> {
    let score = match score {
        Score::Estimate(centipawns) => format!("cp {centipawns}"),
        Score::WinIn(plies) => format!("mate {}", plies.div_ceil(2)),
        Score::LossIn(plies) => format!("mate -{}", plies.div_ceil(2)),
    };
    let line = Vec::from_iter(line.iter().map(Move::to_string)).join(" ");
    let time = started.elapsed().as_millis();
    writeln!(
        io::stdout(),
        "info {effort} score {score} time {time} pv {line}"
    )
}
