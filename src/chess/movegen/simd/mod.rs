//! The parts of the generator that use vector instructions.

pub(super) mod count;
pub(super) mod fills;
pub(super) mod move_tables;
