//! Files in, catalogs out.

mod building;
mod cells;
mod inference;
mod inspect;
mod layouts;
mod limits;
mod meaning;
mod prices;
mod properties;
mod questions;
mod reading;
mod samples;
mod shops;
mod support;
