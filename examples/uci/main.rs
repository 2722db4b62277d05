//! A small chess engine that speaks UCI, for any chess GUI.
//!
//! ```text
//! $ printf 'position startpos moves e2e4\ngo depth 6\n' | cargo run --release --example uci
//! ```

mod answer;
#[path = "../common/mod.rs"]
mod common;
mod go;
mod thinking;

use std::{
    io::{self, BufReader, Read, Write},
    process::ExitCode,
    sync::{Arc, Mutex},
};

use answer::Question;
use clap::Parser;
use common::Result;
use encoding_rs_io::DecodeReaderBytes;
use go::Go;
use plansza::{
    chess::{Move, Position, Setup},
    search::{Memory, Search},
};
use thinking::Thinking;

const COMMANDS: [&str; 11] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
];
/// Ten times the moves of the longest game.
const MAX_LINE_BYTES: usize = 1 << 20;
const DEFAULT_MEGABYTES: usize = 16;
const MOST_MEGABYTES: usize = 1024;

/// A chess engine that speaks UCI on standard input and output.
///
/// Unknown words are skipped. A bad command is named on standard error, and makes the final
/// status 1.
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
        megabytes: DEFAULT_MEGABYTES,
        search: Search::default(),
        memory: Arc::default(),
        thinking: Thinking::default(),
    };
    let mut input = BufReader::new(LineFeeds(DecodeReaderBytes::new(io::stdin().lock())));
    let mut status = ExitCode::SUCCESS;
    while let Some(line) = common::read_line(&mut input, MAX_LINE_BYTES)? {
        // A byte that is not UTF-8 only makes its word an unknown one.
        let text = String::from_utf8_lossy(&line);
        let words = Vec::from_iter(text.split_whitespace());
        let command = words.iter().position(|word| COMMANDS.contains(word));
        let done = match words[command.unwrap_or(0)..] {
            _ if line.len() > MAX_LINE_BYTES => {
                engine.line.clear();
                Err(format!("the line is longer than {MAX_LINE_BYTES} bytes").into())
            }
            [] => Ok(()),
            ["quit", ..] => {
                engine.thinking.stop()?;
                break;
            }
            [command, ref rest @ ..] => engine.obey(command, rest),
        };
        match done {
            Err(error) if !error.is::<io::Error>() => {
                common::warn(format_args!("error: {error}"));
                status = ExitCode::FAILURE;
            }
            done => done?,
        }
    }
    engine.thinking.wait()?;
    Ok(status)
}

/// Turns carriage returns into line feeds, since the protocol lets either end a command.
struct LineFeeds<R>(R);

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(bytes)?;
        for byte in bytes[..length].iter_mut().filter(|byte| **byte == b'\r') {
            *byte = b'\n';
        }
        Ok(length)
    }
}

struct Engine {
    /// The positions of the game so far. There are none after a bad `position` command.
    line: Vec<Position>,
    chess960: bool,
    megabytes: usize,
    search: Search<'static>,
    memory: Arc<Mutex<Memory>>,
    thinking: Thinking,
}

impl Engine {
    /// No command waits for a search to reach its limit, so the next one is always heard.
    fn obey(&mut self, command: &str, words: &[&str]) -> Result {
        match command {
            "debug" | "register" => {}
            "uci" => writeln!(
                io::stdout(),
                "id name plansza\nid author the plansza developers\n\
                 option name Hash type spin default {DEFAULT_MEGABYTES} min 1 max {MOST_MEGABYTES}\n\
                 option name Level type spin default 10 min 1 max 10\n\
                 option name UCI_Chess960 type check default false\nuciok"
            )?,
            "isready" => writeln!(io::stdout(), "readyok")?,
            "setoption" => self.set_option(words)?,
            "position" => {
                // Better no move than one for the position before.
                self.line.clear();
                self.line = self.read_line(words)?;
            }
            "go" => self.go(words)?,
            "stop" => self.thinking.stop()?,
            "ucinewgame" => {
                self.thinking.stop()?;
                self.memory = Arc::default();
            }
            "ponderhit" => self.thinking.stop_endless(),
            _ => return Err(format!("unknown command {command:?}").into()),
        }
        Ok(())
    }

    fn set_option(&mut self, words: &[&str]) -> Result {
        let text = words.join(" ").to_lowercase();
        let mut words = text.split(' ').skip_while(|&word| word != "name").skip(1);
        let name = Vec::from_iter(words.by_ref().take_while(|&word| word != "value"));
        let is_on = words.clone().find_map(|word| word.parse().ok());
        let number = words.find_map(|word| word.parse().ok());
        match (&name[..], is_on, number) {
            (["uci_chess960"], Some(is_on), _) => self.chess960 = is_on,
            (["hash"], _, Some(megabytes @ 1..=MOST_MEGABYTES)) => self.megabytes = megabytes,
            (["level"], _, Some(level @ 1..=10)) => {
                self.search = Search::new(level as u8)?.with_seed(fastrand::u64(..));
                self.memory = Arc::default();
            }
            _ => return Err(format!("there is no such option or value: {text}").into()),
        }
        Ok(())
    }

    fn read_line(&self, words: &[&str]) -> Result<Vec<Position>> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        let start = parts.next().unwrap_or_default();
        let first = start
            .iter()
            .position(|word| ["startpos", "fen"].contains(word));
        let mut setup: Setup = match &start[first.unwrap_or(0)..] {
            ["startpos", rest @ ..] if !rest.iter().any(may_be_chess) => Position::start().into(),
            ["fen", fields @ ..] => {
                let (named, counters) = fields.split_at(fields.len().min(4));
                let counters = counters.iter().copied().filter(may_be_chess);
                let fen = Vec::from_iter(named.iter().copied().chain(counters)).join(" ");
                if self.chess960 {
                    Setup::from_xfen(&fen)?
                } else {
                    fen.parse()?
                }
            }
            _ => return Err("a position is startpos or fen, and then moves".into()),
        };
        let chess960 = self.chess960 || setup.is_chess960();
        let mut position = setup.set_chess960(chess960).build()?;
        let mut line = vec![position];
        for text in parts.flatten().copied().filter(may_be_chess) {
            play(&mut position, text).map_err(|error| format!("{text}: {error}"))?;
            line.push(position);
        }
        Ok(line)
    }

    fn go(&mut self, words: &[&str]) -> Result {
        // The GUI waits for an answer, whatever went wrong.
        let (question, result) = match self.question(words) {
            Ok(question) => (Some(question), Ok(())),
            Err(error) => (None, Err(error)),
        };
        self.thinking.ask(question)?;
        result
    }

    fn question(&self, words: &[&str]) -> Result<Question> {
        let (&root, past) = self
            .line
            .split_last()
            .ok_or("there is no position to search")?;
        Ok(Question {
            root,
            past: past.to_vec(),
            go: Go::read(words, &root)?,
            search: self.search.with_memory(self.megabytes << 20),
            memory: Arc::clone(&self.memory),
        })
    }
}

/// Whether a word could be a counter or a move, however garbled. To skip one of those as unknown
/// would be to search another position.
fn may_be_chess(word: &&str) -> bool {
    word.contains(|c: char| c.is_ascii_digit() || c == '-')
}

fn play(position: &mut Position, text: &str) -> Result {
    match Move::read_uci(text)? {
        Some(mv) => position.play(mv)?,
        None => *position = position.after_null_move().ok_or("the king is in check")?,
    }
    Ok(())
}
