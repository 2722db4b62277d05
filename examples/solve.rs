//! Solves Młynek.

fn main() {}
