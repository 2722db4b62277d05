//! Whole turns, in a game where a turn may take several moves.

use alloc::{vec, vec::Vec};

use super::Game;

/// Each legal turn from here, with the position after it. Of several that end alike, one is kept.
pub(crate) fn legal_turns<G: Game>(
    game: &G,
    position: &G::Position,
) -> Vec<(Vec<G::Move>, G::Position)> {
    let (mut begun, mut whole) = (vec![(Vec::new(), position.clone())], Vec::new());
    let mut next = 0;
    while let Some((moves, position)) = begun.get(next).cloned() {
        for mv in game.legal_moves(&position) {
            let mut child = position.clone();
            game.play_unchecked(&mut child, mv);
            let has_ended = game.ends_turn(&position, mv) || !game.has_moves(&child);
            let turns = if has_ended { &mut whole } else { &mut begun };
            if turns.iter().all(|(_, other)| *other != child) {
                turns.push(([&moves[..], &[mv]].concat(), child));
            }
        }
        next += 1;
    }
    whole
}

/// The moves of a legal line up to the end of its first turn.
#[cfg(feature = "search")]
pub(crate) fn first_turn<'a, G: Game>(
    game: &G,
    position: &G::Position,
    line: &'a [G::Move],
) -> &'a [G::Move] {
    let mut position = position.clone();
    let last = line.iter().position(|&mv| {
        let has_ended = game.ends_turn(&position, mv);
        game.play_unchecked(&mut position, mv);
        has_ended
    });
    last.map_or(line, |last| &line[..=last])
}
