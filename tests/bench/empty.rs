//! What any Rust program pays to start and stop.

fn main() {}
