//! The path with the newer bit instructions, but no [`Vectors`].

use super::{Cpu, Vectors, detect, lanes::NoVectors};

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
}
