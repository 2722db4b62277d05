//! Game records of PlayOK and Sanmill.
