//! Solving Młynek.
