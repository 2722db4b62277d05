//! Pictures of a chess position.
