//! Either game in a terminal, between two people or against the computer.

#[path = "../common/mod.rs"]
mod common;
mod games;
mod opponent;
mod storage;
mod table;
mod words;

use std::{
    env,
    io::{self, IsTerminal},
    path::PathBuf,
    process::ExitCode,
};

use clap::ValueEnum;
use plansza::{
    Chess, Language, Mlynek, Player, Referee,
    diagram::{TextStyle, Theme},
};

use games::Playable;
use table::{Settings, Table};

/// Plays chess or Młynek in the terminal. Type `help` at the prompt for the commands.
#[derive(clap::Parser)]
struct Arguments {
    #[arg(default_value = "chess")]
    game: GameName,
    /// casual or fide; polish, standard, lasker, twelve or six
    #[arg(long)]
    rules: Option<String>,
    /// The start, as FEN or Młynek text
    #[arg(long)]
    position: Option<String>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rules", "position"])]
    load: Option<PathBuf>,
    /// Which player the computer is; `none` for two people
    #[arg(long, default_value = "second")]
    computer: Computer,
    /// How many moves the computer looks ahead
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=6))]
    depth: u8,
    /// Makes the computer's choice among equal moves repeatable
    #[arg(long)]
    seed: Option<u64>,
    #[arg(long, default_value = "en")]
    language: LanguageCode,
    /// How the board is drawn [default: color on a terminal, otherwise ascii]
    #[arg(long)]
    style: Option<Style>,
    /// Red and blue men
    #[arg(long)]
    red_and_blue: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Chess,
    Mlynek,
}

#[derive(Clone, Copy, ValueEnum)]
enum Computer {
    First,
    Second,
    Both,
    None,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageCode {
    En,
    Pl,
}

#[derive(Clone, Copy, ValueEnum)]
enum Style {
    Ascii,
    Unicode,
    Color,
}

impl Arguments {
    fn settings(&self) -> Settings {
        let has_color = io::stdout().is_terminal()
            && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Settings {
            computer: match self.computer {
                Computer::First => &[Player::First],
                Computer::Second => &[Player::Second],
                Computer::Both => &Player::ALL,
                Computer::None => &[],
            },
            depth: self.depth,
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..)),
            language: match self.language {
                LanguageCode::En => Language::English,
                LanguageCode::Pl => Language::Polish,
            },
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
        }
    }

    fn referee<G: Playable>(&self) -> common::Result<Referee<G>> {
        if let Some(path) = &self.load {
            return storage::load(path)
                .map_err(|error| format!("{}: {error}", path.display()).into());
        }
        let game = match &self.rules {
            Some(name) => {
                G::named(name).ok_or_else(|| format!("this game has no rules called {name:?}"))?
            }
            None => G::default(),
        };
        let start = match &self.position {
            Some(text) => game.read_position(text)?,
            None => game.start(),
        };
        Ok(Referee::from_position(game, start)?)
    }

    fn play<G: Playable>(&self) -> common::Result<ExitCode> {
        let mut table = Table::new(self.referee::<G>()?, self.settings(), io::stdout().lock());
        table.run(io::stdin().lock())?;
        Ok(ExitCode::SUCCESS)
    }
}

fn main() -> ExitCode {
    let arguments: Arguments = common::arguments();
    common::exit(match arguments.game {
        GameName::Chess => arguments.play::<Chess>(),
        GameName::Mlynek => arguments.play::<Mlynek>(),
    })
}
