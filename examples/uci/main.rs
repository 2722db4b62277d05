//! A small chess engine that speaks UCI, for any chess GUI.
//!
//! ```text
//! $ printf 'position startpos moves e2e4\ngo depth 6\n' | cargo run --release --example uci
//! ```

#[path = "../common/mod.rs"]
mod common;
mod evaluation;
mod limits;
mod search;
mod table;

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

use clap::Parser;
use common::Result;
use limits::Limits;
use plansza::chess::{Move, Position, Setup};
use search::Search;
use table::Table;

const DEFAULT_MEGABYTES: usize = 16;
const MOST_MEGABYTES: usize = 1024;

/// A chess engine that speaks UCI on standard input and output.
///
/// A bad command is named on standard error and skipped, and makes the final status 1.
#[derive(Parser)]
struct Arguments {}

fn main() -> ExitCode {
    let Arguments {} = common::arguments();
    common::exit(run())
}

fn run() -> Result<ExitCode> {
    let mut engine = Engine {
        line: vec![Position::start()],
        chess960: false,
        table: Arc::new(Mutex::new(Table::new(DEFAULT_MEGABYTES))),
        thinking: None,
    };
    let mut status = ExitCode::SUCCESS;
    for line in io::stdin().lines() {
        let line = line?;
        let words: Vec<_> = line.split_whitespace().collect();
        if words == ["quit"] {
            engine.stop()?;
            break;
        }
        match engine.obey(&words) {
            Err(error) if !error.is::<io::Error>() => {
                common::warn(format_args!("error: {error}"));
                status = ExitCode::FAILURE;
            }
            result => result?,
        }
    }
    engine.wait()?;
    Ok(status)
}

struct Engine {
    /// The positions of the game so far. There are none after a bad `position` command.
    line: Vec<Position>,
    chess960: bool,
    table: Arc<Mutex<Table>>,
    thinking: Option<Thinking>,
}

/// A search, on a thread of its own so that `stop` and `isready` are heard.
struct Thinking {
    thread: JoinHandle<io::Result<()>>,
    stop: Arc<AtomicBool>,
    is_endless: bool,
}

impl Engine {
    fn obey(&mut self, words: &[&str]) -> Result {
        match words {
            [] | ["debug", ..] => {}
            ["uci"] => writeln!(
                io::stdout(),
                "id name plansza\nid author the plansza developers\n\
                 option name Hash type spin default {DEFAULT_MEGABYTES} min 1 max {MOST_MEGABYTES}\n\
                 option name UCI_Chess960 type check default false\nuciok"
            )?,
            ["isready"] => writeln!(io::stdout(), "readyok")?,
            ["setoption", "name", name, "value", value] => self.set_option(name, value)?,
            ["ucinewgame"] => self.change_table(Table::clear)?,
            ["position", rest @ ..] => {
                // Better no move than one for the position before.
                self.line.clear();
                self.line = self.read_line(rest)?;
            }
            ["go", rest @ ..] => self.go(rest)?,
            ["stop"] => self.stop()?,
            _ => return Err(format!("unknown command {:?}", words.join(" ")).into()),
        }
        Ok(())
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result {
        match (name.to_lowercase().as_str(), value.parse(), value.parse()) {
            ("uci_chess960", Ok(is_on), _) => self.chess960 = is_on,
            ("hash", _, Ok(megabytes @ 1..=MOST_MEGABYTES)) => {
                self.change_table(|table| *table = Table::new(megabytes))?;
            }
            _ => return Err(format!("there is no option {name} with the value {value}").into()),
        }
        Ok(())
    }

    fn change_table(&mut self, change: impl FnOnce(&mut Table)) -> io::Result<()> {
        self.wait()?;
        change(&mut self.table.lock().expect("no search panics"));
        Ok(())
    }

    fn read_line(&self, words: &[&str]) -> Result<Vec<Position>> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        let mut setup: Setup = match parts.next() {
            Some(["startpos"]) => Position::start().into(),
            Some(["fen", fen @ ..]) if self.chess960 => Setup::from_xfen(&fen.join(" "))?,
            Some(["fen", fen @ ..]) => fen.join(" ").parse()?,
            _ => return Err("a position starts with startpos or fen".into()),
        };
        let chess960 = self.chess960 || setup.is_chess960();
        let mut position = setup.set_chess960(chess960).build()?;
        let mut line = vec![position];
        for text in parts.next().unwrap_or_default() {
            play(&mut position, text).map_err(|error| format!("{text}: {error}"))?;
            line.push(position);
        }
        Ok(line)
    }

    fn go(&mut self, words: &[&str]) -> Result {
        self.wait()?;
        let mut past = self.line.clone();
        let request = past.pop().ok_or("there is no position to search".into());
        let request = request.and_then(|root| Ok((root, Limits::read(words, &root)?)));
        let (root, limits) = match request {
            Ok(request) => request,
            // The GUI waits for an answer, whatever went wrong.
            Err(error) => return announce(None).map_err(Into::into).and(Err(error)),
        };
        let (stop, is_endless) = (Arc::new(AtomicBool::new(false)), limits.is_endless);
        let (table, stopped) = (Arc::clone(&self.table), Arc::clone(&stop));
        let thread = thread::spawn(move || {
            let mut table = table.lock().expect("no search panics");
            let best = Search::new(&mut table, past, &limits, &stopped).best_move(&root)?;
            while is_endless && !stopped.load(Ordering::Relaxed) {
                thread::park();
            }
            announce(best)
        });
        self.thinking = Some(Thinking {
            thread,
            stop,
            is_endless,
        });
        Ok(())
    }

    fn stop(&mut self) -> io::Result<()> {
        self.finish(|_| true)
    }

    /// Lets a search reach its limit, if it has one.
    fn wait(&mut self) -> io::Result<()> {
        self.finish(|thinking| thinking.is_endless)
    }

    fn finish(&mut self, must_stop: impl FnOnce(&Thinking) -> bool) -> io::Result<()> {
        let Some(thinking) = self.thinking.take() else {
            return Ok(());
        };
        thinking.stop.store(must_stop(&thinking), Ordering::Relaxed);
        thinking.thread.thread().unpark();
        thinking.thread.join().expect("no search panics")
    }
}

fn play(position: &mut Position, text: &str) -> Result {
    match Move::read_uci(text)? {
        Some(mv) => position.play(mv)?,
        None => *position = position.after_null_move().ok_or("the king is in check")?,
    }
    Ok(())
}

fn announce(best: Option<Move>) -> io::Result<()> {
    writeln!(io::stdout(), "bestmove {}", Move::write_uci(best))
}
