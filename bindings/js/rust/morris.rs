//! Morris, with its records.

#![no_main]
// A game gives the shared code all that either of its two modules needs.
#![allow(dead_code)]

mod games {
    pub mod morris;
    pub mod morris_queries;
}
mod shared {
    pub mod border;
    pub mod errors;
    pub mod line;
    pub mod playing;
    pub mod reading;
    pub mod writing;
}

use games::morris as game;
