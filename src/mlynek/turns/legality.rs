//! Checking one move.

use crate::mlynek::{IllegalMove, Mlynek, Move, PointSet, Position};

impl Mlynek {
    pub(crate) fn check_move(&self, position: &Position, mv: Move) -> Result<(), IllegalMove> {
        let owed = self.check_captures_so_far(position, mv)?;
        if usize::from(mv.capture_count()) < owed {
            let point = mv.to();
            return Err(IllegalMove::MustTake { point, owed });
        }
        Ok(())
    }

    /// Checks all of a move but that it takes enough men, and returns how many it must take.
    pub(crate) fn check_captures_so_far(
        &self,
        position: &Position,
        mv: Move,
    ) -> Result<usize, IllegalMove> {
        self.check_step(position, mv)?;
        let (point, them) = (mv.to(), position.them());
        let us = position.us() ^ mv.ends();
        let mills = self.view().mills_at(point, us);
        let owed = mills.min(self.double_mill_takes()).min(them.len());

        let taken = mv.captures();
        if taken.is_empty() {
            return Ok(owed);
        }
        if mills == 0 {
            return Err(IllegalMove::NoMill { point });
        }
        if let Some(point) = (taken & us).first() {
            return Err(IllegalMove::TakesOwnMan { point });
        }
        if let Some(point) = (taken - them).first() {
            return Err(IllegalMove::NothingToTake { point });
        }
        if taken.len() > owed {
            return Err(IllegalMove::TakesOnlyOne { point });
        }
        self.check_safety(them, taken)?;
        Ok(owed)
    }

    /// Checks that `taken`, one or two of `men`, can be taken in some order.
    fn check_safety(&self, men: PointSet, taken: PointSet) -> Result<(), IllegalMove> {
        let (view, mut fault) = (self.view(), None);
        let exposed = view.takeable(men);
        for first in taken & exposed {
            let safe = taken.without(first) - view.takeable(men.without(first));
            let Some(point) = safe.first() else {
                return Ok(());
            };
            fault = fault.or(Some(IllegalMove::SafeAfterFirstCapture { first, point }));
        }
        // A man who was safe from the start is the plainer cause.
        let safe = (taken - exposed).first();
        let fault = safe
            .map(|point| IllegalMove::SafeInMill { point })
            .or(fault);
        fault.map_or(Ok(()), Err)
    }
}
