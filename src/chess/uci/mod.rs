//! A client for engines that speak UCI, such as Stockfish.
//!
//! ```no_run
//! use plansza::chess::uci::{Engine, Limit};
//! use plansza::{Chess, Referee};
//!
//! let mut engine = Engine::start("stockfish")?;
//! engine.set_option("Hash", 64)?;
//! let mut chess = Referee::new(Chess::fide());
//! while let Some(mv) = engine.best_move(&chess, &Limit::default().with_depth(8))? {
//!     chess.play(mv)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod info;
mod limit;
mod options;
mod process;
#[cfg(all(feature = "pgn", feature = "search"))]
mod review;
mod thinking;

pub use error::EngineError;
pub use info::{Advantage, Analysis, Info, Score};
pub use limit::Limit;
pub use options::{EngineOption, OptionKind};

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, ops::ControlFlow, time::Duration};
use std::{
    ffi::OsStr,
    process::{Command, Stdio},
};

use super::Move;
use crate::{Chess, Referee};
use process::Process;

const MOST_OPTIONS: usize = 4096;
const CHESS960: &str = "UCI_Chess960";

/// A running engine. Dropping it ends the program, and on Unix all that it has started.
///
/// No call waits for ever on an engine that hangs. After any fault of the engine's, it is ended, and
/// later calls give [`EngineError::Exited`].
pub struct Engine {
    process: Process,
    timeout: Duration,
    name: Option<String>,
    options: Vec<EngineOption>,
    /// What `UCI_Chess960` was last set to, if that is known.
    is_chess960: Option<bool>,
}

impl Engine {
    /// Starts a program, with a [timeout](Self::spawn) of ten seconds. Its standard error is dropped.
    ///
    /// # Errors
    ///
    /// It cannot be started, or does not answer as an engine does.
    pub fn start(program: impl AsRef<OsStr>) -> Result<Self, EngineError> {
        Self::spawn(
            Command::new(program).stderr(Stdio::null()),
            Duration::from_secs(10),
        )
    }

    /// Starts a command, which may have arguments, a folder and an environment.
    ///
    /// `timeout` is how long the engine may take to start, to answer a command, or to move once its
    /// time is up. In a search without a limit of time, it must report progress within the timeout,
    /// plus three times as long as it had searched when it last did.
    ///
    /// # Errors
    ///
    /// Those of [`start`](Self::start).
    pub fn spawn(command: &mut Command, timeout: Duration) -> Result<Self, EngineError> {
        let mut process = Process::spawn(command)?;
        let (mut name, mut options) = (None, Vec::new());
        process.ask("uci", "uciok", timeout, |words| {
            match words {
                ["id", "name", words @ ..] => name = Some(words.join(" ")),
                ["option", ..] if options.len() == MOST_OPTIONS => return Err(EngineError::Flood),
                ["option", words @ ..] => options.extend(EngineOption::read(words)),
                _ => {}
            }
            Ok(())
        })?;
        Ok(Self {
            process,
            timeout,
            name,
            options,
            is_chess960: None,
        })
    }

    /// What the engine calls itself, if it says.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The options that the engine offers.
    pub fn options(&self) -> &[EngineOption] {
        &self.options
    }

    /// Sets an option, whose name may be in any letter case. To press a button, pass `""`.
    ///
    /// Set `MultiPV` to get several lines. `UCI_Chess960` is set for you, by each game's start.
    ///
    /// # Errors
    ///
    /// The engine has no such option, or the value does not fit it or holds a line break. Nothing is
    /// then sent. Or the engine fails.
    pub fn set_option(&mut self, name: &str, value: impl fmt::Display) -> Result<(), EngineError> {
        let option = self
            .option(name)
            .ok_or_else(|| EngineError::NoSuchOption(excerpt(name)))?;
        let command = option.command(&value.to_string())?;
        if name.eq_ignore_ascii_case(CHESS960) {
            self.is_chess960 = None;
        }
        self.tell(&command)
    }

    /// Tells the engine that what follows is another game, so that it forgets the last.
    ///
    /// # Errors
    ///
    /// The engine fails.
    pub fn new_game(&mut self) -> Result<(), EngineError> {
        self.tell("ucinewgame")
    }

    /// The engine's move, or `None` if the game is over. A move that is returned is legal.
    ///
    /// # Errors
    ///
    /// Those of [`analyse`](Self::analyse).
    pub fn best_move(
        &mut self,
        referee: &Referee<Chess>,
        limit: &Limit<'_>,
    ) -> Result<Option<Move>, EngineError> {
        if referee.is_over() {
            return Ok(None);
        }
        let analysis = self.analyse(referee, limit, |_| ControlFlow::Continue(()))?;
        Ok(analysis.map(|analysis| analysis.best_move))
    }

    /// Analyses a game's position, and calls `report` with each line as it is found. If `report`
    /// breaks, the engine is stopped. It gives `None` if there is no legal move.
    ///
    /// The engine is sent the whole game, so that it sees repetitions.
    ///
    /// ```no_run
    /// use std::ops::ControlFlow::{Break, Continue};
    /// use plansza::chess::{Color, uci::{Engine, Limit}};
    /// use plansza::{Chess, Referee};
    ///
    /// let mut engine = Engine::start("stockfish")?;
    /// engine.analyse(&Referee::new(Chess::fide()), &Limit::infinite(), |info| {
    ///     println!("{:?} {:?}", info.score.seen_by(Color::White), info.line);
    ///     if info.depth < 20 { Continue(()) } else { Break(()) }
    /// })?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The engine dies, hangs, floods its output, prints something that is not UTF-8, or plays an
    /// illegal move. Or the game is Chess960, and the engine has no option for that.
    pub fn analyse(
        &mut self,
        referee: &Referee<Chess>,
        limit: &Limit<'_>,
        mut report: impl FnMut(&Info) -> ControlFlow<()>,
    ) -> Result<Option<Analysis>, EngineError> {
        self.think(referee.start(), referee.moves(), limit, &mut report)
    }

    fn option(&self, name: &str) -> Option<&EngineOption> {
        (self.options.iter()).find(|option| option.name.eq_ignore_ascii_case(name))
    }

    /// Sends a command that has no answer, and waits until the engine has carried it out.
    fn tell(&mut self, command: &str) -> Result<(), EngineError> {
        (self.process).ask(
            &format!("{command}\nisready"),
            "readyok",
            self.timeout,
            |_| Ok(()),
        )
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

/// As much of a text as an error quotes.
fn excerpt(text: &str) -> String {
    text.chars().take(80).collect()
}
