//! Many games at once, for learning.
//!
//! [`Envs`] steps them together with the actions that you choose. For random games, see
//! [`Game::play_out`](crate::Game::play_out).

pub(crate) mod draw;
mod envs;
pub(crate) mod lanes;
mod outputs;
#[cfg(test)]
pub(crate) mod twin;

pub use envs::{Envs, EnvsError};
pub use outputs::{Outputs, Planes};
