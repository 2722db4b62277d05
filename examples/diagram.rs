//! Draws a position of any of the games, as text or as SVG.

mod common;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{ValueEnum, builder::PossibleValuesParser};
use plansza::{
    AnyDiagram, AnyGame, Game, Notation, Player, Referee, chess,
    diagram::{TextStyle, Theme},
};

/// Draws a position of chess, Młynek or Morris on standard output.
#[derive(clap::Parser)]
struct Arguments {
    #[arg(default_value = "chess", value_parser = PossibleValuesParser::new(AnyGame::NAMES))]
    game: String,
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
enum Style {
    Ascii,
    Unicode,
    Color,
    Svg,
}

impl Arguments {
    fn referee(&self) -> common::Result<Referee<AnyGame>> {
        let game = AnyGame::new(&self.game, self.rules.as_deref())?;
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

    fn selected(&self, game: &AnyGame) -> common::Result<&str> {
        let Some(name) = &self.select else {
            return Ok("");
        };
        let is_on_board = match game {
            AnyGame::Mlynek(rules) => rules.board().point(&name.to_lowercase()).is_some(),
            AnyGame::Morris(rules) => rules.board().point(&name.to_lowercase()).is_some(),
            _ => name.parse::<chess::Square>().is_ok(),
        };
        Ok((is_on_board.then_some(name)).ok_or_else(|| format!("the board has no {name:?}"))?)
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
        let referee = self.referee()?;
        let diagram = AnyDiagram::new(&referee)
            .seen_by(viewer)
            .theme(theme)
            .coordinates(!self.no_coordinates)
            .select(self.selected(referee.game())?);
        Ok(text_style.map_or_else(|| diagram.to_svg(), |style| diagram.to_text(style) + "\n"))
    }
}

fn run(arguments: &Arguments) -> common::Result<ExitCode> {
    io::stdout().write_all(arguments.draw()?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    common::exit(run(&common::arguments()))
}
