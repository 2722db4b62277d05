//! Proving without a search that a side can never mate.

pub(super) mod blockade;
pub(crate) mod material;
pub(crate) mod quick;
pub(super) mod reach;
