//! Reading the earlier positions of a game.

/// The last `plies` positions, or all if there are fewer.
#[inline]
pub(crate) fn last<P>(past: &[P], plies: usize) -> &[P] {
    &past[past.len().saturating_sub(plies)..]
}

/// How often a position has stood, this time included, if turns alternated over `recent`.
#[inline]
pub(crate) fn occurrences<P>(recent: &[P], is_same: impl Fn(&P) -> bool) -> usize {
    // The first of each pair has the same side to move.
    recent
        .rchunks_exact(2)
        .filter(|pair| is_same(&pair[0]))
        .count()
        + 1
}
