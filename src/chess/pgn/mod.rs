//! Reading and writing PGN.
