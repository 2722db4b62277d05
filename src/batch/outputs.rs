//! The slices that a step of many games fills.

use super::EnvsError;
use crate::{Encode, cpu::dispatch};

/// Your slices, for [`Envs`](super::Envs) to fill. Each holds game 0, then game 1, and so on.
#[derive(Debug)]
pub struct Outputs<'a> {
    /// Which actions are legal now: [`action_count`](Encode::action_count) entries for each game.
    pub masks: &'a mut [bool],
    /// The position that each game is in now.
    pub planes: Planes<'a>,
    /// The player to move now, for each game: 0 for the first player and 1 for the second.
    pub players: &'a mut [u8],
    /// Two entries for each game: the first player's reward, and the second's. A step that ends
    /// the game gives 1 to the winner and -1 to the loser. All other rewards are 0.
    pub rewards: &'a mut [f32],
    /// Whether the step ended each game under its rules.
    pub terminated: &'a mut [bool],
    /// Whether the step cut each game short, because it had reached the most moves.
    pub truncated: &'a mut [bool],
}

/// Where the planes go, in one of two forms.
#[derive(Debug)]
#[non_exhaustive]
pub enum Planes<'a> {
    /// For each game, what [`write_planes`](Encode::write_planes) writes.
    Floats(&'a mut [f32]),
    /// A byte for each cell, which is about a quarter as much to send to a GPU.
    ///
    /// A cell's number is its byte times the scale of its plane. This is exact if a plane holds
    /// only 0, one other number and its negative, as every plane of the built-in games does. Any
    /// other plane is rounded to 255 levels.
    Bytes {
        /// Laid out like the floats.
        cells: &'a mut [i8],
        /// One for each plane of each game.
        scales: &'a mut [f32],
    },
}

impl Outputs<'_> {
    pub(super) fn check(&self, game: &impl Encode, games: usize) -> Result<(), EnvsError> {
        let [planes, rows, columns] = game.plane_shape();
        let cells = planes * rows * columns;
        let check = |slice, found, each| EnvsError::check_length(slice, found, games * each);
        match &self.planes {
            Planes::Floats(floats) => check("planes", floats.len(), cells)?,
            Planes::Bytes {
                cells: bytes,
                scales,
            } => {
                check("cells", bytes.len(), cells)?;
                check("scales", scales.len(), planes)?;
            }
        }
        check("masks", self.masks.len(), game.action_count())?;
        check("players", self.players.len(), 1)?;
        check("rewards", self.rewards.len(), 2)?;
        check("terminated", self.terminated.len(), 1)?;
        check("truncated", self.truncated.len(), 1)
    }

    /// Writes one game's player, mask and planes. `floats` is as long as its planes.
    #[inline(always)]
    pub(super) fn show<G: Encode>(
        &mut self,
        game: &G,
        index: usize,
        position: &G::Position,
        floats: &mut [f32],
    ) {
        const FITS: &str = "the lengths were checked";
        let part = |length: usize| index * length..(index + 1) * length;
        self.players[index] = game.turn(position) as u8;
        let mask = &mut self.masks[part(game.action_count())];
        game.write_mask(position, mask).expect(FITS);
        match &mut self.planes {
            _ if floats.is_empty() => {}
            Planes::Floats(all) => {
                let planes = &mut all[part(floats.len())];
                game.write_planes(position, planes).expect(FITS);
            }
            Planes::Bytes { cells, scales } => {
                game.write_planes(position, floats).expect(FITS);
                let scales = &mut scales[part(game.plane_shape()[0])];
                to_bytes(floats, &mut cells[part(floats.len())], scales);
            }
        }
    }
}

dispatch! {
    fn to_bytes(floats: &[f32], cells: &mut [i8], scales: &mut [f32]) = |_| {
        let size = floats.len() / scales.len();
        let planes = floats.chunks_exact(size).zip(cells.chunks_exact_mut(size));
        for ((plane, cells), scale) in planes.zip(scales) {
            // With the built-in games' sizes as constants, the loops unroll.
            *scale = match size {
                24 => plane_to_bytes(&plane[..24], &mut cells[..24]),
                64 => plane_to_bytes(&plane[..64], &mut cells[..64]),
                _ => plane_to_bytes(plane, cells),
            };
        }
    }, registers: true;
}

/// Returns the scale.
#[inline(always)]
fn plane_to_bytes(plane: &[f32], cells: &mut [i8]) -> f32 {
    // The bits of sizes order as the sizes do, and integers vectorize.
    let (mut largest, mut below_smallest) = (0, u32::MAX);
    for (cell, &number) in cells.iter_mut().zip(plane) {
        largest = largest.max(number.abs().to_bits());
        below_smallest = below_smallest.min(number.abs().to_bits().wrapping_sub(1));
        *cell = i8::from(number > 0.0) - i8::from(number < 0.0);
    }
    if largest == below_smallest.wrapping_add(1) {
        return f32::from_bits(largest);
    }
    round_to_bytes(plane, cells, f32::from_bits(largest) / f32::from(i8::MAX))
}

#[cold]
fn round_to_bytes(plane: &[f32], cells: &mut [i8], scale: f32) -> f32 {
    for (cell, number) in cells.iter_mut().zip(plane) {
        *cell = (number / scale + 0.5_f32.copysign(*number)) as i8;
    }
    scale
}
