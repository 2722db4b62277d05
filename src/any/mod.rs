//! A game that is chosen at run time.
