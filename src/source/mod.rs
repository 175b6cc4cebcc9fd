//! Turns an address into a file that the importer reads: a shop's products, a feed or a sheet.

mod address;
mod client;
mod error;
mod fetch;
mod guard;
mod shop;
mod shopify;
mod woocommerce;

pub use address::Address;
pub use client::{Fetcher, Patience, Progress, Validators};
pub use error::SourceError;
pub use fetch::{Fetched, Kind, Source};
pub use guard::is_public;
