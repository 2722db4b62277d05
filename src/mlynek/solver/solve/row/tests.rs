//! The operations on a row, on every CPU path, against the same done bit by bit.

use alloc::vec::Vec;

use fastrand::Rng;

use super::{Change, Row, count_by_size, holds};
use crate::cpu::on_each_path;

fn random_row(rng: &mut Rng, variables: usize) -> Row {
    let mut row = Row::empty(variables);
    (0..1 << variables).for_each(|set| row.put(set, rng.bool()));
    row
}

#[test]
fn merging_follows_the_change() {
    let mut rng = Rng::with_seed(1);
    let variables = 11;
    let (row, source) = (
        random_row(&mut rng, variables),
        random_row(&mut rng, variables),
    );
    let ends = || (0..variables).map(|variable| 1 << variable).chain([0]);
    let slides = ends().flat_map(|from| ends().map(move |to| Change::slide(from & !to, to)));
    let masks = ends().flat_map(|man| [Change::lacking(man), Change::holding(man | 0x244)]);
    type Operation = (
        fn(&mut Row, &[super::Block], Change),
        fn(bool, bool) -> bool,
    );
    let operations: [Operation; 3] = [
        (Row::or, |own, read| own | read),
        (Row::and, |own, read| own & read),
        (Row::assign, |_, read| read),
    ];
    for change in slides.chain(masks) {
        for (operation, rule) in operations {
            let mut expected = row.clone();
            for set in 0..1 << variables {
                if set & (change.filled | change.empty) == change.filled {
                    let read = holds(&source, set ^ change.flipped);
                    expected.put(set, rule(holds(&row, set), read));
                }
            }
            on_each_path(|| {
                let mut merged = row.clone();
                operation(&mut merged, &source, change);
                assert_eq!(merged, expected, "{change:?}");
            });
        }
    }
}

#[test]
fn renumbering_moves_adds_and_drops_variables() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let variables = rng.usize(3..=12);
        let source = random_row(&mut rng, variables);
        let mut origins: Vec<_> = (0..variables).map(Some).collect();
        rng.shuffle(&mut origins);
        origins.truncate(variables - rng.usize(0..=1));
        if rng.bool() {
            origins.insert(rng.usize(..=origins.len()), None);
        }
        for row in on_each_path(|| Row::renumbered(&source, origins.iter().copied())) {
            assert_eq!(row.len(), Row::width(origins.len()));
            for set in 0..1 << origins.len() {
                let members = (0..origins.len()).filter(|new| set >> new & 1 == 1);
                let old: Option<usize> = members.map(|new| Some(1 << origins[new]?)).sum();
                assert!(old.is_none_or(|old| holds(&source, old) == holds(&row, set)));
            }
        }
    }
}

#[test]
fn small_sets_are_counted_by_pascals_triangle() {
    for (variables, expected) in [
        (4, [1, 4, 6, 4]),
        (7, [1, 7, 21, 35]),
        (12, [1, 12, 66, 220]),
    ] {
        on_each_path(|| {
            let mut counts = [0; 16];
            count_by_size(&Row::fewer_than(variables, 4), &mut counts);
            assert_eq!((&counts[..4], &counts[4..]), (&expected[..], &[0; 12][..]));
        });
    }
}
