//! Draws a position of any of the games, as text or as SVG.

mod common;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::ValueEnum;
use plansza::{
    Chess, Mlynek, Morris, Notation, Player, Referee, chess,
    diagram::{TextStyle, Theme},
    mlynek::{self, morris},
};

/// Draws a position of chess, Młynek or Morris on standard output.
#[derive(clap::Parser)]
struct Arguments {
    #[arg(default_value = "chess")]
    game: GameName,
    /// casual or fide; polish, standard, lasker, twelve or six; for morris also morabaraba, dooz,
    /// one-time-mill, cham-gonu, zhi-qi, cheng-san-qi, da-san-qi, nerenchi or el-filja
    #[arg(long)]
    rules: Option<String>,
    /// The start, as FEN, Młynek text or, for morris, Sanmill's text too
    #[arg(long)]
    position: Option<String>,
    /// Moves to play first. The last is marked
    #[arg(long, num_args = 1.., value_name = "MOVE")]
    moves: Vec<String>,
    /// Marks the legal targets of the man here
    #[arg(long, value_name = "NAME")]
    select: Option<String>,
    #[arg(long, default_value = "ascii")]
    style: Style,
    /// Draws the board from the second player's side
    #[arg(long)]
    flip: bool,
    /// Red and blue men
    #[arg(long)]
    red_and_blue: bool,
    /// Leaves out the names of the squares or points
    #[arg(long)]
    no_coordinates: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Chess,
    Mlynek,
    Morris,
}

#[derive(Clone, Copy, ValueEnum)]
enum Style {
    Ascii,
    Unicode,
    Color,
    Svg,
}

impl Arguments {
    fn referee<G: Notation + Default>(
        &self,
        from_name: fn(&str) -> Option<G>,
    ) -> common::Result<Referee<G>> {
        let game = match &self.rules {
            Some(name) => {
                from_name(name).ok_or_else(|| format!("this game has no rules called {name:?}"))?
            }
            None => G::default(),
        };
        let start = self
            .position
            .as_ref()
            .map(|text| game.read_position(text))
            .transpose()?;
        let start = start.unwrap_or_else(|| game.start());
        let mut referee = Referee::from_position(game, start)?;
        for text in &self.moves {
            referee
                .play_turn(text)
                .map_err(|refusal| format!("{text:?}: {refusal}"))?;
        }
        Ok(referee)
    }

    fn selected<T>(&self, find: impl Fn(&str) -> Option<T>) -> common::Result<Option<T>> {
        let find = |name: &String| {
            find(&name.to_lowercase()).ok_or_else(|| format!("the board has no {name:?}"))
        };
        Ok(self.select.as_ref().map(find).transpose()?)
    }

    fn draw(&self) -> common::Result<String> {
        let viewer = if self.flip {
            Player::Second
        } else {
            Player::First
        };
        let theme = if self.red_and_blue {
            Theme::RedAndBlue
        } else {
            Theme::Classic
        };
        let text_style = match self.style {
            Style::Ascii => Some(TextStyle::Ascii),
            Style::Unicode => Some(TextStyle::Unicode),
            Style::Color => Some(TextStyle::Ansi),
            Style::Svg => None,
        };
        // The three diagrams have the same methods, but no trait in common.
        macro_rules! draw {
            ($diagram:expr, $referee:expr, $viewer:expr, $find:expr) => {{
                let diagram = $diagram
                    .seen_by($viewer)
                    .theme(theme)
                    .coordinates(!self.no_coordinates)
                    .last_move($referee.moves().last().copied())
                    .select(self.selected($find)?);
                text_style.map_or_else(|| diagram.to_svg(), |style| diagram.to_text(style) + "\n")
            }};
        }
        Ok(match self.game {
            GameName::Chess => {
                let referee = self.referee(|name| name.parse::<Chess>().ok())?;
                let square = |name: &str| name.parse::<chess::Square>().ok();
                draw!(
                    chess::Diagram::new(referee.position()),
                    referee,
                    viewer.into(),
                    square
                )
            }
            GameName::Mlynek => {
                let referee = self.referee(|name| name.parse::<Mlynek>().ok())?;
                let rules = referee.game();
                let diagram = mlynek::Diagram::new(rules, referee.position());
                draw!(diagram, referee, rules.color(viewer), |name| rules
                    .board()
                    .point(name))
            }
            GameName::Morris => {
                let referee = self.referee(|name| name.parse::<Morris>().ok())?;
                let rules = referee.game();
                let diagram = morris::Diagram::new(rules, referee.position());
                draw!(diagram, referee, rules.color(viewer), |name| rules
                    .board()
                    .point(name))
            }
        })
    }
}

fn run(arguments: &Arguments) -> common::Result<ExitCode> {
    io::stdout().write_all(arguments.draw()?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    common::exit(run(&common::arguments()))
}
