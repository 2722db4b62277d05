//! Random steps with the mask and the planes, as a learner takes them.

fn main() {}
