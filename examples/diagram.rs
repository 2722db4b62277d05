//! Draws a position of either game, as text or as SVG.

mod common;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::ValueEnum;
use plansza::{
    Chess, Mlynek, Notation, Player, Referee, chess,
    diagram::{TextStyle, Theme},
    mlynek,
};

/// Draws a position of chess or Młynek on standard output.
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
                .play_text(text)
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
        Ok(match self.game {
            GameName::Chess => {
                let referee = self.referee(Chess::from_name)?;
                let diagram = chess::Diagram::new(referee.position())
                    .seen_by(viewer.into())
                    .theme(theme)
                    .coordinates(!self.no_coordinates)
                    .last_move(referee.moves().last().copied())
                    .select(self.selected(|name| name.parse::<chess::Square>().ok())?);
                text_style.map_or_else(|| diagram.to_svg(), |style| diagram.to_text(style) + "\n")
            }
            GameName::Mlynek => {
                let referee = self.referee(Mlynek::from_name)?;
                let rules = referee.game();
                let diagram = mlynek::Diagram::new(rules, referee.position())
                    .seen_by(rules.color(viewer))
                    .theme(theme)
                    .coordinates(!self.no_coordinates)
                    .last_move(referee.moves().last().copied())
                    .select(self.selected(|name| rules.board().point(name))?);
                text_style.map_or_else(|| diagram.to_svg(), |style| diagram.to_text(style) + "\n")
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
