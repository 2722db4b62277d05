//! Arguments whose values are checked, so that a wrong one raises our own error.

use std::time::Duration;

use pyo3::{exceptions::PyOverflowError, prelude::*};

use crate::errors::bad_argument;

/// A whole number that must fit `T`.
#[derive(Clone, Copy)]
pub struct Int<T>(pub T);

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Int<T> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        object.extract().map(Self).map_err(|error: T::Error| {
            let error: PyErr = error.into();
            match error.is_instance_of::<PyOverflowError>(object.py()) {
                true => bad_argument(format_args!("{} is out of range", *object)),
                false => error,
            }
        })
    }
}

/// A time in seconds.
#[derive(Clone, Copy)]
pub struct Seconds(pub Duration);

impl FromPyObject<'_, '_> for Seconds {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let Int(seconds) = object.extract()?;
        let time = Duration::try_from_secs_f64(seconds).map(Self);
        time.map_err(|_| bad_argument(format_args!("{seconds} is not a time in seconds")))
    }
}

/// The seed that was given, or else a random one.
pub fn seed_or_random(seed: Option<Int<u64>>) -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // Forked workers share their hashers' keys, but not their process numbers.
    let random = || RandomState::new().hash_one((std::process::id(), std::time::Instant::now()));
    seed.map_or_else(random, |seed| seed.0)
}
