//! What members with Manage Server can do with their server's catalogs.

mod access;
mod adjust;
mod cards;
mod chart;
mod concerns;
mod edit;
mod fetch;
mod form;
mod manage;
mod merge;
mod overview;
mod pages;
mod press;
mod replace;
mod sold_out;
mod statistics;
mod upload;

pub use access::Admin;
pub use manage::PanelWords;
pub use sold_out::Stock;
pub use statistics::Period;
pub use upload::{MAX_NAME_CHARS, Upload};
