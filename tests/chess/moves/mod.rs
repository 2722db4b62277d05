//! Chess movement.

use crate::common;

mod perft;
mod queries;
mod setup;
mod suites;
mod vocabulary;
