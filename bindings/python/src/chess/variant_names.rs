//! What python-chess and PGN call the variants.

use plansza::chess::variants::Variant;
use pyo3::prelude::*;

use crate::errors::unknown_name;

/// The variant that a name means, if it is not chess, and whether it is Chess960.
pub fn find_variant(name: &str) -> PyResult<(Option<Variant>, bool)> {
    match &name.to_lowercase().replace([' ', '-'], "")[..] {
        "standard" | "chess" | "classical" | "normal" | "fromposition" => Ok((None, false)),
        "chess960" | "fischerandom" | "fischerrandom" => Ok((None, true)),
        _ => Ok((Some(name.parse().map_err(unknown_name)?), false)),
    }
}

/// The `uci_variant` of the board for a name.
#[pyfunction]
pub fn uci_variant(name: &str) -> PyResult<String> {
    Ok(match find_variant(name)?.0 {
        None => "chess".into(),
        Some(Variant::ThreeCheck) => "3check".into(),
        Some(variant) => variant.code().replace('-', ""),
    })
}
