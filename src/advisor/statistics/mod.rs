//! What shoppers did with each catalog of a server, day by day. It names no shopper.

mod counter;
mod counts;
mod day;
mod terms;

pub use counter::Counter;
pub use counts::Counts;
pub use day::{Statistics, Unmet};
