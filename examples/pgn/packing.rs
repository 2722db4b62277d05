//! A file of packed games: each is its length in LEB128, and then the bytes of `Referee::pack`.
//!
//! A referee judges the last position, so a length of zero comes before a game whose result is
//! to stay `*` though its board shows an ending.

use std::io::{self, BufRead, BufReader, Read, Write};

use plansza::{
    Chess, Referee,
    chess::{
        Letters,
        pgn::{Game, GameResult},
    },
};

use crate::common::Result;

/// Lengths have at most four bytes, which is far more than the longest game needs.
const LENGTH_BYTES: u32 = 4;

pub fn pack(game: &Game) -> Result<Vec<u8>> {
    let referee = game.to_referee(Chess::fide())?;
    let is_left_open = game.result() == GameResult::Unknown && referee.is_over();
    let mut bytes = if is_left_open { vec![0] } else { Vec::new() };
    bytes.extend(postcard::to_allocvec(&referee.pack()).map_err(|error| error.to_string())?);
    Ok(bytes)
}

pub fn unpack(input: impl Read, out: &mut impl Write, letters: Letters) -> Result {
    let mut input = BufReader::new(input);
    let mut number = 0_u64;
    while !input.fill_buf()?.is_empty() {
        number += 1;
        let game = next_game(&mut input).map_err(|error| format!("game {number}: {error}"))?;
        write!(out, "{}", game.display_in(letters))?;
    }
    Ok(out.flush()?)
}

fn next_game(input: &mut impl BufRead) -> Result<Game> {
    let (length, is_left_open) = match next_length(input)? {
        0 => (next_length(input)?, true),
        length => (length, false),
    };
    let mut game = Game::from_referee(&Referee::<Chess>::unpack(&next_bytes(input, length)?)?);
    if is_left_open {
        game.set_result(GameResult::Unknown);
    }
    Ok(game)
}

fn next_length(input: &mut impl BufRead) -> Result<u64> {
    let mut length = 0;
    for index in 0..LENGTH_BYTES {
        let byte = next_bytes(input, 1)?[0];
        length |= u64::from(byte & 0x7f) << (7 * index);
        if byte < 0x80 {
            return Ok(length);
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
