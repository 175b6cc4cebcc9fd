//! Everything in `languages/`, checked for clashes and gaps.

#![allow(clippy::unwrap_used)]

mod amounts;
mod messages;
mod tables;
mod words;
