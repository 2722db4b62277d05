//! Games as numbers, for learning.
