//! Counting move sequences, the standard test of a move generator.

use alloc::vec::Vec;

use crate::{Game, MoveList};

/// Counts the sequences of exactly `depth` moves from `position`, ignoring every draw rule.
///
/// ```
/// use plansza::{Chess, Game, Mlynek, perft};
///
/// let (chess, mlynek) = (Chess::default(), Mlynek::default());
/// assert_eq!(perft(&chess, &chess.start(), 3), 8_902);
/// assert_eq!(perft(&mlynek, &mlynek.start(), 3), 24 * 23 * 22);
/// ```
#[inline]
pub fn perft<G: Game + ?Sized>(game: &G, position: &G::Position, depth: u8) -> u64 {
    game.perft(position, depth)
}

/// Splits [`perft`] by the first move, which shows where two generators part ways.
///
/// At depth 0 no move is made, so the list is empty.
///
/// ```
/// use plansza::{Chess, Game, divide};
///
/// let chess = Chess::default();
/// let counts = divide(&chess, &chess.start(), 2);
/// assert_eq!(counts.len(), 20);
/// assert!(counts.iter().all(|&(_, replies)| replies == 20));
/// ```
pub fn divide<G: Game + ?Sized>(
    game: &G,
    position: &G::Position,
    depth: u8,
) -> Vec<(G::Move, u64)> {
    let Some(rest) = depth.checked_sub(1) else {
        return Vec::new();
    };
    let count = |mv| (mv, after(game, position, mv, rest));
    game.legal_moves(position).into_iter().map(count).collect()
}

/// One level of perft. Deeper levels go back through [`Game::perft`], so an override need only
/// handle the depths at which it is faster.
pub(crate) fn expand<G: Game + ?Sized>(game: &G, position: &G::Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => game.count_moves(position) as u64,
        _ => {
            let mut moves = MoveList::new();
            game.generate(position, &mut moves);
            let counts = moves.iter().map(|&mv| after(game, position, mv, depth - 1));
            // Every leaf is visited, so passing `u64::MAX` would take a century.
            counts.sum()
        }
    }
}

#[inline]
fn after<G: Game + ?Sized>(game: &G, position: &G::Position, mv: G::Move, depth: u8) -> u64 {
    game.perft(&child(game, position, mv), depth)
}

/// Apart from the recursion, since playing a move takes kilobytes of stack in a debug build.
#[inline]
fn child<G: Game + ?Sized>(game: &G, position: &G::Position, mv: G::Move) -> G::Position {
    let mut child = position.clone();
    game.play_unchecked(&mut child, mv);
    child
}
