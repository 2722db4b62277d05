//! The game of whole turns. [`morris`](super::morris) builds its single steps on these parts.

pub(super) mod movegen;
pub(super) mod moves;
pub(super) mod notation;
#[cfg(feature = "packed")]
pub(super) mod packed;
pub(super) mod position;

pub(super) mod game;
mod legality;
mod queries;
