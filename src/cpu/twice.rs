//! Two registers that act as one.

use super::Register;

/// Each operation is done on both registers in turn. A long chain of operations that wait for one
/// another so becomes two chains, which the CPU runs side by side.
#[derive(Clone, Copy)]
pub(crate) struct Twice<W>(pub(crate) W, pub(crate) W);

/// Implements methods that take some registers and give one.
macro_rules! on_both {
    ($($method:ident($($other:ident)?))*) => {$(
        #[inline(always)]
        fn $method(self $(, $other: Self)?) -> Self {
            Self(self.0.$method($($other.0)?), self.1.$method($($other.1)?))
        }
    )*};
}

impl<W: Register> core::ops::BitAnd for Twice<W> {
    type Output = Self;
    on_both!(bitand(other));
}

impl<W: Register> core::ops::BitOr for Twice<W> {
    type Output = Self;
    on_both!(bitor(other));
}

impl<W: Register> core::ops::Sub for Twice<W> {
    type Output = Self;
    on_both!(sub(other));
}

impl<W: Register> Register for Twice<W> {
    const LANES: usize = 2 * W::LANES;

    on_both! {
        wrapping_add(other) wrapping_sub(other) low_product(other)
        where_zero() where_less(other)
        shifted_left(amounts) shifted_right(amounts) rotated_left(amounts) swap_bytes()
    }

    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        Self(self.0.splat(word), self.0.splat(word))
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> Self {
        Self(self.0.load(words), self.0.load(&words[W::LANES..]))
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        self.0.store(words);
        self.1.store(&mut words[W::LANES..]);
    }

    #[inline(always)]
    fn shifted(self, bits: i32) -> Self {
        Self(self.0.shifted(bits), self.1.shifted(bits))
    }

    #[inline(always)]
    fn are_all_zero(self) -> bool {
        (self.0 | self.1).are_all_zero()
    }

    #[inline(always)]
    fn count_ones<const N: usize>(sets: [Self; N]) -> Self {
        let mut counts = sets[0].splat(0);
        for Self(first, second) in sets {
            counts = counts.wrapping_add(Self(W::count_ones([first]), W::count_ones([second])));
        }
        counts
    }
}
