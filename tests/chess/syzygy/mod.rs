//! Syzygy tablebases, on files of our own and on real ones.

mod files;
mod play;
mod suites;
mod writer;

use plansza::chess::{Color, Piece, Position, Setup, Square};

/// Random positions with these pieces, given by their FEN letters, for either colour and side to move.
fn strewn(pieces: &str, seed: u64) -> impl Iterator<Item = Position> {
    // Our own numbers, since expected values depend on them.
    let mut state = seed;
    let mut below = move |bound: u64| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        ((state >> 33) % bound) as usize
    };
    let attempts = std::iter::repeat_with(move || {
        let (mut setup, is_near_diagonal) = (Setup::empty(), below(3) == 0);
        for letter in pieces.chars() {
            let square = if is_near_diagonal && below(3) > 0 {
                9 * below(8)
            } else {
                below(64)
            };
            setup.put(Square::ALL[square], Piece::from_char(letter).unwrap());
        }
        let position = setup.set_turn(Color::ALL[below(2)]).build().ok()?;
        let position = if below(2) == 0 {
            position
        } else {
            position.color_swapped()
        };
        Some(position).filter(|it| it.occupied().len() == pieces.len())
    });
    attempts.flatten()
}
