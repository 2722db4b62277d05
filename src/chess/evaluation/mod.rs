//! What a search needs to know of chess.

// The fitter uses the rest.
#[allow(dead_code)]
mod terms;
#[rustfmt::skip]
mod weights;

use super::{Chess, Kind, Move, Position};
use crate::{MoveList, cpu::dispatch, search::Searchable};

/// For judging exchanges, by kind.
const VALUES: [i32; 6] = [100, 300, 300, 500, 900, 0];

static PAIRS: [i64; terms::TERMS] = terms::paired(&weights::WEIGHTS);

impl Searchable for Chess {
    #[inline]
    fn evaluate(&self, position: &Position) -> Option<i32> {
        Some(evaluate(position))
    }

    #[inline]
    fn generate_noisy(&self, position: &Position, moves: &mut MoveList<Move>) {
        position.generate_noisy(moves);
    }

    /// The most valuable victim first, and then the least valuable attacker.
    #[inline]
    fn priority(&self, position: &Position, mv: Move) -> i16 {
        let value = |kind: Option<Kind>| kind.map_or(0, |kind| VALUES[kind.index()]);
        let gain = value(position.captured(mv)) + value(mv.promotion());
        if gain == 0 {
            return 0;
        }
        let risk = value(position.men.at(mv.from()).kind());
        let is_underpromotion = mv.promotion().is_some_and(|kind| kind != Kind::Queen);
        let loses = is_underpromotion || (risk > gain && position.static_exchange(mv, &VALUES) < 0);
        (gain - risk / 100 - i32::from(loses) * 2000) as i16
    }

    #[inline]
    fn is_threatened(&self, position: &Position) -> bool {
        position.is_check()
    }

    /// With only pawns, having to move is often a disadvantage.
    #[inline]
    fn pass(&self, position: &Position) -> Option<Position> {
        let pieces = position.by_color(position.turn()) - position.by_kind(Kind::Pawn);
        position.after_null_move().filter(|_| pieces.has_several())
    }
}

dispatch! {
    fn evaluate(position: &Position) -> i32 = |_| terms::evaluate(position, &PAIRS);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Referee, cpu::on_each_path, search::Search};

    #[test]
    fn every_path_chooses_alike() {
        let kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
        let chess = Referee::from_position(Chess::fide(), kiwipete.parse().unwrap()).unwrap();
        let search = Search::default().with_nodes(50_000);
        let choices = on_each_path(|| (search.choose(&chess), search.prove(&chess, 5)));
        assert!(choices.iter().all(|choice| *choice == choices[0]));
    }
}
