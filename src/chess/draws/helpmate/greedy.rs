//! Looking for a mate by letting both sides play towards it, without looking back.
//!
//! In an ordinary position one or two such games find it. Nothing here can be unsound: a line
//! counts only if it is legal and ends in mate. The random numbers are seeded, so every run is the same.

use alloc::vec::Vec;

use super::{edge, gap, mating_corner, rank};
use crate::{
    MoveList,
    chess::{
        Bitboard, Color, Kind, Move, Piece, Position, Square, attacks,
        draws::{BudgetLeft, dead::material, floods::ahead},
    },
};

const GAMES: i32 = 32;
const LONGEST_GAME: usize = 120;
/// What a ply takes out of the budget, since it scores every move.
const PLY_COST: usize = 4;

/// The first of a few games that ends in a mate by `winner`.
pub(crate) fn find_mate(
    start: &Position,
    winner: Color,
    budget: &mut BudgetLeft,
) -> Option<Vec<Move>> {
    let mut players = Players {
        winner,
        random: 0x9e37_79b9_7f4a_7c15,
        moves: MoveList::new(),
        line: Vec::with_capacity(64),
    };
    // Each failure makes the next game more random.
    (0..GAMES).find_map(|game| players.play(*start, LUCK + 2 * game.min(16), budget))?;
    Some(without_loops(start, players.line))
}

struct Players {
    winner: Color,
    random: u64,
    moves: MoveList<Move>,
    line: Vec<Move>,
}

impl Players {
    /// Plays one game into `line`, and succeeds if it ends in the mate.
    fn play(&mut self, mut position: Position, noise: i32, budget: &mut BudgetLeft) -> Option<()> {
        self.line.clear();
        while self.line.len() < LONGEST_GAME && !material::rules_out_mate(&position, self.winner) {
            budget.spend(PLY_COST)?;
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
            } else if let Some(ending) = self.walk_into_mate(&position, plan, budget) {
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
        budget: &mut BudgetLeft,
    ) -> Option<[Move; 2]> {
        let king = position.king(!self.winner);
        if plan == Plan::Promote || king.distance(position.king(self.winner)) > 2 {
            return None;
        }
        let mut near = (self.moves.iter()).filter(|mv| attacks::king(king).contains(mv.to()));
        near.find_map(|&mv| {
            budget.spend(1)?;
            Some([mv, mating_move(&position.after(mv))?])
        })
    }

    #[inline(always)]
    fn best(&mut self, noise: i32, score: impl Fn(Move) -> i32) -> Option<Move> {
        const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
        self.random = self.random.wrapping_mul(MULTIPLIER).wrapping_add(1);
        let mut random = self.random;
        // The index rides in the low bits, so that the loop needs no branch to keep the best.
        let mut best = i32::MIN;
        for (index, &mv) in self.moves.iter().enumerate() {
            random = random.rotate_left(7);
            let luck = (i32::from(random as u8) * noise) >> 8;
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
        let clock = position.halfmove_clock() as usize;
        let mut recent = (0..before.len()).rev().take(clock).skip(3).step_by(2);
        if let Some(first) = recent.find(|&at| before[at].repeats(&position)) {
            before.truncate(first);
        }
        line[before.len()] = mv;
        before.push(position);
        position.play_unchecked(mv);
    }
    line.truncate(before.len());
    line
}

/// What a step of the winner's king is worth. He has the longest way to go, so he always gains.
const STEP: i32 = 8;
/// What anything else that helps the plan is worth.
const USEFUL: i32 = 12;
/// What the plan waits for is worth this, and what sets it back costs as much.
const URGENT: i32 = 25;
/// Chance can outweigh a useful move but not an urgent one, so that games differ and still end.
const LUCK: i32 = (USEFUL + URGENT) / 2;

/// How the mate is to come about, which the winner's men decide.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Plan {
    /// Make a queen. The loser's king comes to meet the other, and his men get themselves taken.
    Promote,
    /// Mate on the edge with a queen or a rook. The loser's men keep out of the way.
    Hunt,
    /// Mate in a corner with minor pieces. The loser's men must live, to fill his king's flights.
    Smother,
}

impl Plan {
    #[inline]
    fn of(position: &Position, winner: Color) -> Self {
        let has = |kind| !position.pieces(winner, kind).is_empty();
        if has(Kind::Queen) {
            Self::Hunt
        } else if has(Kind::Pawn) {
            Self::Promote
        } else if has(Kind::Rook) {
            Self::Hunt
        } else {
            Self::Smother
        }
    }

    /// Scores the winner's moves.
    #[inline(always)]
    fn for_winner(self, position: &Position) -> impl Fn(Move) -> i32 {
        let us = position.turn();
        let (king, target) = (position.king(us), position.king(!us));
        let (theirs, pawns) = (position.by_color(!us), position.by_kind(Kind::Pawn));
        let passed = !ahead(!us, pawns & theirs);
        let heavy = position.pieces(us, Kind::Rook) | position.pieces(us, Kind::Queen);
        let is_held_up = heavy.is_empty() && !(pawns - theirs).intersects(passed);
        let obstacle = (pawns & theirs & ahead(us, pawns - theirs)).first();
        let goal = obstacle.filter(|_| is_held_up).unwrap_or(target);
        let checks = slider_checks(position, target);
        // A minor piece is of little use until the kings have arrived.
        let (capture, chase) = match self {
            Self::Smother => (-USEFUL, STEP / 2),
            Self::Promote | Self::Hunt => (USEFUL, USEFUL),
        };
        // A second queen is worth only the steps in the far half of the board.
        let idle_ranks = if self == Self::Hunt { 4 } else { 0 };
        move |mv| {
            let (from, to) = (mv.from(), mv.to());
            let closer = |goal| gap(from, goal) - gap(to, goal);
            let takes = capture * i32::from(theirs.contains(to));
            // A man beside the king may have to be taken, and a check only drives the king away.
            let exposure = i32::from(attacks::king(target).contains(to));
            if from == king {
                takes + STEP * (closer(goal) + edge(to) - edge(from))
            } else if pawns.contains(from) {
                let progress = rank(us, to) - idle_ranks + i32::from(passed.contains(to));
                URGENT * (progress + 3 * promotes(mv, Kind::Queen) - exposure)
            } else {
                takes + chase * closer(target) / 2 - URGENT * (checks(mv) + exposure)
            }
        }
    }

    /// Scores the loser's moves.
    #[inline(always)]
    fn for_loser(self, position: &Position) -> impl Fn(Move) -> i32 {
        let us = position.turn();
        let (king, winning_king) = (position.king(us), position.king(!us));
        let (theirs, pawns) = (position.by_color(!us), position.by_kind(Kind::Pawn));
        let checks = slider_checks(position, winning_king);
        let (goal, offered) = match self {
            Self::Promote => (winning_king, (pawns & theirs).pawn_attacks(!us)),
            Self::Hunt | Self::Smother => (mating_corner(position, !us), Bitboard::EMPTY),
        };
        // What the other men gain by moving at all, and by nearing their king.
        let (stir, huddle) = match self {
            Self::Promote => (0, 0),
            Self::Hunt => (-USEFUL, -USEFUL),
            Self::Smother => (0, USEFUL),
        };
        move |mv| {
            let (from, to) = (mv.from(), mv.to());
            let closer = |goal| gap(from, goal) - gap(to, goal);
            let other_man = stir + USEFUL * i32::from(offered.contains(to));
            let score = if from == king {
                let (outward, forward) = (edge(from) - edge(to), rank(us, to) - rank(us, from));
                match self {
                    Self::Promote => USEFUL * closer(goal) / 2 + USEFUL * (outward + forward),
                    Self::Hunt => USEFUL * closer(goal) / 2 + USEFUL * outward,
                    Self::Smother => URGENT * closer(goal) / 2,
                }
            } else if pawns.contains(from) {
                // A knight fills a flight, and is the least able to parry a check.
                other_man + URGENT * promotes(mv, Kind::Knight)
            } else {
                other_man + huddle * closer(king) / 4 - URGENT * checks(mv)
            };
            score - 2 * URGENT * i32::from(theirs.contains(to))
        }
    }
}

/// One for a slider's move onto a line to `king`, and otherwise zero.
#[inline(always)]
fn slider_checks(position: &Position, king: Square) -> impl Fn(Move) -> i32 + use<> {
    let (men, occupied) = (&position.men, position.occupied());
    let lines = [
        (men.diagonal_sliders(), attacks::bishop(king, occupied)),
        (men.straight_sliders(), attacks::rook(king, occupied)),
    ];
    move |mv| {
        let [diagonal, straight] =
            lines.map(|(men, line)| men.contains(mv.from()) & line.contains(mv.to()));
        i32::from(diagonal | straight)
    }
}

/// One for the promotion that is wanted, minus one for any other, and otherwise zero.
#[inline(always)]
fn promotes(mv: Move, wanted: Kind) -> i32 {
    mv.promotion()
        .map_or(0, |kind| if kind == wanted { 1 } else { -1 })
}
