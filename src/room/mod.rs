//! Clocks and offers round a referee.
