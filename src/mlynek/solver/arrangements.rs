//! The ways in which one side's men can stand, and the numbering of sets.

use alloc::{vec, vec::Vec};
use core::{array, cmp::Reverse, iter};
use std::{collections::HashMap, sync::LazyLock};

use super::geometry::{Geometry, cycles};
use crate::mlynek::{Point, PointSet};

/// Where the row of some men is kept.
#[derive(Clone, Copy)]
pub(crate) struct Image {
    pub(crate) row: u32,
    /// The number of the symmetry that takes the men to that row's.
    pub(crate) symmetry: u16,
}

/// The ways in which a number of men can stand, one for all its symmetric images. Each has a row.
pub(crate) struct Arrangements {
    pub(crate) men: usize,
    pub(crate) list: Vec<PointSet>,
    rows: HashMap<PointSet, u32>,
}

impl Arrangements {
    /// Those that are nearest to closing a mill come first. Wins spread from them, so a sweep in
    /// this order gets furthest.
    pub(crate) fn new(geometry: &Geometry, men: usize) -> Self {
        let is_least = |set: &PointSet| {
            (geometry.symmetries.iter())
                .all(|symmetry| symmetry.map_points(*set).bits() >= set.bits())
        };
        let sets = subsets(geometry.board.points().len(), men).filter_map(PointSet::from_bits);
        let mut list: Vec<_> = sets.filter(is_least).collect();
        list.sort_by_cached_key(|&set| {
            Reverse([1, 2].map(|slides| ways_to_mill(geometry, set, slides)))
        });
        Self::from_list(men, list)
    }

    pub(crate) fn from_list(men: usize, list: Vec<PointSet>) -> Self {
        let rows = list.iter().copied().zip(0..).collect();
        Self { men, list, rows }
    }

    /// For each number of men, how many arrangements there are, without listing them.
    pub(crate) fn counts(geometry: &Geometry) -> Vec<u64> {
        // Burnside's lemma: the mean number of sets that a symmetry leaves in place.
        let points = geometry.board.points();
        let mut sums = vec![0; points.len() + 1];
        for symmetry in &geometry.symmetries {
            let mut fixed = vec![0_u64; sums.len()];
            fixed[0] = 1;
            for cycle in cycles(symmetry, points) {
                for men in (cycle.len()..fixed.len()).rev() {
                    fixed[men] += fixed[men - cycle.len()];
                }
            }
            iter::zip(&mut sums, fixed).for_each(|(sum, fixed)| *sum += fixed);
        }
        let symmetries = geometry.symmetries.len() as u64;
        sums.into_iter().map(|sum| sum / symmetries).collect()
    }

    pub(crate) fn find(&self, geometry: &Geometry, men: PointSet) -> Option<Image> {
        // The least image stands for them all.
        let images = geometry.symmetries.iter().map(|it| it.map_points(men));
        let (least, symmetry) = images.zip(0..).min_by_key(|(image, _)| image.bits())?;
        let row = *self.rows.get(&least)?;
        Some(Image { row, symmetry })
    }
}

/// The number of ways in which `men`, left alone, close a mill with the last of so many slides.
fn ways_to_mill(geometry: &Geometry, men: PointSet, slides: u8) -> usize {
    let ways = |(to, after)| match slides {
        1 => geometry.view().mills_at(to, after).min(1),
        _ => ways_to_mill(geometry, after, slides - 1),
    };
    geometry.steps(men, false).map(ways).sum()
}

/// The number of ways to choose `size` of `items` things, for up to 32 of either.
pub(crate) fn choose(items: usize, size: usize) -> u64 {
    static PASCAL: LazyLock<[[u64; 33]; 33]> = LazyLock::new(|| {
        let ways = |n: u64, k| (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1));
        array::from_fn(|n| array::from_fn(|k| ways(n as u64, k as u64)))
    });
    PASCAL[items][size]
}

/// Every number of `items` bits that has `size` of them set, in ascending order.
pub(crate) fn subsets(items: usize, size: usize) -> impl Iterator<Item = u64> {
    // Gosper's hack.
    let next = |&bits: &u64| {
        let carried = bits + (bits & bits.wrapping_neg());
        Some(carried | (bits ^ carried).checked_shr(2 + bits.trailing_zeros())?)
    };
    iter::successors(Some((1 << size) - 1), next).take(choose(items, size) as usize)
}

/// How many of the [`subsets`] of its size precede this one.
pub(crate) fn ordinal(subset: usize) -> u64 {
    let items = members(subset).zip(1..);
    items.map(|(item, nth)| choose(item, nth)).sum()
}

/// The numbers of the set bits, in ascending order.
#[inline]
pub(crate) fn members(subset: usize) -> impl Iterator<Item = usize> {
    PointSet(subset as u32).iter().map(Point::index)
}
