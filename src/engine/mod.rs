//! McSherry's iNN, extended to musts, one-sided wishes and groups. Does no I/O.
//!
//! A [`Query`] holds every member's answers. Its [`Standing`] names the leader, counts the rivals,
//! and says whether the dialogue is settled or what to ask next.

mod contest;
mod explain;
mod fair;
mod members;
mod piecewise;
mod query;
mod ranking;
mod relax;
pub mod simulate;
mod standing;
mod sum;
mod table;

pub use explain::{Preview, Verdict};
pub use query::{EVERYONE, Query, Seat};
pub use ranking::Ranking;
pub use relax::{Concession, Relaxation};
pub use standing::Standing;
