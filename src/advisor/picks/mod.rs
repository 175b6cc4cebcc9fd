//! A shopper's past picks, and watching them for a better price, stock or match.

mod card;
mod keeping;
mod record;
mod watching;

pub use record::Pick;
pub use watching::{Notice, Watcher};
