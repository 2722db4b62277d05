//! Where a diagram's points and names go.

use alloc::vec::Vec;

use super::Diagram;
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
    pub(super) fn of(diagram: &Diagram<'a>) -> Self {
        let board = diagram.rules.board();
        let sign = if diagram.viewer == diagram.rules.first() {
            1
        } else {
            -1
        };
        let coordinates = board
            .points()
            .iter()
            .filter_map(|point| board.coordinates(point));
        let seen = coordinates.map(|(x, y)| (sign * i32::from(x), -sign * i32::from(y)));
        let places = scale(&seen.collect::<Vec<_>>());

        let names: Vec<_> = board
            .points()
            .iter()
            .filter_map(|point| board.name(point))
            .collect();
        let labels = if diagram.has_coordinates {
            grid(&places, &names).unwrap_or(Labels::Beside(names))
        } else {
            Labels::Hidden
        };
        let extent = places
            .iter()
            .fold((0, 0), |most, &(x, y)| (x.max(most.0), y.max(most.1)));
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
            Labels::Beside(names) => names
                .iter()
                .map(|name| name.len() as i32)
                .max()
                .unwrap_or(0),
            Labels::Hidden | Labels::Grid { .. } => 0,
        }
    }
}

/// Puts the nearest two points one step apart.
fn scale(places: &[Place]) -> Vec<Place> {
    let pairs = places
        .iter()
        .flat_map(|a| places.iter().map(move |b| (a, b)));
    let distances = pairs.map(|(a, b)| (a.0 - b.0).abs().max((a.1 - b.1).abs()));
    let nearest = distances
        .clone()
        .filter(|&distance| distance > 0)
        .min()
        .unwrap_or(1);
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
