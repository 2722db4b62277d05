//! Reading the earlier positions of a game.

use core::iter;

/// The stretches of `past` that lead from one occurrence of the current position to the next,
/// latest first. Each starts with an occurrence, and has an even length.
///
/// Only the last `quiet_plies` can lead back, and each of them must pass the turn. Nothing counts
/// from before a null move, which `is_null` tells by the positions before and after it.
#[inline]
pub(crate) fn cycles<T>(
    past: &[T],
    quiet_plies: u32,
    is_current: impl Fn(&T) -> bool,
    is_null: impl Fn(&T, &T) -> bool,
) -> impl Iterator<Item = &[T]> {
    // No move leads from a position to itself, so this is the caller's copy of the current one.
    let mut rest = match past {
        [earlier @ .., last] if is_current(last) => earlier,
        _ => past,
    };
    // A counter that has stopped no longer says how long the game has been quiet.
    if quiet_plies < u16::MAX.into() {
        rest = &rest[rest.len().saturating_sub(quiet_plies as usize)..];
    }
    iter::from_fn(move || {
        // The first of each pair has the current side to move.
        let pairs = rest
            .rchunks_exact(2)
            .position(|pair| is_current(&pair[0]))?
            + 1;
        let (earlier, cycle) = rest.split_at(rest.len() - 2 * pairs);
        rest = earlier;
        let mut plies = cycle.iter().zip(cycle[1..].iter().chain(cycle));
        (!plies.any(|(before, after)| is_null(before, after))).then_some(cycle)
    })
}
