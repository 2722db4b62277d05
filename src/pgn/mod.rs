//! What the records of both games share of PGN.
