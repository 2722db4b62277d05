//! The rules of the game, a row at a time.
//!
//! - `wins`, with the attacker to move: some move leads to `lost`.
//! - `lost`, with the defender to move: every move leads to `wins`.

use super::{
    Block, Change, Group, Image, Mlynek, Point, PointSet, Row, RowBoard, members, row::holds,
};

/// A placement, slide or flight of the attacker, which he can make wherever its end is free.
#[derive(Clone, Copy)]
pub(super) struct Step {
    to: Point,
    /// The number of men that it takes.
    pub(super) takes: u8,
    /// The row that it leads to.
    pub(super) image: Image,
}

impl Step {
    /// The step that ends on `to` and leaves the attacker with `men`, a row of `group`.
    pub(super) fn new(rules: &Mlynek, group: &Group, to: Point, men: PointSet) -> Self {
        let takes = group
            .geometry
            .view()
            .mills_at(to, men)
            .min(rules.double_mill_takes()) as u8;
        let image = group.find(men);
        Self { to, takes, image }
    }
}

/// The sets against which one of the attacker's `steps` leads to `lost`.
pub(super) fn attack(board: &RowBoard, steps: impl Iterator<Item = Step>, lost: &Group) -> Row {
    let mut wins = board.empty_row();
    for step in steps {
        let mut lost = lost.fetch(step.image, board);
        for _ in 0..step.takes {
            lost = before_taking(board, &lost);
        }
        wins.or(&lost, Change::lacking(board.variable(step.to)));
    }
    wins
}

/// As [`attack`] for one step and only some `sets` of the row that it leads to, one by one.
pub(super) fn attack_sets(
    board: &RowBoard,
    step: Step,
    sets: &[u32],
    lost: &Group,
    wins: &mut Row,
) {
    fn put_back(board: &RowBoard, set: usize, takes: u8, to: usize, wins: &mut Row) {
        if takes == 0 {
            return wins.put(set, true);
        }
        let all = (1 << board.points.len()) - 1;
        for man in members(all & !(set | to)).map(|variable| 1 << variable) {
            if board.is_takeable(man, set | man) {
                put_back(board, set | man, takes - 1, to, wins);
            }
        }
    }
    let to = board.variable(step.to);
    for set in lost.fetch_sets(step.image, board, sets) {
        put_back(board, set, step.takes, to, wins);
    }
}

/// How the defender moves. If he `flies`, he does so with three men.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Movement {
    Places,
    Slides { flies: bool },
}

/// The attacker's wins after a move of the defender, by the number of men that it takes.
pub(super) struct Replies<'a> {
    pub(super) none: &'a [Block],
    pub(super) one: &'a [Block],
    /// `None` if no move takes two.
    pub(super) two: Option<&'a [Block]>,
}

/// The sets whose every move leads to the attacker's `wins`. Those without a move are among them.
pub(super) fn defend(board: &RowBoard, movement: Movement, wins: &Replies) -> Row {
    let (mut lost, mut landed) = (board.full_row(), board.empty_row());
    for to in board.variables() {
        // The wins once a man has landed on `to`, and has taken what his mills allow.
        landed.assign(wins.none, Change::holding(to));
        for mill in board.mills_through(to) {
            landed.assign(wins.one, Change::holding(mill));
        }
        if let Some(two) = wins.two {
            for mill in board.mills_through(to) {
                for other in board.mills_through(to).filter(|&other| other < mill) {
                    landed.assign(two, Change::holding(mill | other));
                }
            }
        }

        if movement == Movement::Places {
            lost.and(&landed, Change::place(to));
        } else {
            for from in board.neighbors(to) {
                lost.and(&landed, Change::slide(from, to));
            }
        }
    }
    if let Movement::Slides { flies: true } = movement {
        escape_by_flying(board, wins, &mut lost);
    }
    lost
}

/// Drops the sets of three that a flight saves. They are few enough to judge one by one.
fn escape_by_flying(board: &RowBoard, wins: &Replies, lost: &mut Row) {
    // Three men make one mill at most, whichever of them came last.
    let mut landed = Row::copy_of(wins.none);
    for &mill in &board.mills {
        landed.put(mill, holds(wins.one, mill));
    }
    // For two men who stay, the points on which the third is safe.
    let mut safe_points = [[0; 32]; 32];
    for_each_three(board, |set, [a, b, c]| {
        let safe = usize::from(!holds(&landed, set));
        safe_points[a][b] |= safe << c;
        safe_points[a][c] |= safe << b;
        safe_points[b][c] |= safe << a;
    });
    for_each_three(board, |set, [a, b, c]| {
        if (safe_points[a][b] | safe_points[a][c] | safe_points[b][c]) & !set != 0 {
            lost.put(set, false);
        }
    });
}

fn for_each_three(board: &RowBoard, mut visit: impl FnMut(usize, [usize; 3])) {
    for a in 0..board.points.len() {
        for b in 0..a {
            (0..b).for_each(|c| visit(1 << a | 1 << b | 1 << c, [a, b, c]));
        }
    }
}

/// The sets from which the attacker can take a man so that one of `after` is left.
fn before_taking(board: &RowBoard, after: &Row) -> Row {
    let (mut before, mut taken) = (board.empty_row(), board.empty_row());
    for man in board.variables() {
        taken.assign(after, Change::remove(man));
        for mill in board.mills_through(man) {
            taken.and(board.all_in_mills(), Change::holding(mill));
        }
        before.or(&taken, Change::holding(man));
    }
    // With no man on the board, none is taken.
    before.put(0, holds(after, 0));
    before
}

/// The sets against which the attacker wins whichever man the defender takes.
///
/// `after` holds his wins with a man fewer, or is `None` if that is too few. With no man on the
/// board he loses none, and has the wins `unchanged`.
pub(super) fn before_losing(board: &RowBoard, unchanged: &[Block], after: Option<&Group>) -> Row {
    if board.men.is_empty() {
        return Row::copy_of(unchanged);
    }
    let Some(after) = after else {
        return board.empty_row();
    };
    let mut before = board.full_row();
    for man in board.geometry.view().takeable(board.men) {
        let image = after.find(board.men.without(man));
        before.and(&after.fetch(image, board), Change::NONE);
    }
    before
}
