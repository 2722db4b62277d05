//! A file of packed games: each is its length in LEB128, and then the bytes of `Referee::pack`.
//!
//! A referee judges the last position, so a length of zero comes before a game whose result is
//! to stay `*` though its board shows an ending. Two come before the text of a forfeit or an odd
//! score, which a referee cannot hold, and that text before its game.

use std::io::{self, BufRead, BufReader, Read, Write};

use plansza::{
    Pack, Referee,
    chess::{
        Letters,
        pgn::{Game, GameResult},
    },
};

use crate::common::Result;

/// Lengths have at most four bytes, which is far more than the longest game needs.
const LENGTH_BYTES: u32 = 4;

/// `tag` is the game's `Result` tag.
pub fn pack(
    referee: &Referee<impl Pack>,
    result: GameResult,
    tag: Option<&str>,
) -> Result<Vec<u8>> {
    let is_left_open = result == GameResult::Unknown && referee.is_over();
    let mut bytes = Vec::new();
    match tag.filter(|score| is_unusual(score)) {
        Some(score) => bytes.extend([vec![0, 0], with_length(score.as_bytes())?].concat()),
        None if is_left_open => bytes.push(0),
        None => {}
    }
    bytes.extend(with_length(&referee.pack())?);
    Ok(bytes)
}

fn with_length(bytes: &[u8]) -> Result<Vec<u8>> {
    Ok(postcard::to_allocvec(bytes).map_err(|error| error.to_string())?)
}

/// Whether a text is a score that none of PGN's four results spells.
fn is_unusual(score: &str) -> bool {
    let mut game = Game::new();
    game.set_tag("Result", score).is_ok() && game.tag("Result") != Some(game.result().as_str())
}

pub fn unpack(input: impl Read, out: &mut impl Write, letters: Letters) -> Result {
    let mut input = BufReader::new(input);
    let mut number = 0_u64;
    while !input.fill_buf()?.is_empty() {
        number += 1;
        let game =
            next_game(&mut input, letters).map_err(|error| format!("game {number}: {error}"))?;
        out.write_all(game.as_bytes())?;
    }
    Ok(out.flush()?)
}

fn next_game(input: &mut impl BufRead, letters: Letters) -> Result<String> {
    let (mut bytes, mut result) = (next_part(input)?, None);
    if bytes.is_empty() {
        (bytes, result) = (next_part(input)?, Some("*".into()));
    }
    if bytes.is_empty() {
        result = Some(String::from_utf8(next_part(input)?)?);
        bytes = next_part(input)?;
    }
    macro_rules! write_game {
        ($game:expr) => {{
            let mut game = $game;
            if let Some(result) = result {
                game.set_tag("Result", &result)?;
            }
            Ok(game.display_in(letters).to_string())
        }};
    }
    #[cfg(feature = "variants")]
    if let Ok(referee) = Referee::unpack(&bytes) {
        return write_game!(plansza::chess::variants::pgn::Game::from_referee(&referee));
    }
    write_game!(Game::from_referee(&Referee::unpack(&bytes)?))
}

fn next_part(input: &mut impl BufRead) -> Result<Vec<u8>> {
    let mut length = 0;
    for index in 0..LENGTH_BYTES {
        let byte = next_bytes(input, 1)?[0];
        length |= u64::from(byte & 0x7f) << (7 * index);
        if byte < 0x80 {
            return next_bytes(input, length);
        }
    }
    Err("the input is damaged, or does not hold packed games".into())
}

fn next_bytes(input: &mut impl BufRead, length: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if io::copy(&mut input.take(length), &mut bytes)? < length {
        return Err("the input is cut short, or does not hold packed games".into());
    }
    Ok(bytes)
}
