//! What the end-to-end tests and the benchmarks share.

// Each target that includes this uses a part of it.
#![allow(dead_code, unused_imports, clippy::unwrap_used)]

pub mod bot;
pub mod fixed_bot;
pub mod postgres;
pub mod standin;
