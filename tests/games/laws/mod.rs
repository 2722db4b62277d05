//! The laws of the traits, held against every rule set.
//!
//! `game.rs` and `encode.rs` name no game, and can be copied to test one of your own.

mod chess;
use crate::common;
mod encode;
mod game;
mod mlynek;
mod morris;
#[allow(dead_code, clippy::duplicate_mod)]
#[path = "../../../examples/tic_tac_toe.rs"]
pub mod tic_tac_toe;
#[cfg(feature = "variants")]
mod variants;

use game::{children, obeys_the_laws};
use plansza::{Chess, Encode, Game, WrongLength, perft};
use tic_tac_toe::{Grid, TicTacToe};

#[test]
fn tic_tac_toe_obeys() {
    let candidates: Vec<_> = (0..=u8::MAX).collect();
    obeys_the_laws(TicTacToe, vec![TicTacToe.start()], &candidates, 24);
}

/// The known total of 255,168 games, by their length.
#[test]
fn tic_tac_toe_has_the_known_number_of_games() {
    fn ends(grid: &Grid, ply: usize, by_length: &mut [u32; 10]) {
        by_length[ply] += u32::from(TicTacToe.outcome(grid, &[]).is_some());
        for (_, child) in children(&TicTacToe, grid) {
            ends(&child, ply + 1, by_length);
        }
    }
    let mut by_length = [0; 10];
    ends(&TicTacToe.start(), 0, &mut by_length);
    assert_eq!(
        by_length,
        [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 127_872]
    );
}

#[test]
fn the_traits_are_dyn_compatible() {
    let game: &dyn Game<Position = _, Move = _, MoveError = _, Reason = _> = &Chess::fide();
    assert_eq!(perft(game, &game.start(), 2), 400);
    let game: &dyn Encode<Position = _, Move = _, MoveError = _, Reason = _> = &Chess::fide();
    assert_eq!(game.action_count(), 4672);
}

/// The required methods alone, from outside the crate. One plane shows the free cells.
impl Encode for TicTacToe {
    fn action_count(&self) -> usize {
        9
    }

    fn encode_move(&self, grid: &Grid, cell: u8) -> Option<usize> {
        self.check(grid, cell).ok().map(|()| usize::from(cell) - 1)
    }

    fn decode_move(&self, grid: &Grid, action: usize) -> Option<u8> {
        let cell = (1..=9).nth(action);
        cell.filter(|&cell| self.check(grid, cell).is_ok())
    }

    fn plane_shape(&self) -> [usize; 3] {
        [1, 3, 3]
    }

    fn write_planes(&self, grid: &Grid, planes: &mut [f32]) -> Result<(), WrongLength> {
        WrongLength::check(planes, 9)?;
        for (cell, value) in (1..).zip(planes) {
            *value = self.check(grid, cell).is_ok().into();
        }
        Ok(())
    }
}

#[test]
fn the_provided_methods_of_encode_obey() {
    let (starts, candidates) = (vec![TicTacToe.start()], Vec::from_iter(0..=u8::MAX));
    encode::encodes_lawfully(&TicTacToe, starts, &candidates, |grid| vec![*grid], 24);
}
