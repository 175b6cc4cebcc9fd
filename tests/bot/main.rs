//! The real binary, used through the Discord stand-in by shoppers, admins and groups.

#![allow(clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

#[allow(dead_code, reason = "the tests of import use the rest")]
#[path = "../import/spreadsheets.rs"]
mod spreadsheets;

mod adjusting;
mod answering;
mod anywhere;
mod buying;
mod editing;
mod fetching;
mod groups;
mod groups_in_trouble;
mod hostile;
mod hosting;
mod languages;
mod managing;
mod merging;
mod merit;
mod mishaps;
mod mock_shop;
mod neighbours;
mod occasions;
mod overview;
mod picture;
mod places;
mod replacing;
mod sales;
mod scene;
mod second_thoughts;
mod shopping;
mod sold_out;
mod starting;
mod statistics;
mod stored;
mod tickets;
mod uploading;
mod watching;
