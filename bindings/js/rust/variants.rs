//! The variants of chess, with PGN.

#![no_main]
// A game gives the shared code all that either of its two modules needs.
#![allow(dead_code)]

mod games {
    pub mod chess_family;
    pub mod chess_queries;
    pub mod variant_queries;
    pub mod variants;
}
mod shared {
    pub mod border;
    pub mod errors;
    pub mod line;
    pub mod playing;
    pub mod reading;
    pub mod writing;
}

use games::variants as game;
