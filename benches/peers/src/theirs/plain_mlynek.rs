//! The baseline for Młynek: a plain bitboard loop over the points, under the `standard` rules.
//!
//! Our speed goals are ratios to this code, so it is to stay as it is: obvious and untuned.

use std::{hint::black_box, iter};

use arrayvec::ArrayVec;
use peers::perft::Perft;

/// One bit a point, numbered in the order of the position text.
type Points = u32;

const POINTS: usize = 24;
const ALL: Points = (1 << POINTS) - 1;
const MEN: u32 = 9;

/// The mills. Two points are adjacent when they follow each other in one of them.
///
/// ```text
///  0--------1--------2
///  |  3-----4-----5  |
///  |  |  6--7--8  |  |
///  9-10-11    12-13-14
///  |  | 15-16-17  |  |
///  | 18----19----20  |
/// 21-------22-------23
/// ```
const LINES: [[usize; 3]; 16] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [9, 10, 11],
    [12, 13, 14],
    [15, 16, 17],
    [18, 19, 20],
    [21, 22, 23],
    [0, 9, 21],
    [3, 10, 18],
    [6, 11, 15],
    [1, 4, 7],
    [16, 19, 22],
    [8, 12, 17],
    [5, 13, 20],
    [2, 14, 23],
];

struct Board {
    mills: [Points; LINES.len()],
    neighbours: [Points; POINTS],
    /// The horizontal and the vertical mill through each point.
    mills_through: [[Points; 2]; POINTS],
}

static BOARD: Board = {
    let mut board = Board {
        mills: [0; LINES.len()],
        neighbours: [0; POINTS],
        mills_through: [[0; 2]; POINTS],
    };
    let mut line = 0;
    while line < LINES.len() {
        let [a, b, c] = LINES[line];
        let mill = 1 << a | 1 << b | 1 << c;
        let direction = line / (LINES.len() / 2);
        board.mills[line] = mill;
        board.neighbours[a] |= 1 << b;
        board.neighbours[b] |= 1 << a | 1 << c;
        board.neighbours[c] |= 1 << b;
        board.mills_through[a][direction] = mill;
        board.mills_through[b][direction] = mill;
        board.mills_through[c][direction] = mill;
        line += 1;
    }
    board
};

fn points(mut set: Points) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        (set != 0).then(|| {
            let point = set.trailing_zeros() as usize;
            set &= set - 1;
            point
        })
    })
}

#[derive(Clone, Copy)]
struct Side {
    board: Points,
    hand: u32,
}

impl Side {
    fn men(self) -> u32 {
        self.board.count_ones() + self.hand
    }

    fn has_mill_through(self, point: usize) -> bool {
        let mills = BOARD.mills_through[point];
        mills.into_iter().any(|mill| mill & !self.board == 0)
    }

    /// The men outside mills, or all of them if there are none such.
    fn takeable(self) -> Points {
        let mut unprotected = self.board;
        for mill in BOARD.mills {
            if mill & !self.board == 0 {
                unprotected &= !mill;
            }
        }
        if unprotected == 0 {
            self.board
        } else {
            unprotected
        }
    }
}

/// A position as the side to move sees it. It keeps no key and no counters.
#[derive(Clone, Copy)]
pub struct Position {
    us: Side,
    them: Side,
}

impl Position {
    /// Calls `visit` with the position after each legal move.
    #[inline(always)]
    fn for_each_child(&self, mut visit: impl FnMut(Self)) {
        let Self { us, them } = *self;
        if us.men() < 3 || them.men() < 3 {
            return;
        }
        let empty = ALL & !(us.board | them.board);
        let mut takeable = None;

        // Puts a man, already lifted from the hand or the board, on the point `to`.
        let mut land = |mut mover: Side, to: usize| {
            mover.board |= 1 << to;
            let child = Self {
                us: them,
                them: mover,
            };
            if them.board == 0 || !mover.has_mill_through(to) {
                return visit(child);
            }
            for taken in points(*takeable.get_or_insert_with(|| them.takeable())) {
                let mut child = child;
                child.us.board ^= 1 << taken;
                visit(child);
            }
        };

        if us.hand > 0 {
            let hand = us.hand - 1;
            for to in points(empty) {
                land(Side { hand, ..us }, to);
            }
        } else {
            let flying = us.men() == 3;
            for from in points(us.board) {
                let board = us.board ^ 1 << from;
                let reach = if flying { ALL } else { BOARD.neighbours[from] };
                for to in points(reach & empty) {
                    land(Side { board, ..us }, to);
                }
            }
        }
    }
}

pub struct PlainMlynek;

impl Perft for PlainMlynek {
    type Position = Position;

    /// Reads the position text that `plansza` writes.
    fn read(&self, text: &str) -> Option<Position> {
        let fields: Vec<_> = text.split(' ').collect();
        let [ranks, turn, dark_hand, light_hand, quiet_plies, move_number] = fields[..] else {
            return None;
        };
        quiet_plies.parse::<u32>().ok()?;
        move_number.parse::<u32>().ok()?;
        if !ranks.split('/').map(str::len).eq([3, 3, 3, 6, 3, 3, 3]) {
            return None;
        }

        let (mut dark, mut light) = (0, 0);
        for (point, symbol) in ranks.chars().filter(|&symbol| symbol != '/').enumerate() {
            match symbol {
                'B' => dark |= 1 << point,
                'W' => light |= 1 << point,
                '.' => {}
                _ => return None,
            }
        }
        let side = |board, hand: &str| {
            let hand = hand.parse::<u8>().ok()?.into();
            Some(Side { board, hand }).filter(|side| side.men() <= MEN)
        };
        let (dark, light) = (side(dark, dark_hand)?, side(light, light_hand)?);
        let (us, them) = match turn {
            "b" => (dark, light),
            "w" => (light, dark),
            _ => return None,
        };
        (us.men() >= 3 || them.men() >= 3).then_some(Position { us, them })
    }

    fn count(&self, position: &Position) -> u64 {
        self.sum_children(position, |_| 1)
    }

    fn list(&self, _: &Position) -> u64 {
        unreachable!("the baseline has no move type, and `main` refuses this workload")
    }

    #[inline(always)]
    fn sum_children(&self, position: &Position, mut f: impl FnMut(&Position) -> u64) -> u64 {
        let mut sum = 0;
        position.for_each_child(|child| sum += f(&child));
        sum
    }
}

/// The same generator, doing the work of `generate` and `play_unchecked`: it lists a position's
/// moves, and then plays each on a copy that keeps the two counters of the position text.
pub struct ListingMlynek;

#[derive(Clone, Copy)]
pub struct Counted {
    men: Position,
    quiet_plies: u16,
    plies: u32,
}

/// The points that the mover leaves and lands on, and the man that is taken.
#[derive(Clone, Copy)]
struct Move {
    ends: Points,
    taken: Points,
}

/// Three men fly to at most 21 points, and each flight takes one of at most nine men.
type Moves = ArrayVec<Move, { 3 * 21 * 9 }>;

impl Counted {
    #[inline(always)]
    fn generate(&self, moves: &mut Moves) {
        let Position { us, them } = self.men;
        self.men.for_each_child(|child| {
            let (ends, taken) = (us.board ^ child.them.board, them.board ^ child.us.board);
            moves.push(Move { ends, taken });
        });
    }

    #[inline(always)]
    fn after(&self, mv: Move) -> Self {
        let Position { mut us, mut them } = self.men;
        let is_quiet = us.hand == 0 && mv.taken == 0;
        us.hand = us.hand.saturating_sub(1);
        us.board ^= mv.ends;
        them.board ^= mv.taken;
        Self {
            men: Position { us: them, them: us },
            quiet_plies: if is_quiet {
                self.quiet_plies.saturating_add(1)
            } else {
                0
            },
            plies: self.plies + 1,
        }
    }
}

impl Perft for ListingMlynek {
    type Position = Counted;

    fn read(&self, text: &str) -> Option<Counted> {
        Some(Counted {
            men: PlainMlynek.read(text)?,
            quiet_plies: 0,
            plies: 0,
        })
    }

    fn count(&self, position: &Counted) -> u64 {
        self.list(position)
    }

    fn list(&self, position: &Counted) -> u64 {
        let mut moves = Moves::new();
        position.generate(&mut moves);
        black_box(&moves).len() as u64
    }

    #[inline(always)]
    fn sum_children(&self, position: &Counted, mut f: impl FnMut(&Counted) -> u64) -> u64 {
        let mut moves = Moves::new();
        position.generate(&mut moves);
        moves.iter().map(|&mv| f(&position.after(mv))).sum()
    }
}
