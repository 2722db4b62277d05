//! Long work that lets other threads run, and stops on Ctrl-C.

use std::{
    sync::{Mutex, OnceLock, PoisonError},
    time::{Duration, Instant},
};

use pyo3::prelude::*;

/// Taking the GIL may mean waiting for another thread, so it is done seldom.
pub const LOOK_EVERY: Duration = Duration::from_millis(50);

/// Runs `work` without the GIL. Its argument says when to stop: a signal's handler has raised.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T + Send,
) -> PyResult<T> {
    let (last_look, raised) = (Mutex::new(Instant::now()), OnceLock::new());
    let stop = || {
        let mut last_look = last_look.lock().unwrap_or_else(PoisonError::into_inner);
        if last_look.elapsed() >= LOOK_EVERY {
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                raised.get_or_init(|| error);
            }
            *last_look = Instant::now();
        }
        raised.get().is_some()
    };
    let result = py.detach(|| work(&stop));
    raised.into_inner().map_or(Ok(result), Err)
}
