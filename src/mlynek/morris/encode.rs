//! Morris as numbers, for learning.
