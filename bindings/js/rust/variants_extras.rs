//! The opponent and the saves of the variants.

#![no_main]
// A game gives the shared code all that either of its two modules needs.
#![allow(dead_code)]

mod games {
    pub mod chess_family;
    pub mod variants;
}
mod shared {
    pub mod border;
    pub mod errors;
    pub mod extras;
    pub mod line;
    pub mod reading;
}

use games::variants as game;
