//! The seven variants.

mod endings;
mod examples;
mod records;
mod suites;
mod text;

use plansza::{
    Notation, Referee,
    chess::variants::{Variant, VariantChess},
};

/// A game under `fide` from `fen` (the usual start if it is empty), after `moves`.
fn game(variant: Variant, fen: &str, moves: &str) -> Referee<VariantChess> {
    let rules = VariantChess::fide(variant);
    let mut referee = match fen {
        "" => Referee::new(rules),
        _ => Referee::from_position(rules.clone(), rules.read_position(fen).expect(fen)).unwrap(),
    };
    for mv in moves.split_whitespace() {
        referee.play_text(mv).expect(mv);
    }
    referee
}

/// The result as PGN writes it, a space and the reason's code; or nothing while the game goes on.
fn ending(referee: &Referee<VariantChess>) -> String {
    referee.outcome().map_or(String::new(), |outcome| {
        let result = outcome
            .winner()
            .map_or("1/2-1/2", |winner| ["1-0", "0-1"][winner as usize]);
        format!("{result} {}", outcome.code())
    })
}
