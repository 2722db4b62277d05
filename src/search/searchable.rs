//! What a game may tell a search.

use crate::{Game, MoveList};

/// A game that a [`Search`](super::Search) can play. Every method is optional.
///
/// With none of them, the search finds the wins and losses within its reach, and otherwise prefers
/// the move after which random games go best. So `impl Searchable for MyGame {}` is enough for an
/// opponent, as `examples/tic_tac_toe.rs` shows. An evaluation makes it much stronger.
///
/// ```
/// use plansza::{Chess, search::Searchable};
///
/// let rook_up = "4k3/pppp4/8/8/8/8/PPPP4/R3K3 w - - 0 1".parse()?;
/// assert!(Chess::fide().evaluate(&rook_up) > Some(300));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[allow(unused_variables)]
pub trait Searchable: Game {
    /// How well the player to move stands, without looking ahead. 0 is even, and a pawn or a man
    /// is worth about 100. A game gives an evaluation for all its positions, or for none.
    fn evaluate(&self, position: &Self::Position) -> Option<i32> {
        None
    }

    /// Replaces the contents of `moves` with the legal moves that must be tried before the
    /// evaluation can be trusted, such as captures.
    fn generate_noisy(&self, position: &Self::Position, moves: &mut MoveList<Self::Move>) {
        moves.clear();
    }

    /// How early to try a legal move. For a good capture, that is about what it takes, on the scale of
    /// the evaluation. It is 0 for a quiet move, and below 0 for a capture that loses material.
    fn priority(&self, position: &Self::Position, mv: Self::Move) -> i16 {
        0
    }

    /// Whether the player to move must answer a threat such as check, so that the evaluation means
    /// little.
    fn is_threatened(&self, position: &Self::Position) -> bool {
        false
    }

    /// The position with the other player to move, if some move is almost surely better than
    /// passing. The search uses it for null-move pruning.
    fn pass(&self, position: &Self::Position) -> Option<Self::Position> {
        None
    }
}
