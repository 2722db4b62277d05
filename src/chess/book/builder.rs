//! Writing a book.

use alloc::{collections::BTreeMap, vec::Vec};
use core::cmp::Reverse;

use super::record::{Record, encode_move};
use crate::chess::{Color, IllegalMove, Move, Position};

/// A book in the making. The weights that one move gets in one position add up.
///
/// ```
/// use plansza::chess::{Position, book::Builder};
///
/// let start = Position::start();
/// let mut builder = Builder::new();
/// builder.add(&start, None, start.read_move("e4")?, 3)?;
/// builder.add(&start, None, start.read_move("d4")?, 1)?;
/// assert_eq!(builder.to_bytes().len(), 2 * 16);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Builder {
    /// By key and encoded move.
    weights: BTreeMap<(u64, u16), u64>,
}

impl Builder {
    /// A book without entries.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds to the weight of one move. `last_move` is as for [`Book::look_up`](super::Book::look_up).
    ///
    /// # Errors
    ///
    /// The move is illegal.
    pub fn add(
        &mut self,
        position: &Position,
        last_move: Option<Move>,
        mv: Move,
        weight: u32,
    ) -> Result<(), IllegalMove> {
        position.check(mv)?;
        if weight > 0 {
            let place = (position.polyglot_key(last_move), encode_move(position, mv));
            let sum = self.weights.entry(place).or_default();
            *sum = sum.saturating_add(weight.into());
        }
        Ok(())
    }

    /// Adds the moves of a game, or as many of them as should be in the book.
    ///
    /// As is Polyglot's custom, the winner's moves weigh 2 and the loser's nothing. Without a
    /// winner, each weighs 1.
    ///
    /// # Errors
    ///
    /// A move is illegal. None of the game is then added.
    pub fn add_game(
        &mut self,
        start: &Position,
        moves: impl IntoIterator<Item = Move>,
        winner: Option<Color>,
    ) -> Result<(), IllegalMove> {
        let (mut position, mut plies) = (*start, Vec::new());
        for mv in moves {
            plies.push((position, mv));
            position.play(mv)?;
        }
        let mut last_move = None;
        for (position, mv) in plies {
            let weight = winner.map_or(1, |winner| 2 * u32::from(winner == position.turn()));
            self.add(&position, last_move.replace(mv), mv, weight)?;
        }
        Ok(())
    }

    /// The book's file, with each position's heaviest move first.
    ///
    /// Where a weight passes 65,535, those of its position shrink in proportion, rounding up.
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut moves = Vec::from_iter(
            self.weights
                .iter()
                .map(|(&(key, mv), &sum)| (key, Reverse(sum), mv)),
        );
        moves.sort_unstable();
        let mut bytes = Vec::with_capacity(moves.len() * Record::SIZE);
        for of_position in moves.chunk_by(|a, b| a.0 == b.0) {
            let (_, Reverse(heaviest), _) = of_position[0];
            let limit = u128::from(u16::MAX);
            for &(key, Reverse(sum), mv) in of_position {
                let weight = (u128::from(sum) * limit).div_ceil(limit.max(heaviest.into())) as u16;
                bytes.extend(
                    Record {
                        key,
                        mv,
                        weight,
                        learn: 0,
                    }
                    .to_bytes(),
                );
            }
        }
        bytes
    }
}
