//! Dead positions and perpetual check.

pub(super) mod material;
