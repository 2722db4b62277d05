//! Counting the moves of many positions at once, one position in each vector lane.

pub(crate) mod kernel;

use super::generator::count_unusual_moves;
use crate::{
    chess::{Color, Move, Position},
    cpu::{Cpu, Register, dispatch},
};

/// How many legal moves a position has, and whether the side to move is in check.
///
/// It comes from [`Position::count_moves_in_bulk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveCount(u16);

impl MoveCount {
    /// One number, so that a vector writes many.
    #[inline(always)]
    fn new(moves: u64, is_check: bool) -> Self {
        Self(2 * moves as u16 + u16::from(is_check))
    }

    /// The number of legal moves.
    #[inline]
    pub fn moves(self) -> usize {
        usize::from(self.0 / 2)
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(self) -> bool {
        self.0 % 2 == 1
    }

    /// Whether the side to move is in check and has no move.
    #[inline]
    pub fn is_checkmate(self) -> bool {
        self.moves() == 0 && self.is_check()
    }

    /// Whether the side to move is not in check and has no move.
    #[inline]
    pub fn is_stalemate(self) -> bool {
        self.moves() == 0 && !self.is_check()
    }
}

impl Position {
    /// The move count, check and mate of each of these positions, in their order.
    ///
    /// The positions need not be related, nor have the same side to move. From a few dozen of them
    /// on, this is faster than asking each, wherever the CPU has vectors. It allocates nothing.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// let position: Position = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1".parse()?;
    /// let mut children = Vec::new();
    /// for mv in position.legal_moves() {
    ///     let mut child = position;
    ///     child.play(mv)?;
    ///     children.push(child);
    /// }
    /// let counts = Position::count_moves_in_bulk(&children);
    /// assert_eq!(counts.filter(|count| count.is_checkmate()).count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn count_moves_in_bulk(positions: &[Self]) -> impl ExactSizeIterator<Item = MoveCount> {
        let (mut counted, mut counts) = (None, [MoveCount::new(0, false); CAPACITY]);
        (0..positions.len()).map(move |index| {
            let start = index - index % CAPACITY;
            if counted.replace(start) != Some(start) {
                counts = count_chunk(&positions[start..positions.len().min(start + CAPACITY)]);
            }
            counts[index % CAPACITY]
        })
    }
}

dispatch! {
    /// One copy serves AVX-512 too, whose gathers would lay the positions out more slowly.
    fn count_chunk(positions: &[Position]) -> [MoveCount; CAPACITY] = |cpu| count_each(cpu, positions);
}

#[inline(always)]
fn count_each(cpu: impl Cpu, positions: &[Position]) -> [MoveCount; CAPACITY] {
    let mut counts = [MoveCount::new(0, false); CAPACITY];
    if cpu.register().is_none() {
        for (count, position) in counts.iter_mut().zip(positions) {
            *count = MoveCount::new(position.count_moves() as u64, position.is_check());
        }
        return counts;
    }
    let mut batch = Batch::new();
    batch.extend(positions);
    count(&mut batch);
    for (index, count) in counts.iter_mut().enumerate() {
        *count = MoveCount::new(batch.moves[index], batch.checkers[index] != 0);
    }
    for (count, position) in counts.iter_mut().zip(positions) {
        count.0 += 2 * count_unusual_moves(position) as u16;
    }
    counts
}

pub(crate) const CAPACITY: usize = 128;
/// The children that are made at once.
pub(crate) const SIBLINGS: usize = 8;

/// Positions laid out for the kernel, with an array for each of their words.
///
/// Each position is turned so that the side to move plays up the board.
#[repr(C, align(64))]
pub(crate) struct Batch {
    /// The arguments of [`kernel::count`].
    words: [[u64; CAPACITY]; 5],
    moves: [u64; CAPACITY],
    checkers: [u64; CAPACITY],
    len: usize,
}

impl Batch {
    #[inline]
    pub(crate) fn new() -> Self {
        Self {
            words: [[0; CAPACITY]; 5],
            moves: [0; CAPACITY],
            checkers: [0; CAPACITY],
            len: 0,
        }
    }

    #[inline(always)]
    pub(crate) fn has_room_for_siblings(&self) -> bool {
        self.len <= CAPACITY - SIBLINGS
    }

    /// Appends positions that have room.
    #[inline(always)]
    pub(crate) fn extend(&mut self, positions: &[Position]) {
        let start = self.len;
        self.len += positions.len();
        for (at, position) in (start..CAPACITY).zip(positions) {
            let words = seen_by(position.turn(), position);
            for (column, word) in self.words.iter_mut().zip(words) {
                column[at] = word;
            }
        }
    }

    /// Adds the children after the first `count` of `moves`, each of which only takes one man to
    /// another square and opens no en passant capture.
    #[inline(always)]
    pub(crate) fn push_siblings(
        &mut self,
        parent: &Parent,
        moves: &[Move; SIBLINGS],
        count: usize,
    ) {
        let (mut from, mut to) = ([0_u64; SIBLINGS], [0_u64; SIBLINGS]);
        for child in 0..SIBLINGS {
            let bits = u64::from(moves[child].bits()) ^ parent.flip;
            (from[child], to[child]) = (1 << (bits >> 6 & 63), 1 << (bits & 63));
        }
        let [planes @ .., castlers] = &mut self.words;
        for (column, plane) in planes.iter_mut().zip(parent.words) {
            let children = &mut column[self.len..][..SIBLINGS];
            for child in 0..SIBLINGS {
                let (from, to) = (from[child], to[child]);
                let arrival = if plane & from == 0 { 0 } else { to };
                children[child] = plane & !(from | to) | arrival;
            }
        }
        castlers[self.len..][..SIBLINGS].fill(parent.words[4]);
        self.len += count;
    }

    /// Empties the batch, and returns the sum of what the kernel counted.
    #[inline(always)]
    pub(crate) fn drain(&mut self) -> u64 {
        count(self);
        let len = core::mem::take(&mut self.len);
        self.moves[..len].iter().sum()
    }
}

/// A position as its children will see it.
pub(crate) struct Parent {
    words: [u64; 5],
    /// What turns the bits of a move likewise.
    flip: u64,
}

impl Parent {
    #[inline(always)]
    pub(crate) fn new(position: &Position) -> Self {
        let words = seen_by(!position.turn(), position);
        let is_white = position.turn() == Color::White;
        let flip = if is_white { 56 << 6 | 56 } else { 0 };
        Self { words, flip }
    }
}

#[inline(always)]
fn seen_by(us: Color, position: &Position) -> [u64; 5] {
    let [diagonal, straight, stepping, black] = position.men.planes();
    // A mask, since a slice of positions makes the colour unpredictable.
    let if_black = (us as u64).wrapping_neg();
    let theirs = black ^ (position.occupied().0 & if_black);
    let castlers = position.rights.standard_corners().0;
    let mut words = [diagonal, straight, stepping, theirs, castlers];
    for word in &mut words {
        *word ^= (*word ^ word.swap_bytes()) & if_black;
    }
    words
}

dispatch! {
    fn count(batch: &mut Batch) = |cpu| count_with(cpu, batch), registers: true;
}

#[inline(always)]
fn count_with<C: Cpu>(cpu: C, batch: &mut Batch) {
    let Some(zero) = cpu.register() else { return };
    // One aligned local aligns the whole frame, so that no spilled register straddles two cache lines.
    #[repr(align(64))]
    struct Aligned(#[expect(dead_code)] u8);
    core::hint::black_box(&mut Aligned(0));

    for register in 0..batch.len.min(CAPACITY).div_ceil(zero.lanes()) {
        let (at, mut words) = (register * zero.lanes(), [zero; 5]);
        for (word, column) in words.iter_mut().zip(&batch.words) {
            *word = zero.load(&column[at..]);
        }
        // Rook and pawn endings get a copy of the kernel from which the compiler has dropped the
        // diagonals and the knights.
        let (moves, checkers) = if !C::ONE_COPY && words[0].are_all_zero() {
            words[0] = zero;
            kernel::count(words)
        } else {
            kernel::count(words)
        };
        moves.store(&mut batch.moves[at..]);
        checkers.store(&mut batch.checkers[at..]);
    }
}
