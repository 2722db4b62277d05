//! The images of a position.

use super::{Extras, Position};
use crate::mlynek::{PointSet, Symmetries, Symmetry};

impl Position {
    /// The position with every man, mark and remembered point moved. The rest stays.
    ///
    /// ```
    /// use plansza::{Morris, Notation};
    ///
    /// let game = Morris::zhi_qi();
    /// let position = game.read_position("WWW/B../X../....../.../.../... b 10 9 0 3")?;
    /// let mirrored = position.mapped(&game.board().mirror().unwrap());
    /// assert_eq!(game.write_position(&mirrored), "WWW/..B/..X/....../.../.../... b 10 9 0 3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn mapped(&self, symmetry: &Symmetry) -> Self {
        let old = &self.extras;
        let extras = Extras {
            marked: symmetry.map_points(old.marked),
            earlier_mills: old.earlier_mills.map(|points| symmetry.map_points(points)),
            last_mill_step: old.last_mill_step.map(|mv| Some(mv?.mapped(symmetry))),
            ..*old
        };
        let men = symmetry.map_position(&self.men);
        Self { men, extras }
    }

    /// The one position that stands for this one and all its images. The counters stay, so compare
    /// the results by [`same_position`](crate::Game::same_position) or by their keys.
    ///
    /// The men stand as in [`Symmetries::canonical`].
    #[must_use]
    pub fn canonical(&self, symmetries: &Symmetries) -> Self {
        let images = symmetries.iter().map(|symmetry| self.mapped(symmetry));
        let least = images.min_by_key(|Self { men, extras }| {
            let [dark_mills, light_mills] = extras.earlier_mills;
            let sets = [men.us(), men.them(), extras.marked, dark_mills, light_mills];
            (sets.map(PointSet::bits), extras.last_mill_step)
        });
        least.unwrap_or(*self)
    }

    /// The position in which each colour has all that the other had, the turn included.
    ///
    /// Its moves are the same. It belongs to rules in which the other colour
    /// [starts](crate::Morris::with_first), which matters for the move number and where the
    /// rules treat the first player differently.
    #[must_use]
    pub fn color_swapped(&self) -> Self {
        let mut extras = self.extras;
        extras.earlier_mills.reverse();
        extras.last_mill_step.reverse();
        extras.owed.reverse();
        let men = self.men.color_swapped();
        Self { men, extras }
    }
}
