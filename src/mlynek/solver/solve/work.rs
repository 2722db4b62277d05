//! What every part of a solving shares: the game, the file and the caller's watch.

use core::ops::{ControlFlow, RangeInclusive};

use rayon::prelude::*;

use super::{
    frame::Frame,
    layer::Layer,
    recurrences::before_losing,
    row::{Block, Row},
    stage::Stage,
};
use crate::mlynek::{
    Mlynek,
    solver::{
        FEWEST_MEN, SolveError,
        arrangements::Arrangements,
        file::{Bits, Kind, Section, Sides, Writer},
        geometry::Geometry,
    },
};

/// So many pages are made at once.
pub(super) const PAGES_AT_ONCE: usize = 2048;

pub(super) struct Work<'a> {
    pub(super) rules: &'a Mlynek,
    pub(super) geometry: &'a Geometry,
    /// By the number of men.
    pub(super) arrangements: &'a [Arrangements],
    pub(super) file: Writer,
    pub(super) meter: Meter<'a>,
}

/// Tells the caller how far the work is. Effort is counted in bytes of rows worked out.
pub(super) struct Meter<'a> {
    pub(super) watch: &'a mut dyn FnMut(f64) -> ControlFlow<()>,
    pub(super) done: f64,
    pub(super) total: f64,
}

impl Meter<'_> {
    pub(super) fn advance(&mut self, effort: f64) -> Result<(), SolveError> {
        self.done += effort;
        match (self.watch)((self.done / self.total).min(1.0)) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(SolveError::Cancelled),
        }
    }
}

/// The numbers of men that a side with `hand` more can have on the board while the game goes on.
pub(super) fn men_on_board(rules: &Mlynek, hand: usize) -> RangeInclusive<usize> {
    FEWEST_MEN.saturating_sub(hand)..=rules.men() - hand
}

impl<'a> Work<'a> {
    pub(super) fn empty_stage(&self, men: usize) -> Result<Stage<'a>, SolveError> {
        Stage::empty(self.geometry, &self.arrangements[men])
    }

    /// Replaces each row with what `rule` makes of its frame, its number and the row itself.
    pub(super) fn update(
        &mut self,
        stage: &mut Stage,
        rule: impl Fn(&Frame, usize, &[Block]) -> Row + Sync,
    ) -> Result<(), SolveError> {
        let (geometry, arrangements) = (stage.geometry, stage.arrangements);
        for batch in stage.batches() {
            let effort = stage.bytes(batch.len());
            stage.batch_mut(batch).for_each(|(number, row)| {
                let frame = Frame::new(geometry, arrangements.list[number]);
                row.copy_from_slice(&rule(&frame, number, row));
            });
            self.meter.advance(effort as f64)?;
        }
        Ok(())
    }

    /// [`before_losing`] for each row of a stage.
    pub(super) fn before_losing(
        &mut self,
        unharmed: &Stage<'a>,
        after: Option<&Stage>,
    ) -> Result<Stage<'a>, SolveError> {
        let mut before = unharmed.twin()?;
        self.update(&mut before, |frame, row, _| {
            before_losing(frame, unharmed.row(row), after)
        })?;
        Ok(before)
    }

    /// Writes the positions of a stage, if the file keeps those of this kind.
    pub(super) fn save(
        &mut self,
        kind: Kind,
        hands: Sides,
        stage: &Stage,
    ) -> Result<(), SolveError> {
        if kind.is_kept(hands) {
            for layer in self.layers(stage, hands) {
                self.write(layer.section(kind, hands), layer.pages(), |page| {
                    layer.page(stage, page)
                })?;
            }
        }
        Ok(())
    }

    pub(super) fn layers<'s>(
        &self,
        stage: &'s Stage,
        hands: Sides,
    ) -> impl Iterator<Item = Layer> + use<'s> {
        let defenders = men_on_board(self.rules, hands.defender);
        defenders.map(|men| Layer::new(stage, men))
    }

    pub(super) fn write(
        &mut self,
        section: Section,
        pages: usize,
        page: impl Fn(usize) -> Bits + Sync,
    ) -> Result<(), SolveError> {
        self.file.begin(section);
        for first in (0..pages).step_by(PAGES_AT_ONCE) {
            let numbers = (first..pages.min(first + PAGES_AT_ONCE)).into_par_iter();
            self.file.append(numbers.map(&page))?;
            self.meter.advance(0.0)?;
        }
        Ok(())
    }
}
