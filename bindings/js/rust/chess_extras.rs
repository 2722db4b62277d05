//! The opponent and the saves of chess.

#![no_main]
// A game gives the shared code all that either of its two modules needs.
#![allow(dead_code)]

mod games {
    pub mod chess;
    pub mod chess_family;
}
mod shared {
    pub mod border;
    pub mod errors;
    pub mod extras;
    pub mod line;
    pub mod reading;
}

use games::chess as game;
