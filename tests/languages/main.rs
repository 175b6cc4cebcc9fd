//! Everything in `languages/`, checked for clashes and gaps.

#![allow(clippy::unwrap_used)]

mod messages;
mod tables;
mod words;
