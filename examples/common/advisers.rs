//! What may advise on chess besides the library's own search: another engine, and endgame tables.

// Each example uses only some of this, and little without the two features.
#![allow(dead_code, unused_variables)]

use std::{path::PathBuf, time::Duration};

use clap::Args;
#[cfg(feature = "syzygy")]
use plansza::chess::syzygy::Tablebase;
#[cfg(feature = "engine")]
use plansza::chess::uci::{Engine, Limit};
use plansza::{AnyGame, AnyMove, Chess, Referee, search::Search};

use super::common::Result;

#[derive(Args)]
pub struct AdviserArguments {
    /// For chess, a UCI engine in place of the built-in search. Arguments may follow the program
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,
    /// Sets one of the engine's options. Give it once for each
    #[arg(long, value_name = "NAME=VALUE", requires = "engine")]
    option: Vec<String>,
    /// For chess, a folder of Syzygy's endgame tables. Give it once for each
    #[arg(long, value_name = "FOLDER")]
    syzygy: Vec<PathBuf>,
}

/// What an engine may spend on a position.
#[derive(Clone, Copy, Default)]
pub struct EngineEffort {
    pub time: Option<Duration>,
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
}

#[derive(Default)]
pub struct Advisers {
    #[cfg(feature = "engine")]
    engine: Option<(std::cell::RefCell<Engine>, Limit<'static>)>,
    #[cfg(feature = "syzygy")]
    tables: Option<Tablebase>,
    are_given: bool,
}

impl AdviserArguments {
    pub fn are_given(&self) -> bool {
        self.engine.is_some() || !self.syzygy.is_empty()
    }

    pub fn open(&self, effort: EngineEffort) -> Result<Advisers> {
        if self.engine.is_some() && !cfg!(feature = "engine") {
            return Err("--engine needs a build with --features engine".into());
        }
        if !self.syzygy.is_empty() && !cfg!(feature = "syzygy") {
            return Err("--syzygy needs a build with --features syzygy".into());
        }
        Ok(Advisers {
            #[cfg(feature = "syzygy")]
            tables: match Tablebase::open(&self.syzygy)? {
                _ if self.syzygy.is_empty() => None,
                tables if tables.max_pieces() == 0 => {
                    return Err("--syzygy names no folder with a table".into());
                }
                tables => Some(tables),
            },
            #[cfg(feature = "engine")]
            engine: match &self.engine {
                Some(command) => Some((self.start(command)?.into(), effort.limit())),
                None => None,
            },
            are_given: self.are_given(),
        })
    }

    #[cfg(feature = "engine")]
    fn start(&self, command: &str) -> Result<Engine> {
        use std::process::{Command, Stdio};

        let words = match std::path::Path::new(command).is_file() {
            true => vec![command.into()],
            false => shlex::split(command).unwrap_or_default(),
        };
        let (program, arguments) = words
            .split_first()
            .ok_or("--engine is empty, or has an unclosed quote")?;
        let started = Engine::spawn(
            Command::new(program).args(arguments).stderr(Stdio::null()),
            Duration::from_secs(10),
        );
        let mut engine = started.map_err(|error| format!("{program}: {error}"))?;
        const TABLES: &str = "SyzygyPath";
        if !self.syzygy.is_empty() && engine.options().iter().any(|option| option.name == TABLES) {
            engine.set_option(TABLES, std::env::join_paths(&self.syzygy)?.display())?;
        }
        for option in &self.option {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            engine.set_option(name, value)?;
        }
        Ok(engine)
    }
}

#[cfg(feature = "engine")]
impl EngineEffort {
    fn limit(self) -> Limit<'static> {
        let limit = self
            .time
            .into_iter()
            .fold(Limit::default(), Limit::with_time);
        let limit = self.depth.into_iter().fold(limit, Limit::with_depth);
        self.nodes.into_iter().fold(limit, Limit::with_nodes)
    }
}

impl Advisers {
    pub const ONLY_CHESS: &str = "--engine and --syzygy are for chess and Chess960";

    pub fn are_given(&self) -> bool {
        self.are_given
    }

    /// The turn to play, or `None` if the game is over.
    pub fn choose(
        &self,
        referee: &Referee<AnyGame>,
        search: &Search,
    ) -> Result<Option<Vec<AnyMove>>> {
        if self.are_given {
            let chess = Referee::<Chess>::try_from(referee).map_err(|_| Self::ONLY_CHESS)?;
            let widen = |mv| vec![AnyMove::Chess(mv)];
            #[cfg(feature = "engine")]
            if let Some((engine, limit)) = &self.engine {
                return Ok(engine.borrow_mut().best_move(&chess, limit)?.map(widen));
            }
            #[cfg(feature = "syzygy")]
            if let Some(tables) = &self.tables {
                return Ok(tables
                    .choose(&chess, search)?
                    .map(|choice| widen(choice.best_move())));
            }
        }
        Ok(search.choose(referee).map(|choice| choice.turn().to_vec()))
    }

    pub fn review(
        &self,
        game: &mut plansza::chess::pgn::Game,
        search: &Search,
        language: plansza::Language,
    ) -> Result<usize> {
        #[cfg(feature = "engine")]
        if let Some((engine, limit)) = &self.engine {
            // An engine that has failed serves no more games, so this ends the program as a failed read does.
            return engine.borrow_mut().review(game, limit, language).map_err(
                |error| match error {
                    plansza::chess::uci::EngineError::NoSuchOption(_) => error.into(),
                    _ => std::io::Error::other(error).into(),
                },
            );
        }
        #[cfg(feature = "syzygy")]
        if let Some(tables) = &self.tables {
            return Ok(tables.review(game, search, language)?);
        }
        Ok(search.review(game, language)?)
    }
}
