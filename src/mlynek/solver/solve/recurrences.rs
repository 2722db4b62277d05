//! The rules of the game, a row at a time.
//!
//! - `wins`, with the attacker to move: some move leads to `lost`.
//! - `lost`, with the defender to move: every move leads to `wins`.

use super::{
    Block, Change, Frame, Image, Mlynek, Point, PointSet, Row, Stage, members, row::holds,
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
    /// The step that ends on `to` and leaves the attacker with `men`, a row of `stage`.
    pub(super) fn new(rules: &Mlynek, stage: &Stage, to: Point, men: PointSet) -> Self {
        let takes = stage
            .geometry
            .view()
            .mills_at(to, men)
            .min(rules.double_mill_takes()) as u8;
        let image = stage.find(men);
        Self { to, takes, image }
    }
}

/// The sets against which one of the attacker's `steps` leads to `lost`.
pub(super) fn attack(frame: &Frame, steps: impl Iterator<Item = Step>, lost: &Stage) -> Row {
    let mut wins = frame.empty_row();
    for step in steps {
        let mut lost = lost.fetch(step.image, frame);
        for _ in 0..step.takes {
            lost = before_taking(frame, &lost);
        }
        wins.or(&lost, Change::lacking(frame.variable(step.to)));
    }
    wins
}

/// As [`attack`] for one step and only some `sets` of the row that it leads to, one by one.
pub(super) fn attack_sets(frame: &Frame, step: Step, sets: &[u32], lost: &Stage, wins: &mut Row) {
    fn put_back(frame: &Frame, set: usize, takes: u8, to: usize, wins: &mut Row) {
        if takes == 0 {
            return wins.put(set, true);
        }
        let all = (1 << frame.points.len()) - 1;
        for man in members(all & !(set | to)).map(|variable| 1 << variable) {
            if frame.is_takeable(man, set | man) {
                put_back(frame, set | man, takes - 1, to, wins);
            }
        }
    }
    let to = frame.variable(step.to);
    for set in lost.fetch_sets(step.image, frame, sets) {
        put_back(frame, set, step.takes, to, wins);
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
pub(super) fn defend(frame: &Frame, movement: Movement, wins: &Replies) -> Row {
    let (mut lost, mut landed) = (frame.full_row(), frame.empty_row());
    for to in frame.variables() {
        // The wins once a man has landed on `to`, and has taken what his mills allow.
        landed.assign(wins.none, Change::holding(to));
        for mill in frame.mills_through(to) {
            landed.assign(wins.one, Change::holding(mill));
        }
        if let Some(two) = wins.two {
            for mill in frame.mills_through(to) {
                for other in frame.mills_through(to).filter(|&other| other < mill) {
                    landed.assign(two, Change::holding(mill | other));
                }
            }
        }

        if movement == Movement::Places {
            lost.and(&landed, Change::place(to));
        } else {
            for from in frame.neighbors(to) {
                lost.and(&landed, Change::slide(from, to));
            }
        }
    }
    if let Movement::Slides { flies: true } = movement {
        escape_by_flying(frame, wins, &mut lost);
    }
    lost
}

/// Drops the sets of three that a flight saves. They are few enough to judge one by one.
fn escape_by_flying(frame: &Frame, wins: &Replies, lost: &mut Row) {
    // Three men make one mill at most, whichever of them came last.
    let mut landed = Row::copy_of(wins.none);
    for &mill in &frame.mills {
        landed.put(mill, holds(wins.one, mill));
    }
    // For two men who stay, the points on which the third is safe.
    let mut safe_points = [[0; 32]; 32];
    for_each_three(frame, |set, [a, b, c]| {
        let safe = usize::from(!holds(&landed, set));
        safe_points[a][b] |= safe << c;
        safe_points[a][c] |= safe << b;
        safe_points[b][c] |= safe << a;
    });
    for_each_three(frame, |set, [a, b, c]| {
        if (safe_points[a][b] | safe_points[a][c] | safe_points[b][c]) & !set != 0 {
            lost.put(set, false);
        }
    });
}

fn for_each_three(frame: &Frame, mut visit: impl FnMut(usize, [usize; 3])) {
    for a in 0..frame.points.len() {
        for b in 0..a {
            (0..b).for_each(|c| visit(1 << a | 1 << b | 1 << c, [a, b, c]));
        }
    }
}

/// The sets from which the attacker can take a man so that one of `after` is left.
fn before_taking(frame: &Frame, after: &Row) -> Row {
    let (mut before, mut taken) = (frame.empty_row(), frame.empty_row());
    for man in frame.variables() {
        taken.assign(after, Change::remove(man));
        for mill in frame.mills_through(man) {
            taken.and(frame.all_in_mills(), Change::holding(mill));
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
/// board he loses none, and has the wins `unharmed`.
pub(super) fn before_losing(frame: &Frame, unharmed: &[Block], after: Option<&Stage>) -> Row {
    if frame.men.is_empty() {
        return Row::copy_of(unharmed);
    }
    let Some(after) = after else {
        return frame.empty_row();
    };
    let mut before = frame.full_row();
    for man in frame.geometry.view().takeable(frame.men) {
        let image = after.find(frame.men.without(man));
        before.and(&after.fetch(image, frame), Change::NONE);
    }
    before
}
