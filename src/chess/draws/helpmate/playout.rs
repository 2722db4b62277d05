//! Looking for a mate by letting both sides play towards it, without looking back.
//!
//! In an ordinary position one or two such games find it. Nothing here can be unsound: a line
//! counts only if it is legal and ends in mate. The dice are seeded, so every run is the same.

use alloc::vec::Vec;

use super::move_choice::{LUCK, Plan};
use crate::{
    MoveList,
    chess::{
        Bitboard, Color, Kind, Move, Piece, Position, Square, attacks,
        draws::{Fuel, dead::material},
    },
};

const GAMES: i32 = 32;
const LONGEST_GAME: usize = 120;
/// What a ply takes out of the budget, since it scores every move.
const PLY_FEE: usize = 4;

/// The first of a few games that ends in a mate by `winner`.
pub(crate) fn find_mate(start: &Position, winner: Color, fuel: &mut Fuel) -> Option<Vec<Move>> {
    let mut playout = Playout {
        winner,
        dice: 0x9e37_79b9_7f4a_7c15,
        moves: MoveList::new(),
        line: Vec::with_capacity(64),
    };
    // Each failure makes the next game more random.
    (0..GAMES).find_map(|game| playout.play(*start, LUCK + 2 * game.min(16), fuel))?;
    Some(without_loops(start, playout.line))
}

struct Playout {
    winner: Color,
    dice: u64,
    moves: MoveList<Move>,
    line: Vec<Move>,
}

impl Playout {
    /// Plays one game into `line`, and succeeds if it ends in the mate.
    fn play(&mut self, mut position: Position, noise: i32, fuel: &mut Fuel) -> Option<()> {
        self.line.clear();
        while self.line.len() < LONGEST_GAME && !material::rules_out_mate(&position, self.winner) {
            fuel.spend(PLY_FEE)?;
            let plan = Plan::of(&position, self.winner);
            position.generate(&mut self.moves);
            let mv = if position.turn() == self.winner {
                if let Some(mate) = mating_move(&position) {
                    self.line.push(mate);
                    return Some(());
                }
                self.best(noise, plan.for_winner(&position))?
            } else if self.moves.is_empty() {
                return position.is_check().then_some(());
            } else if let Some(ending) = self.walk_into_mate(&position, plan, fuel) {
                self.line.extend(ending);
                return Some(());
            } else {
                self.best(noise, plan.for_loser(&position))?
            };
            position.play_unchecked(mv);
            self.line.push(mv);
        }
        None
    }

    /// A move of the loser's to a square beside his king, and the mate that it allows.
    fn walk_into_mate(
        &self,
        position: &Position,
        plan: Plan,
        fuel: &mut Fuel,
    ) -> Option<[Move; 2]> {
        let king = position.king(!self.winner);
        if plan == Plan::Promote || king.distance(position.king(self.winner)) > 2 {
            return None;
        }
        let mut near = (self.moves.iter()).filter(|mv| attacks::king(king).contains(mv.to()));
        near.find_map(|&mv| {
            fuel.spend(1)?;
            Some([mv, mating_move(&position.after(mv))?])
        })
    }

    #[inline(always)]
    fn best(&mut self, noise: i32, score: impl Fn(Move) -> i32) -> Option<Move> {
        self.dice = self
            .dice
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let mut dice = self.dice;
        // The index rides in the low bits, so that the loop needs no branch to keep the best.
        let mut best = i32::MIN;
        for (index, &mv) in self.moves.iter().enumerate() {
            dice = dice.rotate_left(7);
            let luck = (i32::from(dice as u8) * noise) >> 8;
            best = best.max((score(mv) + luck) << 16 | index as i32);
        }
        self.moves.get(usize::from(best as u16)).copied()
    }
}

/// A mate in one by a piece's direct check. It overlooks some, to be fast.
fn mating_move(position: &Position) -> Option<Move> {
    let us = position.turn();
    let (ours, king) = (position.by_color(us), position.king(!us));
    let occupied = position.occupied() - king;
    let attacks_of =
        |kind, man: Square, from| attacks::piece(Piece::new(us, kind), from, occupied - man);

    // The squares that are attacked at all, and those that stay so whichever piece leaves.
    let pawns = position.pieces(us, Kind::Pawn);
    let mut once = pawns.pawn_attacks(us) | attacks::king(position.king(us));
    let mut twice = once;
    for kind in Kind::PROMOTIONS {
        for man in position.pieces(us, kind) {
            let attacked = attacks_of(kind, man, man);
            twice |= once & attacked;
            once |= attacked;
        }
    }
    let flights: Bitboard = attacks::king(king) - position.by_color(!us);
    for kind in Kind::PROMOTIONS {
        for man in position.pieces(us, kind) {
            let attacked = attacks_of(kind, man, man);
            let open = flights - twice - (once - attacked);
            for post in (attacked & attacks_of(kind, man, king)) - ours {
                let mv = Move::new(man, post);
                if (open - attacks_of(kind, man, post)).is_empty()
                    && position.check(mv).is_ok()
                    && position.after(mv).is_checkmate()
                {
                    return Some(mv);
                }
            }
        }
    }
    None
}

/// Cuts out every stretch of a line that only leads back to an earlier position.
fn without_loops(start: &Position, mut line: Vec<Move>) -> Vec<Move> {
    let mut before: Vec<Position> = Vec::with_capacity(line.len());
    let mut position = *start;
    for index in 0..line.len() {
        let mv = line[index];
        let recent = (0..before.len())
            .rev()
            .take(position.halfmove_clock() as usize);
        if let Some(first) = recent
            .skip(3)
            .step_by(2)
            .find(|&at| before[at].repeats(&position))
        {
            before.truncate(first);
        }
        line[before.len()] = mv;
        before.push(position);
        position.play_unchecked(mv);
    }
    line.truncate(before.len());
    line
}
