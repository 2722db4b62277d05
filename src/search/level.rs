//! What makes one level weaker than the next.

pub(super) const HIGHEST: u8 = 10;

#[derive(Clone, Copy)]
pub(super) struct Level {
    /// How many turns it looks ahead.
    pub(super) depth: u8,
    /// The most by which it misjudges one of its moves, either way.
    pub(super) noise: u16,
    /// How many moves in a hundred it does not think of.
    pub(super) overlooked: u8,
}

impl Level {
    pub(super) const fn numbered(number: u8) -> Self {
        const LEVELS: [(u8, u16, u8); HIGHEST as usize] = [
            (1, 500, 50),
            (1, 350, 35),
            (2, 300, 25),
            (2, 240, 18),
            (3, 200, 12),
            (3, 160, 8),
            (4, 130, 5),
            (5, 100, 3),
            (7, 50, 1),
            (64, 2, 0),
        ];
        let (depth, noise, overlooked) = LEVELS[number as usize - 1];
        Self {
            depth,
            noise,
            overlooked,
        }
    }
}

/// A level is not from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0}: the levels are 1 to {HIGHEST}")]
pub struct NoSuchLevel(pub(super) u8);
