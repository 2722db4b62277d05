//! A position of whole turns, with what is owed and what the rules remember.

mod faults;

use super::Move;
use crate::{
    game::random::split_mix,
    mlynek::{
        self, Color, Point, PointSet, PositionError, Symmetries, Symmetry, turns::position::queries,
    },
};

/// The men, the hands and the side to move, with the captures that are owed, the marked points and
/// what the rules remember of earlier mills.
///
/// A position does not know its rules. Read it from text, or build a
/// [`mlynek::Position`] and turn it [`into`](Into::into) this one. `==` compares the counters too;
/// [`Game::same_position`](crate::Game::same_position) does not.
///
/// ```
/// use plansza::mlynek::Color;
/// use plansza::{Game, Morris, Notation};
///
/// let game = Morris::standard();
/// let mut position = game.read_position("WW./.../.../....../.../.../BB. w 7 7 0 3")?;
/// let g7 = game.read_move(&position, "g7")?;
/// game.play(&mut position, g7)?;
/// assert_eq!((position.turn(), position.captures_owed(Color::Light)), (Color::Light, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Its side to move is whoever makes the next step.
    pub(crate) men: mlynek::Position,
    pub(crate) extras: Extras,
}

/// What a position of whole turns has no room for. The arrays are by colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Extras {
    pub(crate) marked: PointSet,
    pub(crate) earlier_mills: [PointSet; 2],
    pub(crate) last_mill_step: [Option<Move>; 2],
    /// Negative where a side must give up men of its own.
    pub(crate) owed: [i8; 2],
    /// The last man has been placed, but the placing ends only with his captures.
    pub(crate) ends_placing: bool,
}

impl Position {
    queries!(self => self.men);

    /// The same position with these counters.
    ///
    /// # Errors
    ///
    /// As for [`mlynek::Position::with_counters`].
    pub fn with_counters(self, quiet_plies: u32, move_number: u32) -> Result<Self, PositionError> {
        let men = self.men.with_counters(quiet_plies, move_number)?;
        Ok(Self { men, ..self })
    }

    /// The number of men that a side must take before the game goes on.
    #[inline]
    pub const fn captures_owed(&self, color: Color) -> usize {
        self.extras.owed[color.index()].unsigned_abs() as usize
    }

    /// Whether the captures that a side owes are of its own men, as when
    /// [mills are counted](super::PlacingMill::CountedLater) and nobody has one.
    #[inline]
    pub const fn takes_own_men(&self, color: Color) -> bool {
        self.extras.owed[color.index()] < 0
    }

    /// Whether a side has men in hand, or the last of them has closed a mill that has yet to take.
    #[inline]
    pub fn is_placing(&self) -> bool {
        self.has_men_in_hand() || self.extras.ends_placing
    }

    /// The points of [marked](super::PlacingMill::Marks) men, barred until the placing ends.
    #[inline]
    pub const fn marked(&self) -> PointSet {
        self.extras.marked
    }

    /// The points that have been in a side's mills, where
    /// [each mill counts once](super::Morris::mills_count_once).
    #[inline]
    pub(crate) const fn earlier_mills(&self, color: Color) -> PointSet {
        self.extras.earlier_mills[color.index()]
    }

    /// The slide or flight that closed a mill on a side's last turn, where there is
    /// [no going back](super::Morris::no_going_back).
    #[inline]
    pub(crate) const fn last_mill_step(&self, color: Color) -> Option<Move> {
        self.extras.last_mill_step[color.index()]
    }

    /// What the side to move owes.
    #[inline(always)]
    pub(crate) const fn owed(&self) -> i8 {
        self.extras.owed[self.turn().index()]
    }

    #[inline(always)]
    pub(crate) fn has_men_in_hand(&self) -> bool {
        let counters = self.men.counters();
        counters.mover().in_hand() | counters.other().in_hand() != 0
    }

    /// Whether only the counters differ.
    #[inline]
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        self.men.repeats(&other.men) && self.extras == other.extras
    }

    /// A hash of all but the counters, which is that of the men where there is nothing else. Its
    /// values are part of the API.
    #[inline]
    pub(crate) fn key(&self) -> u64 {
        let extras = &self.extras;
        if *extras == Extras::default() {
            return self.men.key();
        }
        let [dark_mills, light_mills] = extras.earlier_mills.map(PointSet::bits);
        let [dark_owes, light_owes] = extras.owed.map(|owed| u64::from(owed as u8));
        let [dark_step, light_step] = extras.last_mill_step.map(|step| {
            let ends = step.and_then(|step| step.from().zip(step.to()));
            ends.map_or(0, |(from, to)| (from.index() << 8 | to.index()) as u64)
        });
        let words = [
            dark_mills | light_mills << 32,
            extras.marked.bits() | dark_step << 32 | light_step << 48,
            dark_owes | light_owes << 8 | u64::from(extras.ends_placing) << 16,
        ];
        let mix = |key, word: u64| split_mix(key ^ word);
        words.into_iter().fold(self.men.key(), mix)
    }
}

impl From<mlynek::Position> for Position {
    /// The same position, with nothing owed, marked or remembered.
    #[inline]
    fn from(men: mlynek::Position) -> Self {
        let extras = Extras::default();
        Self { men, extras }
    }
}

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
    ///
    /// ```
    /// # use plansza::{Morris, Notation};
    /// let game = Morris::zhi_qi();
    /// let position = game.read_position("WWW/B../X../....../.../.../... b 10 9 0 3")?;
    /// let all = game.board().symmetries()?;
    /// assert_eq!(position.mapped(&all[5]).canonical(&all), position.canonical(&all));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    /// It has the same moves. Play it under rules in which the other colour
    /// [starts](crate::Morris::with_first), because the move number and some local rules depend on
    /// who began.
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
