//! The positions with men in hand. They have no cycles, so each ply follows from the next.

use alloc::vec::Vec;
use core::borrow::Borrow;

use super::{
    Change, FEWEST_MEN, Group, Kind, Row, Sides, SolveError, Work,
    recurrences::{Movement, Replies, Step, attack, before_losing, defend},
    sliding,
};

/// The groups of one ply, by ascending numbers of the attacker's men on the board.
type Ply<'a> = Vec<Group<'a>>;

/// Solves and saves every ply of placing, from the `lost` positions without men in hand.
pub(super) fn solve<'a>(work: &mut Work<'a>, lost: Ply<'a>) -> Result<(), SolveError> {
    // The second player attacks: he places the last man.
    let hands = Sides {
        attacker: 1,
        defender: 0,
    };
    let wins = attacker_places(work, &lost)?;
    back_to_the_start(work, wins, hands)?;

    // The first player attacks: he makes the first slide.
    let (rules, mut wins) = (work.rules, Vec::new());
    for lost in lost {
        let mut group = work.empty_group(lost.men())?;
        work.update(&mut group, |board, _, _| {
            attack(board, sliding::steps(rules, &lost, board.men), &lost)
        })?;
        wins.push(group);
    }
    back_to_the_start(work, wins, Sides::default())
}

/// Goes back two plies at a time from the attacker's `wins` with these `hands`.
fn back_to_the_start<'a>(
    work: &mut Work<'a>,
    mut wins: Ply<'a>,
    mut hands: Sides,
) -> Result<(), SolveError> {
    loop {
        wins.iter()
            .try_for_each(|group| work.save(Kind::Wins, hands, group))?;
        if hands.attacker == work.rules.men() {
            return Ok(());
        }
        hands.defender += 1;
        let lost = defender_places(work, wins, hands.defender)?;
        hands.attacker += 1;
        wins = attacker_places(work, lost)?;
    }
}

/// The attacker's wins one ply before `lost`. A group that is handed over is freed when it is used.
fn attacker_places<'a>(
    work: &mut Work<'a>,
    lost: impl IntoIterator<Item: Borrow<Group<'a>>>,
) -> Result<Ply<'a>, SolveError> {
    let (rules, mut wins) = (work.rules, Vec::new());
    for lost in lost {
        let lost = lost.borrow();
        let Some(men) = lost.men().checked_sub(1) else {
            continue;
        };
        let mut group = work.empty_group(men)?;
        work.update(&mut group, |board, _, _| {
            let place = |&to| Step::new(rules, lost, to, board.men.with(to));
            attack(board, board.points.iter().map(place), lost)
        })?;
        wins.push(group);
    }
    Ok(wins)
}

/// Turns the attacker's wins into what is lost one ply before, when the defender has `hand` men.
fn defender_places<'a>(
    work: &mut Work<'a>,
    mut ply: Ply<'a>,
    hand: usize,
) -> Result<Ply<'a>, SolveError> {
    let takes_two = work.rules.double_mill_takes() == 2;
    // The most men first, because a capture needs the wins with fewer.
    let mut left = &mut ply[..];
    while let Some((group, fewer)) = left.split_last_mut() {
        let fewer_after_capture = match fewer.split_last() {
            Some((next, rest)) if takes_two => Some(work.before_losing(next, rest.last())?),
            _ => None,
        };
        let too_few = Row::fewer_than(group.variables(), FEWEST_MEN.saturating_sub(hand));
        work.update(group, |board, _, wins| {
            let one = before_losing(board, wins, fewer.last());
            let two = takes_two.then(|| before_losing(board, wins, fewer_after_capture.as_ref()));
            let replies = Replies {
                none: wins,
                one: &one,
                two: two.as_deref(),
            };
            let mut lost = defend(board, Movement::Places, &replies);
            lost.or(&too_few, Change::NONE);
            lost
        })?;
        left = fewer;
    }
    Ok(ply)
}
