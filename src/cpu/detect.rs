//! Asking an x86-64 CPU, once, what it can do.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::is_x86_feature_detected as has;

const UNKNOWN: u8 = 0;
pub(super) const PORTABLE: u8 = 1;
pub(super) const AVX2: u8 = 2;
pub(super) const AVX512: u8 = 3;

static LEVEL: AtomicU8 = AtomicU8::new(UNKNOWN);

#[cfg(any(test, fuzzing))]
std::thread_local! {
    pub(super) static CEILING: core::cell::Cell<u8> = const { core::cell::Cell::new(u8::MAX) };
}

/// Whether the CPU reaches a level. Once that is known, a yes costs one load and one comparison.
#[inline(always)]
pub(super) fn reaches(level: u8) -> bool {
    #[cfg(any(test, fuzzing))]
    if level > CEILING.get() {
        return false;
    }
    let known = LEVEL.load(Relaxed);
    known >= level || (known == UNKNOWN && ask_the_cpu() >= level)
}

#[cold]
fn ask_the_cpu() -> u8 {
    let avx2 = has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2");
    // Asking for VBMI2 also leaves out the early chips that wide vectors slow down.
    let avx512 = has!("avx512f")
        && has!("avx512bw")
        && has!("avx512vl")
        && has!("avx512vbmi2")
        && has!("avx512vpopcntdq");
    let supported = match (avx2, avx512) {
        (true, true) => AVX512,
        (true, false) => AVX2,
        (false, _) => PORTABLE,
    };
    // Building with `--cfg plansza_cpu="avx2"` or `"portable"` lets the slower paths be timed.
    let level = match (cfg!(plansza_cpu = "portable"), cfg!(plansza_cpu = "avx2")) {
        (true, _) => PORTABLE,
        (_, true) => supported.min(AVX2),
        _ => supported,
    };
    LEVEL.store(level, Relaxed);
    level
}
