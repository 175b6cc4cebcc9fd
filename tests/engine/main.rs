//! The engine against an oracle that shares no code with it.

#![allow(clippy::unwrap_used)]

mod brute_force;
mod explanations;
mod large;
mod oracle;
mod scenario;
