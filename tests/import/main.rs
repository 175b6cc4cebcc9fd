//! Files in, catalogs out.

mod building;
mod cells;
mod inference;
mod inspect;
mod limits;
mod properties;
mod reading;
mod samples;
mod shops;
mod support;
