//! Any game in a terminal, between two people or against the computer.

#[path = "../common/advisers.rs"]
mod advisers;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/perfect.rs"]
mod perfect;
mod storage;
mod table;
mod words;

use std::{
    env,
    io::{self, IsTerminal},
    path::PathBuf,
    process::ExitCode,
};

use clap::{ValueEnum, builder::PossibleValuesParser};
use plansza::{
    AnyGame, Game, Language, Notation, Player, Referee,
    diagram::{TextStyle, Theme},
    room::Room,
    search::Search,
};

use advisers::{AdviserArguments, Advisers, EngineEffort};
use table::{Settings, Table};

/// The computer answers within a second, however far it is asked to look.
const NODES: u64 = 1_000_000;

/// Plays chess, Młynek or Morris in the terminal. Type `help` at the prompt for the commands.
#[derive(clap::Parser)]
struct Arguments {
    /// [default: chess, or the game that is loaded]
    #[arg(value_parser = PossibleValuesParser::new(AnyGame::NAMES))]
    game: Option<String>,
    /// casual or fide; polish, standard, lasker, twelve or six; for morris also morabaraba and more
    #[arg(long)]
    rules: Option<String>,
    /// The start, as FEN or Młynek text
    #[arg(long)]
    position: Option<String>,
    /// Go on with a saved game or room, or with a reply of the referee example
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rules", "position"])]
    load: Option<PathBuf>,
    /// Which player the computer is; `none` for two people
    #[arg(long, default_value = "second")]
    computer: Computer,
    /// How well the computer plays, from 1 to 10 [default: 5, or 10 with --depth, --table or --syzygy]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=10))]
    level: Option<u8>,
    /// The most turns that the computer looks ahead. Without it, an --engine has a second for each
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    depth: Option<u8>,
    /// Makes the computer's play repeatable
    #[arg(long)]
    seed: Option<u64>,
    /// Play perfectly from a table that `solve` has built, by default under its rules
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    #[command(flatten)]
    advisers: AdviserArguments,
    /// en or pl
    #[arg(long, default_value = "en")]
    language: Language,
    /// How the board is drawn [default: color on a terminal, otherwise ascii]
    #[arg(long)]
    style: Option<Style>,
    /// Red and blue men
    #[arg(long)]
    red_and_blue: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Computer {
    First,
    Second,
    Both,
    None,
}

#[derive(Clone, Copy, ValueEnum)]
enum Style {
    Ascii,
    Unicode,
    Color,
}

impl Arguments {
    fn settings(&self) -> common::Result<Settings> {
        let is_full_strength =
            self.depth.is_some() || self.table.is_some() || self.advisers.are_given();
        let level = self.level.unwrap_or(if is_full_strength { 10 } else { 5 });
        let opponent =
            Search::new(level)?.with_seed(self.seed.unwrap_or_else(|| fastrand::u64(..)));
        let has_color = io::stdout().is_terminal()
            && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Ok(Settings {
            computer: match self.computer {
                Computer::First => &[Player::First],
                Computer::Second => &[Player::Second],
                Computer::Both => &Player::ALL,
                Computer::None => &[],
            },
            opponent: opponent
                .with_depth(self.depth.unwrap_or(u8::MAX))
                .with_nodes(NODES),
            is_perfect: level == 10,
            table: self.table.clone(),
            advisers: self.advisers.open(EngineEffort {
                depth: self.depth,
                ..EngineEffort::default()
            })?,
            language: self.language,
            style: match self.style {
                Some(Style::Color) => TextStyle::Ansi,
                Some(Style::Unicode) => TextStyle::Unicode,
                None if has_color => TextStyle::Ansi,
                Some(Style::Ascii) | None => TextStyle::Ascii,
            },
            theme: if self.red_and_blue {
                Theme::RedAndBlue
            } else {
                Theme::Classic
            },
        })
    }

    fn room(&self) -> common::Result<Room<AnyGame>> {
        let name = self.game.as_deref();
        if let Some(path) = &self.load {
            let loaded = storage::load(path, name);
            return loaded.map_err(|error| format!("{}: {error}", path.display()).into());
        }
        let mut game = AnyGame::new(name.unwrap_or("chess"), self.rules.as_deref())?;
        if let (Some(table), None) = (&self.table, &self.rules) {
            game = perfect::rules(table, &game)?;
        }
        let read = |text| game.read_position(text);
        let start = self.position.as_deref().map_or(Ok(game.start()), read);
        let start = start.map_err(|error| game.explain_position_error(&error, self.language))?;
        Ok(Referee::from_position(game, start)?.into())
    }

    fn play(&self) -> common::Result<ExitCode> {
        let room = self.room()?;
        if self.advisers.are_given() && room.referee().game().name() != "chess" {
            return Err(Advisers::ONLY_CHESS.into());
        }
        Table::new(room, self.settings()?, io::stdout().lock()).run(io::stdin().lock())?;
        Ok(ExitCode::SUCCESS)
    }
}

fn main() -> ExitCode {
    common::exit(common::arguments::<Arguments>().play())
}
