//! Asking an x86-64 CPU, once, what it can do.

use core::{
    arch::x86_64::__cpuid,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};
use std::is_x86_feature_detected as has;

const UNKNOWN: u8 = 0;
pub(super) const PORTABLE: u8 = 1;
pub(super) const SCALAR: u8 = 2;
pub(super) const AVX2: u8 = 3;
pub(super) const AVX512: u8 = 4;

static LEVEL: AtomicU8 = AtomicU8::new(UNKNOWN);

#[cfg(any(test, fuzzing))]
std::thread_local! {
    /// Never above [`supported`].
    pub(super) static FORCED: core::cell::Cell<Option<u8>> = const { core::cell::Cell::new(None) };
}

/// Whether the CPU is known to reach a level, at the cost of one load and one comparison.
#[inline(always)]
pub(super) fn reaches(level: u8) -> bool {
    #[cfg(any(test, fuzzing))]
    if let Some(forced) = FORCED.get() {
        return forced >= level;
    }
    let known = LEVEL.load(Relaxed);
    // The lowest tuned level is asked for last, so only it need find out.
    known >= level || (level == SCALAR && known == UNKNOWN && choose() >= level)
}

#[cold]
fn choose() -> u8 {
    // Building with `--cfg plansza_cpu="..."` lets the other paths be timed.
    let wanted = match () {
        () if cfg!(plansza_cpu = "portable") => PORTABLE,
        () if cfg!(plansza_cpu = "scalar") => SCALAR,
        () if cfg!(plansza_cpu = "avx2") => AVX2,
        () if has_slow_shifts() => SCALAR,
        () => AVX512,
    };
    let level = supported().min(wanted);
    LEVEL.store(level, Relaxed);
    level
}

pub(super) fn supported() -> u8 {
    let avx2 = has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2");
    // Asking for VBMI2 also leaves out the early chips that wide vectors slow down.
    let avx512 = has!("avx512f")
        && has!("avx512bw")
        && has!("avx512vl")
        && has!("avx512vbmi2")
        && has!("avx512vpopcntdq");
    match (avx2, avx512) {
        (true, true) => AVX512,
        (true, false) => AVX2,
        (false, _) => PORTABLE,
    }
}

/// AMD's chips before Zen 3 take two to four cycles to shift four lanes by different amounts.
// `__cpuid` is safe only in newer Rust.
#[allow(unsafe_code, unused_unsafe)]
fn has_slow_shifts() -> bool {
    // These have no CPUID.
    if cfg!(any(miri, target_env = "sgx")) {
        return false;
    }
    // SAFETY: every x86-64 CPU has CPUID, and these two leaves.
    let (vendor, version) = unsafe { (__cpuid(0).ebx.to_le_bytes(), __cpuid(1).eax) };
    let family = (version >> 8 & 0xf) + (version >> 20 & 0xff);
    matches!(&vendor, b"Auth" | b"Hygo") && family < 0x19
}
