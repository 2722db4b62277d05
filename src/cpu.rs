//! Choosing, at run time, the code that this CPU runs fastest.
//!
//! A hot function is written once, as `#[inline(always)]` code, and [`dispatch!`] compiles a copy
//! of it for each path. Without `std` there is no detection, and the portable path runs.

/// A path, as a type. Holding a value proves that the CPU can run it.
pub(crate) trait Cpu: Copy {}

/// Any CPU.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {}

/// An x86-64 CPU with POPCNT, LZCNT, BMI1, BMI2 and AVX2.
#[cfg(all(target_arch = "x86_64", feature = "std"))]
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

#[cfg(all(target_arch = "x86_64", feature = "std"))]
impl Cpu for Avx2 {}

#[cfg(all(target_arch = "x86_64", feature = "std"))]
impl Avx2 {
    #[inline(always)]
    pub(crate) fn detect() -> Option<Self> {
        (detect::level() >= detect::AVX2).then_some(Self(()))
    }
}

#[cfg(all(target_arch = "x86_64", feature = "std"))]
mod detect {
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
    use std::is_x86_feature_detected as has;

    const UNKNOWN: u8 = 0;
    pub(super) const PORTABLE: u8 = 1;
    pub(super) const AVX2: u8 = 2;

    static LEVEL: AtomicU8 = AtomicU8::new(UNKNOWN);

    #[cfg(any(test, fuzzing))]
    std::thread_local! {
        pub(super) static CEILING: core::cell::Cell<u8> = const { core::cell::Cell::new(u8::MAX) };
    }

    #[inline(always)]
    pub(super) fn level() -> u8 {
        let level = match LEVEL.load(Relaxed) {
            UNKNOWN => ask_the_cpu(),
            level => level,
        };
        #[cfg(any(test, fuzzing))]
        let level = level.min(CEILING.get());
        level
    }

    #[cold]
    fn ask_the_cpu() -> u8 {
        let avx2 = has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2");
        let level = if avx2 { AVX2 } else { PORTABLE };
        LEVEL.store(level, Relaxed);
        level
    }
}

/// Runs `work` once on every path that this CPU has, the portable one first.
#[cfg(any(test, fuzzing))]
pub fn on_each_path<T>(mut work: impl FnMut() -> T) -> alloc::vec::Vec<T> {
    #[cfg(all(target_arch = "x86_64", feature = "std"))]
    let (paths, work) = (detect::PORTABLE..=detect::level(), |level| {
        detect::CEILING.set(level);
        work()
    });
    #[cfg(not(all(target_arch = "x86_64", feature = "std")))]
    let (paths, work) = (0..1, |_| work());
    paths.map(work).collect()
}

/// Defines a function whose body is compiled once for each path, and which calls the best copy.
///
/// The name between the bars is the [`Cpu`] of the copy. Only code that is inlined into the body
/// is compiled for that CPU, so whatever it calls must be `#[inline(always)]`, closures too.
macro_rules! dispatch {
    (
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident($($argument:ident: $type:ty),* $(,)?) $(-> $output:ty)?
            = |$cpu:pat_param| $body:expr;
    ) => {
        $(#[$attribute])*
        #[inline]
        #[allow(unsafe_code)]
        $visibility fn $name($($argument: $type),*) $(-> $output)? {
            #[inline(never)]
            fn portable($($argument: $type,)* $cpu: $crate::cpu::Portable) $(-> $output)? {
                $body
            }

            #[cfg(all(target_arch = "x86_64", feature = "std"))]
            if let Some(cpu) = $crate::cpu::Avx2::detect() {
                #[inline(never)]
                #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
                fn avx2($($argument: $type,)* $cpu: $crate::cpu::Avx2) $(-> $output)? {
                    $body
                }
                // SAFETY: an `Avx2` exists only where these features were detected.
                return unsafe { avx2($($argument,)* cpu) };
            }
            portable($($argument,)* $crate::cpu::Portable)
        }
    };
}

pub(crate) use dispatch;
