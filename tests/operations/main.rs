//! The real binary as an operator runs it, and what goes wrong around it.
//!
//! `docs/operating.md` says how to run the tests that need PostgreSQL, and the long versions.
#![cfg(test)]
#![cfg(target_os = "linux")]

mod backups;
mod connecting;
mod gateway;
mod housekeeping;
mod kills;
mod limits;
mod messages;
mod monitoring;
mod presence;
mod privacy;
mod rig;
mod shards;
mod soak;
mod storage;
#[path = "../support/mod.rs"]
mod support;
mod upgrade;
