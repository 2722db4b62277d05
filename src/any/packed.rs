//! A game that is chosen at run time, in the packed form.
