//! What the shared code needs of the variants.

use plansza::{
    Chess, Language, Notation,
    chess::{
        Square,
        variants::{Move, Position, Variant},
    },
};

pub use super::chess_family::*;
use crate::shared::{
    border::Record,
    errors::{Result, error},
};

pub type Rules = plansza::chess::variants::VariantChess;

/// Reads a variant and its rules for draws, with a tab between them.
pub fn read_rules(text: &str) -> Result<Rules> {
    let (variant, draws) = text.split_once('\t').unwrap_or_default();
    let unknown = |cause| error("unknown-name", &cause);
    let is_fide = draws.parse::<Chess>().map_err(unknown)? == Chess::fide();
    Ok(rules(variant.parse().map_err(unknown)?, is_fide))
}

fn rules(variant: Variant, is_fide: bool) -> Rules {
    if is_fide {
        Rules::fide(variant)
    } else {
        Rules::casual(variant)
    }
}

pub fn write_rules(rules: &Rules) -> String {
    [rules.variant().code(), rules.name().unwrap_or_default()].join("\t")
}

/// PGN names the variant, but does not say which draws the game had.
pub fn rules_of(record: &Record, given: &Rules) -> Rules {
    rules(
        record.rules().variant(),
        *given == Rules::fide(given.variant()),
    )
}

pub fn origin(mv: Move) -> Option<Square> {
    mv.from()
}

pub fn append_move(rules: &Rules, position: &Position, mv: Move, out: &mut String) {
    out.push_str(&rules.record_move(position, mv, Language::English));
}

pub fn append_fen(position: &Position, out: &mut String) {
    out.push_str(&position.to_string());
}
