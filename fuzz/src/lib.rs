//! What the fuzz targets share.

pub mod chess;
pub mod laws;
pub mod mlynek;
#[path = "../../tests/mlynek/reference.rs"]
pub mod reference;
pub mod saving;

mod choices;

pub use choices::Choices;
