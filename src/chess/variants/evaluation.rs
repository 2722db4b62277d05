//! What a search needs to know of the variants. The numbers are chosen, not fitted.

use super::{Move, Position, Variant, VariantChess, endings::HILL, position::POCKET};
use crate::{
    Game, MoveList,
    chess::{Bitboard, Color, Kind, Rank, Square, attacks},
    search::Searchable,
};

impl Searchable for VariantChess {
    fn evaluate(&self, position: &Position) -> Option<i32> {
        let as_chess = match self.variant.moves_as_chess() {
            true => self.draws.evaluate(&position.board)?,
            false => 0,
        };
        Some(as_chess + worth(position, position.turn()) - worth(position, !position.turn()))
    }

    fn generate_noisy(&self, position: &Position, moves: &mut MoveList<Move>) {
        self.generate(position, moves);
        moves.retain(|&mv| self.priority(position, mv) != 0);
    }

    fn priority(&self, position: &Position, mv: Move) -> i16 {
        let (us, board) = (position.turn(), &position.board);
        match (self.variant, mv.on_board()) {
            (Variant::Antichess, _) | (_, None) => 0,
            (Variant::Atomic, Some(mv)) if board.is_capture(mv) => {
                let men = position.men_after(mv.from(), mv.to(), board.victim_square(mv));
                let lost = |color| {
                    let lost = board.by_color(color) - men.occupied();
                    let points = |square| match kind_on(position, square) {
                        Kind::King => 50,
                        kind => kind.points(),
                    };
                    lost.iter().map(points).sum::<i32>()
                };
                (100 * (lost(!us) - lost(us)) + 1) as i16
            }
            (Variant::Atomic, _) => 0,
            // The exchanges of chess need both kings.
            (Variant::Horde, Some(mv)) => {
                let points = |kind: Option<Kind>| kind.map_or(0, Kind::points);
                let gain = points(board.captured(mv)) + points(mv.promotion());
                let risk = kind_on(position, mv.from()).points();
                let is_guarded = || !board.attackers(mv.to(), !us).is_empty();
                match gain {
                    0 => 0,
                    _ if risk > gain && is_guarded() => -1,
                    _ => (100 * gain - risk) as i16,
                }
            }
            (_, Some(mv)) => self.draws.priority(board, mv),
        }
    }

    fn is_threatened(&self, position: &Position) -> bool {
        position.is_check() || position.must_capture() || position.has_reached_goal(Color::White)
    }

    /// In antichess and in a race, and with few pieces, having to move is often a disadvantage.
    fn pass(&self, position: &Position) -> Option<Position> {
        let us = position.turn();
        let pieces = position.by_color(us) - position.pieces(us, Kind::Pawn);
        let is_safe = !matches!(self.variant, Variant::Antichess | Variant::RacingKings);
        position
            .after_null_move()
            .filter(|_| is_safe && pieces.has_several())
    }
}

fn kind_on(position: &Position, square: Square) -> Kind {
    position.board.men.at(square).kind().unwrap_or(Kind::Pawn)
}

/// What a side has, besides what the evaluation of chess counts.
fn worth(position: &Position, us: Color) -> i32 {
    let (board, ours) = (&position.board, position.by_color(us));
    let count = |squares: Bitboard| squares.len() as i32;
    let material = |values: [i32; 6]| {
        let value = |kind: Kind| values[kind.index()] * count(position.pieces(us, kind));
        Kind::ALL.map(value).iter().sum::<i32>()
    };
    let attacked = || {
        let pawns = attacks_of_pawns(position, us);
        (board.men.piece_attacks(ours, board.occupied()) | pawns) - ours
    };
    let near_their_king = attacks::king(board.king(!us));
    let rank = |square: Square| us.relative_rank(square.rank()).index() as i32;
    match position.variant {
        Variant::Crazyhouse => {
            let in_hand = |kind: Kind| {
                [130, 330, 300, 420, 800][kind.index()] * i32::from(position.pocket(us, kind))
            };
            POCKET.map(in_hand).iter().sum::<i32>() + 35 * count(attacked() & near_their_king)
        }
        Variant::ThreeCheck => {
            let checks = [0, 200, 600, 600][usize::from(position.checks_given(us))];
            checks + 20 * count(attacked() & near_their_king)
        }
        Variant::KingOfTheHill => {
            let steps = HILL.iter().map(|top| top.distance(board.king(us))).min();
            [400, 300, 120, 40]
                .get(usize::from(steps.unwrap_or(0)))
                .copied()
                .unwrap_or(0)
        }
        Variant::Atomic => {
            let (attacked, guards) = (attacked(), near_their_king & position.by_color(!us));
            material([100, 200, 220, 350, 750, 0])
                + 4 * count(attacked)
                + 60 * count(attacked & guards)
        }
        Variant::Antichess => 3 * count(attacked()) - material([40, 30, 50, 20, 40, 0]),
        Variant::Horde => {
            let pawns = position.pieces(us, Kind::Pawn);
            let advance = pawns
                .iter()
                .map(|pawn| rank(pawn) * rank(pawn))
                .sum::<i32>();
            let guarded = count(pawns & attacks_of_pawns(position, us));
            material([85, 320, 310, 480, 950, 0]) + 2 * advance + 8 * guarded + count(attacked())
        }
        Variant::RacingKings => {
            let king = board.king(us).rank().index() as i32;
            let barred = attacked() & (near_their_king - board.king(!us).rank() - Rank::First);
            material([0, 150, 180, 320, 520, 0]) + 60 * king + 12 * king * king + 15 * count(barred)
        }
    }
}

fn attacks_of_pawns(position: &Position, color: Color) -> Bitboard {
    position.pieces(color, Kind::Pawn).pawn_attacks(color)
}
