//! Writing and reading back through serde.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};

/// A value that can be saved, loaded and compared.
pub trait Saved: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Saved for T {}

/// The value as it comes back from JSON, from JSON with its keys sorted, and from postcard.
pub fn copies<T: Saved>(value: &T) -> [T; 3] {
    let json = serde_json::to_string(value).unwrap();
    let sorted = serde_json::to_value(value).unwrap();
    let binary = postcard::to_allocvec(value).unwrap();
    [
        serde_json::from_str(&json).expect(&json),
        serde_json::from_value(sorted).expect(&json),
        postcard::from_bytes(&binary).expect(&json),
    ]
}

pub fn reads_back<T: Saved>(value: &T) {
    for copy in copies(value) {
        assert_eq!(&copy, value);
    }
}
