//! The real binary, used through the Discord stand-in by shoppers, admins and groups.

#![allow(clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

mod adjusting;
mod answering;
mod groups;
mod groups_in_trouble;
mod hostile;
mod hosting;
mod managing;
mod mishaps;
mod occasions;
mod picture;
mod places;
mod replacing;
mod scene;
mod second_thoughts;
mod shopping;
mod sold_out;
mod starting;
mod statistics;
mod stored;
mod tickets;
mod uploading;
