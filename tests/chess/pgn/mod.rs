//! Reading, editing and writing PGN.

use crate::common;

mod database;
mod editing;
mod endings;
mod errors;
mod example;
mod forgiven;
mod input;
mod lenient;
mod limits;
mod results;
mod streaming;
mod suite;
mod writing;

use plansza::chess::pgn::{Error, Game, Node, Reader};

fn read(input: impl AsRef<[u8]>) -> Vec<Result<Game, Error>> {
    Reader::new(input.as_ref()).collect()
}

#[track_caller]
fn games(input: impl AsRef<[u8]>) -> Vec<Game> {
    let shown = String::from_utf8_lossy(input.as_ref()).into_owned();
    let games: Result<_, _> = read(input).into_iter().collect();
    games.unwrap_or_else(|error| panic!("{error} in {shown:?}"))
}

#[track_caller]
fn game(input: impl AsRef<[u8]>) -> Game {
    let [game] = games(input).try_into().expect("one game");
    game
}

/// The main line in SAN.
fn moves(game: &Game) -> String {
    let moves: Vec<_> = game.main_line().filter_map(Node::san).collect();
    moves.join(" ")
}

/// The written movetext, on one line.
fn movetext(game: &Game) -> String {
    let text = game.to_string();
    let (_, movetext) = text
        .split_once("\n\n")
        .expect("a blank line follows the tags");
    movetext.trim_end().replace('\n', " ")
}

fn final_fen(game: &Game) -> String {
    game.end().position().to_string()
}
