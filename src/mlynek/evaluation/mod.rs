//! What a search needs to know of Morris.

mod network;

use super::{
    Board, Color, MillRules, Mlynek, Move, Position,
    morris::{self, LocalRules, Morris},
    rules::MoveKind,
};
use crate::{Game, MoveList, cpu::dispatch, search::Searchable};

const MAN: i16 = 100;

static NETWORK: &[u8; network::BYTES] = include_bytes!("network.bin");

impl Searchable for Mlynek {
    #[inline]
    fn evaluate(&self, position: &Position) -> Option<i32> {
        Some(self.evaluate_turn(&(*position).into()))
    }

    /// The network has learnt to see captures coming.
    #[inline]
    fn generate_noisy(&self, position: &Position, moves: &mut MoveList<Move>) {
        match self.suits_network() {
            true => moves.clear(),
            false => self.generate_captures(position, moves),
        }
    }

    #[inline]
    fn priority(&self, _: &Position, mv: Move) -> i16 {
        MAN * mv.captures().len() as i16
    }
}

impl Searchable for Morris {
    #[inline]
    fn evaluate(&self, position: &morris::Position) -> Option<i32> {
        if position.owed() == 0 || !self.suits_network() {
            return Some(self.evaluate_turn(position));
        }
        let after_capture = |mv| {
            let mut child = *position;
            self.play_unchecked(&mut child, mv);
            let sign = if child.turn() == position.turn() {
                1
            } else {
                -1
            };
            Some(sign * self.evaluate(&child)?)
        };
        let scores = self
            .takeable(position)
            .iter()
            .map(morris::Move::take)
            .map(after_capture);
        scores.max().unwrap_or(Some(0))
    }

    #[inline]
    fn generate_noisy(&self, position: &morris::Position, moves: &mut MoveList<morris::Move>) {
        match self.suits_network() {
            true => moves.clear(),
            false => self.generate_captures(position, moves),
        }
    }

    #[inline]
    fn priority(&self, position: &morris::Position, mv: morris::Move) -> i16 {
        MAN * i16::from(self.closes_mill(position, mv))
    }
}

impl<K: MoveKind> MillRules<K> {
    /// Whether these are the rules that the network has learnt, the draws and the colours aside.
    #[inline]
    fn suits_network(&self) -> bool {
        let endgame_limit = None;
        let local_rules = LocalRules {
            endgame_limit,
            ..*self.kind.local_rules()
        };
        self.men() == 9
            && self.settings.flying
            && !self.slide_while_placing()
            && local_rules == LocalRules::NONE
            && *self.board() == Board::nine()
    }

    /// The score for the side to move. Under the network's rules it must owe no capture.
    #[inline]
    pub(super) fn evaluate_turn(&self, position: &morris::Position) -> i32 {
        if self.suits_network() {
            return by_network(&position.men, self.settings.double_mill_takes.into());
        }
        self.strength(position, position.turn()) - self.strength(position, !position.turn())
    }

    /// For other rules: men, the mills that they threaten, and their room to slide.
    fn strength(&self, position: &morris::Position, color: Color) -> i32 {
        let men = position.on_board(color);
        let completing = self.view().completing(men);
        let empty = self.board().points() - position.occupied() - position.marked();
        let slides = men
            .iter()
            .map(|man| (self.board().neighbors(man) & empty).len());
        let worth = 100 * position.men(color)
            + 12 * (completing & empty).len()
            + 3 * (completing & men).len()
            + 8 * slides.sum::<usize>();
        // A capture that is owed is as good as made.
        worth as i32 + 100 * i32::from(position.extras.owed[color.index()])
    }
}

dispatch! {
    fn by_network(position: &Position, double_mill_takes: usize) -> i32 =
        |_| network::evaluate(NETWORK, position, double_mill_takes), registers: true;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Referee, cpu::on_each_path, mlynek::PointSet, search::Search};

    #[test]
    fn the_network_reads_the_board_as_the_rules_do() {
        let (game, mut rng) = (Mlynek::standard(), fastrand::Rng::with_seed(9));
        let (board, mut position) = (game.board(), game.start());
        for _ in 0..20_000 {
            let (inputs, empty) = (network::inputs(&position, 1), game.empty_points(&position));
            for (side, color) in [position.turn(), !position.turn()].into_iter().enumerate() {
                let men = position.on_board(color);
                let slides: usize = men
                    .iter()
                    .map(|man| (board.neighbors(man) & empty).len())
                    .sum();
                assert_eq!(
                    usize::from(inputs[17 + side]),
                    481 + 16 * side + slides.min(15)
                );

                let closing = game.closing_points(&position, color);
                let closes = |&to: &_| {
                    let others = |from| game.view().completing(men.without(from));
                    (board.neighbors(to) & men)
                        .iter()
                        .any(|from| others(from).contains(to))
                };
                let reached = PointSet::from_iter(closing.iter().filter(closes));
                let (all, reached) = (closing.len().min(3), reached.len().min(3));
                assert_eq!(
                    usize::from(inputs[19 + side]),
                    513 + 10 * side + [0, 1, 3, 6][all] + reached
                );
            }
            match rng.choice(game.legal_moves(&position)) {
                Some(mv) => game.play_unchecked(&mut position, mv),
                None => position = game.start(),
            }
        }
    }

    #[test]
    fn every_path_chooses_alike() {
        let search = Search::default().with_nodes(20_000);
        let choices = on_each_path(|| search.choose(&Referee::new(Morris::polish())));
        assert!(choices.iter().all(|choice| *choice == choices[0]));
    }
}
