//! The list that move generators fill.

use core::{
    mem::MaybeUninit,
    ops::{Deref, DerefMut},
    slice,
};

use smallvec::SmallVec;

/// More than any reachable chess position has (218), and a power of two, so indices can be masked.
const INLINE: usize = 256;
const BATCH: usize = 16;
/// A batch that starts at any masked index fits.
const SLOTS: usize = INLINE + BATCH;

/// A list of moves that dereferences to a slice.
///
/// Up to 256 moves live inside the list itself, without an allocation. An absurd position spills
/// to the heap and is never cut short.
///
/// ```
/// use plansza::{Chess, Game, MoveList};
///
/// let chess = Chess::default();
/// let mut moves = MoveList::new();
/// chess.generate(&chess.start(), &mut moves);
/// assert_eq!(moves.len(), 20);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveList<M>(SmallVec<[M; SLOTS]>);

impl<M> MoveList<M> {
    /// An empty list.
    #[inline]
    #[must_use]
    pub fn new() -> Self {
        Self(SmallVec::new())
    }

    /// Appends a move.
    #[inline]
    pub fn push(&mut self, mv: M) {
        self.0.push(mv);
    }

    /// Removes every move.
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Keeps only the moves for which `keep` is true, in their order.
    ///
    /// ```
    /// use plansza::{Chess, Game};
    ///
    /// let game = Chess::fide();
    /// let mut moves = game.legal_moves(&game.start());
    /// moves.retain(|mv| mv.to_string().starts_with("g1"));
    /// assert_eq!(moves.len(), 2);
    /// ```
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(&M) -> bool) {
        self.0.retain(|mv| keep(mv));
    }
}

impl<M: Copy> MoveList<M> {
    /// Starts to replace the contents, faster than [`push`](Self::push) could.
    #[inline(always)]
    pub(crate) fn refill(&mut self) -> Refill<'_, M> {
        let slots = self.0.as_mut_ptr().cast();
        Refill {
            list: self,
            slots,
            len: 0,
        }
    }
}

/// Writes moves straight into a list's storage, with no capacity test for each.
pub(crate) struct Refill<'a, M> {
    list: &'a mut MoveList<M>,
    slots: *mut [MaybeUninit<M>; SLOTS],
    len: usize,
}

#[allow(unsafe_code)]
impl<M: Copy> Refill<'_, M> {
    #[inline(always)]
    pub(crate) fn push(&mut self, mv: M) {
        self.push_if(true, mv);
    }

    /// Pushes without branching on `condition`.
    #[inline(always)]
    pub(crate) fn push_if(&mut self, condition: bool, mv: M) {
        // SAFETY: a `SmallVec` never has less than its inline capacity, and it is borrowed.
        unsafe { (*self.slots)[self.len % INLINE].write(mv) };
        self.len += usize::from(condition);
    }

    /// Pushes the first `count` of `moves`, fewer than 16, by copying them all.
    #[inline(always)]
    pub(crate) fn push_batch<const N: usize>(&mut self, moves: [M; N], count: usize) {
        const { assert!(N <= BATCH) };
        let (slots, start) = (self.slots.cast::<M>(), self.len % INLINE);
        // SAFETY: as in `push`, and the spare slots hold the end of the batch.
        unsafe { slots.add(start).cast::<[M; N]>().write(moves) };
        // Masking is cheaper, and no caller fills the longest batch.
        self.len += if N == BATCH {
            count % BATCH
        } else {
            count.min(N)
        };
    }

    /// Whether the moves fitted. If not, the caller must fill the list again by `push`.
    #[inline(always)]
    #[must_use]
    pub(crate) fn finish(self) -> bool {
        let fitted = self.len < INLINE;
        if fitted {
            // SAFETY: no index was wrapped, so the first `len` slots were written.
            unsafe { self.list.0.set_len(self.len) };
        }
        fitted
    }
}

impl<M> Default for MoveList<M> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl<M> Deref for MoveList<M> {
    type Target = [M];

    #[inline]
    fn deref(&self) -> &[M] {
        &self.0
    }
}

impl<M> DerefMut for MoveList<M> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [M] {
        &mut self.0
    }
}

impl<M> Extend<M> for MoveList<M> {
    #[inline]
    fn extend<I: IntoIterator<Item = M>>(&mut self, moves: I) {
        self.0.extend(moves);
    }
}

impl<M> FromIterator<M> for MoveList<M> {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl<'a, M> IntoIterator for &'a MoveList<M> {
    type Item = &'a M;
    type IntoIter = slice::Iter<'a, M>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<M> IntoIterator for MoveList<M> {
    type Item = M;
    type IntoIter = MoveListIter<M>;

    #[inline]
    fn into_iter(self) -> MoveListIter<M> {
        MoveListIter(self.0.into_iter())
    }
}

/// The owning iterator of a [`MoveList`].
#[derive(Clone, Debug)]
pub struct MoveListIter<M>(smallvec::IntoIter<[M; SLOTS]>);

impl<M> Iterator for MoveListIter<M> {
    type Item = M;

    #[inline]
    fn next(&mut self) -> Option<M> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<M> ExactSizeIterator for MoveListIter<M> {}
