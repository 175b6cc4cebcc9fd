//! Running unattended: logs, health, metrics, backups and other chores.

pub mod backup_requests;
pub mod backups;
pub mod chores;
mod endpoints;
pub mod forgotten;
mod health;
pub mod logging;

pub use endpoints::Endpoints;
pub use health::Health;
