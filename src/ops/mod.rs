//! Running unattended: logs, health, metrics, backups and other chores.

pub mod backups;
pub mod chores;
mod endpoints;
mod health;
pub mod logging;

pub use endpoints::Endpoints;
pub use health::Health;
