//! One module for each release, which compiles only while all of its public API is still there.

#[rustfmt::skip]
mod v0_1_0;
#[rustfmt::skip]
mod v0_1_1;
