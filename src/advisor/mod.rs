//! The service: loads a dialogue, applies an action, and saves it before anyone sees the result.
//!
//! `service` holds the [`Advisor`]'s state. The modules above it each give it one kind of request,
//! and those below it know nothing of it.

mod admin;
mod admin_action;
mod alone;
mod caller;
mod catalogs;
mod clock;
mod erasure;
mod failure;
mod group_options;
mod group_record;
mod key_lock;
mod keys;
mod naming;
mod other_catalogs;
mod outbox;
mod picks;
mod press;
mod records;
mod refreshing;
mod response;
mod server_language;
mod service;
mod statistics;
mod ticket;
mod together;
mod user_language;
mod welcome;

pub use admin::{Admin, MAX_NAME_CHARS, PanelWords, Period, Stock, Upload};
pub use admin_action::{AdminAction, ColumnChange, ColumnText, LinkText, Page};
pub use caller::{Caller, ServerId};
pub use catalogs::CatalogCache;
pub use clock::{now, today};
pub use failure::Failure;
pub use group_options::{DEFAULT_HOURS, GroupOptions, MAX_HOURS, MINUTES};
pub use keys::GroupKey;
pub use outbox::{Delivery, Outgoing};
pub use picks::{Notice, Watcher};
pub use response::{Attachment, Receipt, Response};
pub use service::Advisor;
pub use ticket::{Origin, PickAction, Ticket, Venue};
