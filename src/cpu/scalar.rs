//! The path with the newer bit instructions, but no [`Vectors`].

use super::{Cpu, Vectors, Words, avx2::Quad, detect, lanes::NoVectors};

/// A CPU with the features of [`Avx2`](super::Avx2), for code in which lanes do not pay.
#[derive(Clone, Copy)]
pub(crate) struct Scalar(());

impl Scalar {
    #[inline(always)]
    pub(crate) fn detect() -> Option<Self> {
        detect::reaches(detect::SCALAR).then_some(Self(()))
    }
}

impl Cpu for Scalar {
    #[inline(always)]
    fn vectors(self) -> Option<impl Vectors> {
        None::<NoVectors>
    }

    /// These shift every lane alike, which is quick on any chip with AVX2.
    #[inline(always)]
    #[allow(unsafe_code)]
    fn words(self) -> Option<impl Words> {
        // SAFETY: `self` proves AVX2.
        Some(unsafe { Quad::zero() })
    }
}
