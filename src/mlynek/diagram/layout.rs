//! Where a picture's points and names go.

use alloc::vec::Vec;

use super::Picture;
use crate::mlynek::Point;

/// The least distance between two points, across or down.
pub(super) const STEP: i32 = 100;
/// A board wider than this many steps loses its proportions, so that it stays drawable.
const MAX_STEPS: i32 = 32;

/// Across and down from the top left point.
pub(super) type Place = (i32, i32);

pub(super) struct Layout<'a> {
    places: Vec<Place>,
    pub(super) extent: Place,
    pub(super) labels: Labels<'a>,
}

pub(super) enum Labels<'a> {
    Hidden,
    /// Each name is its column's letters and its row's digits. These come with their offsets.
    Grid {
        columns: Vec<(i32, &'a str)>,
        rows: Vec<(i32, &'a str)>,
    },
    /// The name of each point, to stand beside it.
    Beside(Vec<&'a str>),
}

impl<'a> Layout<'a> {
    pub(super) fn of(picture: &'a Picture) -> Self {
        let board = picture.rules.board();
        let is_upright = picture.viewer == picture.rules.first();
        let sign = if is_upright { 1 } else { -1 };
        let seen = |(_, x, y)| (sign * i32::from(x), -sign * i32::from(y));
        let places = scale(&Vec::from_iter(board.drawn_points().map(seen)));
        let names = Vec::from_iter(board.drawn_points().map(|(name, ..)| name));
        let labels = if picture.has_coordinates {
            grid(&places, &names).unwrap_or(Labels::Beside(names))
        } else {
            Labels::Hidden
        };
        let furthest = |most: Place, &(x, y): &Place| (x.max(most.0), y.max(most.1));
        let extent = places.iter().fold((0, 0), furthest);
        Self {
            places,
            extent,
            labels,
        }
    }

    /// For a point of the board.
    pub(super) fn place(&self, point: Point) -> Place {
        self.places[point.index()]
    }

    /// The length of the longest name that stands beside a point.
    pub(super) fn name_length(&self) -> i32 {
        match &self.labels {
            Labels::Beside(names) => names.iter().map(|name| name.len()).max().unwrap_or(0) as i32,
            Labels::Hidden | Labels::Grid { .. } => 0,
        }
    }
}

/// Puts the nearest two points one step apart.
fn scale(places: &[Place]) -> Vec<Place> {
    let distance = |a: &Place, b: &Place| (a.0 - b.0).abs().max((a.1 - b.1).abs());
    let from = |a| places.iter().map(move |b| distance(a, b));
    let distances = places.iter().flat_map(from).filter(|&length| length > 0);
    let nearest = distances.clone().min().unwrap_or(1);
    let keeps_proportions = distances.max().unwrap_or(0) <= MAX_STEPS * nearest;

    let axis = |pick: fn(&Place) -> i32| {
        let mut values: Vec<_> = places.iter().map(pick).collect();
        values.sort_unstable();
        values.dedup();
        move |value: i32| match keeps_proportions {
            true => (value - values[0]) * STEP / nearest,
            false => values.partition_point(|&other| other < value) as i32 * STEP,
        }
    };
    let (across, down) = (axis(|place| place.0), axis(|place| place.1));
    places.iter().map(|&(x, y)| (across(x), down(y))).collect()
}

fn grid<'a>(places: &[Place], names: &[&'a str]) -> Option<Labels<'a>> {
    let (mut columns, mut rows) = (Vec::new(), Vec::new());
    for (&(x, y), name) in places.iter().zip(names) {
        let (letters, digits) = name.split_at(name.find(|symbol: char| symbol.is_ascii_digit())?);
        columns.push((x, letters));
        rows.push((y, digits));
    }
    for axis in [&mut columns, &mut rows] {
        axis.sort_unstable();
        axis.dedup();
        // Two labels for one column or row are not a step apart either.
        let has_room = axis.windows(2).all(|pair| pair[1].0 - pair[0].0 >= STEP);
        if !has_room || axis.iter().any(|(_, label)| label.len() > 2) {
            return None;
        }
    }
    Some(Labels::Grid { columns, rows })
}
