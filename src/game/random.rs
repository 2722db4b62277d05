//! Random numbers that are the same on every machine.

/// The first output of the SplitMix64 generator from this seed, which serves as a hash.
#[inline]
pub(crate) const fn split_mix(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// David Thomas's multiply-with-carry generator MWC64X, whose period is about 2⁶³. It needs only
/// the 32-bit multiplication that every vector unit has.
#[derive(Clone, Copy, Default)]
pub(crate) struct Random(u64);

impl Random {
    const MULTIPLIER: u64 = 4_294_883_355;

    #[inline]
    pub(crate) fn new(seed: u64) -> Self {
        // The state must be neither 0 nor as large as the multiplier times 2³².
        Self((split_mix(seed) >> 1) + 1)
    }

    #[inline(always)]
    pub(crate) fn next(&mut self) -> u32 {
        let (carry, low) = (self.0 >> 32, self.0 as u32);
        self.0 = u64::from(low) * Self::MULTIPLIER + carry;
        low ^ carry as u32
    }

    /// Scales a random number to one below `bound`. Each has the same chance, to within 2⁻³².
    #[inline(always)]
    pub(crate) fn below(random: u32, bound: usize) -> usize {
        ((u64::from(random) * bound as u64) >> 32) as usize
    }
}
