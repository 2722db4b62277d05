//! Can the side to move check for ever?

mod graph;

use alloc::vec::Vec;

use super::{Answer, Fuel};
use crate::{
    Budget,
    chess::{Move, Position},
};
use graph::Graph;

/// Whether the side to move can give check with every move, for ever or until it mates.
///
/// No budget makes the search use more than 256 MiB.
///
/// ```
/// use plansza::{Budget, chess::{Position, draws}};
///
/// let position: Position = "6k1/6p1/8/7Q/8/8/rq4PP/7K w - - 0 1".parse()?;
/// let proof = draws::perpetual_check(&position, Budget::default()).into_proof().unwrap();
/// assert!(proof.verify(&position));
/// assert_eq!(proof.check_in(&position).unwrap().to_string(), "h5e8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn perpetual_check(position: &Position, budget: Budget) -> Answer<Perpetual> {
    match Graph::new(position, Fuel::new(budget)).solve() {
        Some(Some(checks)) => Answer::Yes(checks.into_iter().collect()),
        Some(None) => Answer::No,
        None => Answer::Unknown,
    }
}

/// The proof of a perpetual check: the check to give in each position that the defender can reach.
///
/// One can also be collected from pairs of a position and a move, to [`verify`](Self::verify) a
/// proof that was stored or came from elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Perpetual {
    /// Sorted by key.
    checks: Vec<(Position, Move)>,
}

impl Perpetual {
    /// The check to give in a position, whatever its move counters.
    pub fn check_in(&self, position: &Position) -> Option<Move> {
        let key = position.key();
        let first = self.checks.partition_point(|(known, _)| known.key() < key);
        self.checks[first..]
            .iter()
            .take_while(|(known, _)| known.key() == key)
            .find_map(|(known, mv)| known.repeats(position).then_some(*mv))
    }

    /// Every position of the proof with its check, in no particular order.
    pub fn checks(&self) -> impl ExactSizeIterator<Item = (&Position, Move)> {
        self.checks.iter().map(|(position, mv)| (position, *mv))
    }

    /// Whether this proves a perpetual check from `position`, trusting nothing but the rules.
    ///
    /// It does if it holds that position, each of its moves is a legal check, and every reply
    /// leads to a position that it holds.
    #[must_use]
    pub fn verify(&self, position: &Position) -> bool {
        let holds = |position: &Position| self.check_in(position).is_some();
        holds(position)
            && self.checks().all(|(position, mv)| {
                let mut checked = *position;
                checked.play(mv).is_ok()
                    && checked.is_check()
                    && (checked.legal_moves().iter()).all(|&reply| holds(&checked.after(reply)))
            })
    }
}

impl FromIterator<(Position, Move)> for Perpetual {
    fn from_iter<I: IntoIterator<Item = (Position, Move)>>(checks: I) -> Self {
        let mut checks: Vec<_> = checks.into_iter().collect();
        checks.sort_unstable_by_key(|(position, _)| position.key());
        Self { checks }
    }
}
