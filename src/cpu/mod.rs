//! Choosing, at run time, the code that this CPU runs fastest.
//!
//! A hot function is written once, as `#[inline(always)]` code, and [`dispatch!`] compiles a copy
//! of it for each path. Without `std` there is no detection, and the portable path runs.

#[cfg(all(target_arch = "x86_64", feature = "std"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", feature = "std"))]
mod avx512;
#[cfg(all(target_arch = "x86_64", feature = "std"))]
mod detect;
mod lanes;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod twice;

pub(crate) use lanes::{Lanes, Register, Vectors, Word};
pub(crate) use twice::Twice;
#[cfg(all(target_arch = "x86_64", feature = "std"))]
pub(crate) use {
    avx2::{Avx2, Scalar},
    avx512::Avx512,
};

/// Unit tests and fuzzing check the code of a release build, so they compile all of it.
const IS_CHECKING: bool = cfg!(any(test, fuzzing));

/// As many small items as one shuffle can move.
pub(crate) type Row = [u16; 8];

/// A path, as a type. Holding a value proves that the CPU can run it.
pub(crate) trait Cpu: Copy {
    /// Whether to leave out the copies of hot code that differ only in a constant. A debug build
    /// gains little from them, and they would double its compile time.
    const ONE_COPY: bool = cfg!(debug_assertions) && !IS_CHECKING;

    /// Its vector instructions, if it has any that pay.
    fn vectors(self) -> Option<impl Vectors>;

    /// Its widest register, holding zeros, if it has one wider than a word.
    fn register(self) -> Option<impl Register>;

    /// The bits of `bits` that lie in `mask`, packed together, if one quick instruction does that.
    #[inline(always)]
    fn extract_bits(self, _bits: u64, _mask: u64) -> Option<u64> {
        None
    }

    /// The indices of the lowest 16 set bits and then zeros, if one instruction finds them.
    #[inline(always)]
    fn bit_indices(self, _bits: u64) -> Option<[u16; 16]> {
        None
    }

    /// Gives each bit of `among` an item, and moves those whose bit is in `bits` to the front of
    /// their row, if that can be done without a branch. Each row comes with its number of them.
    #[inline(always)]
    fn pick<const ROWS: usize>(
        self,
        _items: &[Row; ROWS],
        _among: u64,
        _bits: u64,
    ) -> Option<[(Row, usize); ROWS]> {
        None
    }
}

/// Any CPU.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    // Beside the tuned paths, this one runs only on chips from before 2013.
    #[cfg(all(target_arch = "x86_64", feature = "std"))]
    const ONE_COPY: bool = !IS_CHECKING;

    #[inline(always)]
    fn vectors(self) -> Option<impl Vectors> {
        None::<lanes::NoVectors>
    }

    #[inline(always)]
    fn register(self) -> Option<impl Register> {
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        return Some(neon::Pair::zero());
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        return Some(simd128::Pair::zero());
        #[cfg(not(any(
            all(target_arch = "aarch64", target_feature = "neon"),
            all(target_arch = "wasm32", target_feature = "simd128")
        )))]
        None::<Word>
    }
}

/// Tells the compiler to give the other branch the best registers, and the straight path.
#[cold]
#[inline(always)]
pub(crate) const fn rarely() {}

/// Bit `index`, below 64, of each word, as the low four bits of a byte.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn gather_bit(words: [u64; 4], index: u32) -> u8 {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2", feature = "std"))]
    // SAFETY: the `cfg` proves SSE2, and the vectors are plain bits.
    unsafe {
        use core::arch::x86_64::*;
        let [low, high] = core::mem::transmute::<[u64; 4], [__m128i; 2]>(words);
        let to_sign = _mm_cvtsi32_si128(63 - index as i32);
        let [low, high] = [_mm_sll_epi64(low, to_sign), _mm_sll_epi64(high, to_sign)];
        let tops = _mm_shuffle_ps(_mm_castsi128_ps(low), _mm_castsi128_ps(high), 0b11_01_11_01);
        _mm_movemask_ps(tops) as u8
    }
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2", feature = "std")))]
    gather_bit_plainly(words, index)
}

#[cfg(any(
    test,
    not(all(target_arch = "x86_64", target_feature = "sse2", feature = "std"))
))]
#[inline(always)]
fn gather_bit_plainly(words: [u64; 4], index: u32) -> u8 {
    (0..4).fold(0, |bits, word| {
        bits | ((words[word] >> index & 1) as u8) << word
    })
}

/// Runs `work` once on every path that this CPU has, the portable one first.
#[cfg(any(test, fuzzing))]
pub fn on_each_path<T>(mut work: impl FnMut() -> T) -> alloc::vec::Vec<T> {
    let mut results = alloc::vec::Vec::new();
    #[cfg(all(target_arch = "x86_64", feature = "std"))]
    for level in detect::PORTABLE..=detect::supported() {
        detect::FORCED.set(Some(level));
        results.push(work());
        detect::FORCED.set(None);
    }
    #[cfg(not(all(target_arch = "x86_64", feature = "std")))]
    results.push(work());
    results
}

/// Defines a function whose body is compiled once for each path, and which calls the best copy.
///
/// The name between the bars is the [`Cpu`] of the copy. Only code that is inlined into the body
/// is compiled for that CPU, so whatever it calls must be `#[inline(always)]`, closures too.
/// There are copies with [`Vectors`] only if `, vectors: true` follows the body. A body that needs
/// only the widest [`Register`] asks for one copy fewer with `, registers: true`.
/// Generic parameters go in square brackets.
macro_rules! dispatch {
    (
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident $([$($generics:tt)*])? ($($argument:ident: $type:ty),* $(,)?) $(-> $output:ty)?
            = |$cpu:pat_param| $body:expr $(, vectors: $vectors:tt)? $(, registers: $registers:tt)?;
    ) => {
        $(#[$attribute])*
        #[inline]
        #[allow(unsafe_code)]
        $visibility fn $name$(<$($generics)*>)?($($argument: $type),*) $(-> $output)? {
            #[cfg(all(target_arch = "x86_64", feature = "std"))]
            {
                // Each copy is generic, so it is compiled only if something calls it. It is never
                // inlined, so users' builds share the library's instance if there is one.
                #[cfg(any($($vectors)? $($registers)?))]
                if let Some(cpu) = $crate::cpu::Avx512::detect() {
                    #[inline(never)]
                    #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2,avx512f,avx512bw")]
                    #[target_feature(enable = "avx512vl,avx512vbmi2,avx512vpopcntdq")]
                    fn avx512$(<$($generics)*>)?($($argument: $type,)* $cpu: impl $crate::cpu::Cpu) $(-> $output)? {
                        $body
                    }
                    // SAFETY: an `Avx512` exists only where these features were detected.
                    return unsafe { avx512($($argument,)* cpu) };
                }
                #[cfg(any($($vectors)?))]
                if let Some(cpu) = $crate::cpu::Avx2::detect() {
                    #[inline(never)]
                    #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
                    fn avx2$(<$($generics)*>)?($($argument: $type,)* $cpu: impl $crate::cpu::Cpu) $(-> $output)? {
                        $body
                    }
                    // SAFETY: an `Avx2` exists only where these features were detected.
                    return unsafe { avx2($($argument,)* cpu) };
                }
                if let Some(cpu) = $crate::cpu::Scalar::detect() {
                    #[inline(never)]
                    #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
                    fn scalar$(<$($generics)*>)?($($argument: $type,)* $cpu: impl $crate::cpu::Cpu) $(-> $output)? {
                        $body
                    }
                    // SAFETY: a `Scalar` exists only where these features were detected.
                    return unsafe { scalar($($argument,)* cpu) };
                }
            }

            #[inline(never)]
            fn portable$(<$($generics)*>)?($($argument: $type,)* $cpu: impl $crate::cpu::Cpu) $(-> $output)? {
                $body
            }
            portable($($argument,)* $crate::cpu::Portable)
        }
    };
}

pub(crate) use dispatch;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_gathering_a_bit_find_what_was_put_there() {
        let mut rng = fastrand::Rng::with_seed(4);
        for (index, bits) in (0..64).flat_map(|index| (0..16).map(move |bits| (index, bits))) {
            let words = [0, 1, 2, 3]
                .map(|word| rng.u64(..) & !(1 << index) | u64::from(bits >> word & 1) << index);
            assert_eq!(gather_bit(words, index), bits);
            assert_eq!(gather_bit_plainly(words, index), bits);
        }
    }
}
