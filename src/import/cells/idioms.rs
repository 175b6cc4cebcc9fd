//! Sums in a cell.

pub use super::amounts::addends;
