//! Tests of the Discord stand-in itself, on which the end-to-end tests rest.

#![allow(clippy::unwrap_used)]

mod support;

mod standin {
    mod gateway;
    mod limits;
    mod rest;
}
