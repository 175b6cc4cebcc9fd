//! Catalogs: how a server's own are stored, which are on offer, and holding them in memory.

mod adjustments;
mod cache;
mod changed;
mod changes;
mod draft;
mod fair_queue;
mod files;
mod loaded;
mod loading;
mod marks;
mod name;
mod offer;
mod revising;
pub mod stored;

pub use adjustments::{Adjustment, Adjustments};
pub use cache::CatalogCache;
pub use changes::Changes;
pub use draft::Draft;
pub use fair_queue::FairQueue;
pub use files::Files;
pub use loaded::{LoadedCatalog, compute};
pub use loading::Catalogs;
pub use marks::Mark;
pub use name::slug;
pub use offer::{Offer, removed};
pub use revising::Revision;
