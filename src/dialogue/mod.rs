//! One dialogue for every front end: actions change it, and each viewer gets a card. Does no I/O.

mod action;
mod card;
mod conflict;
mod critique;
pub mod describe;
mod draw;
mod fit;
mod group;
mod ids;
mod lookup;
mod member;
mod reading;
pub mod rehearsal;
mod script;
mod shop;
mod situation;
mod state;
mod step;
mod storefront;
mod vague;

pub use action::{Action, Choice, Chosen, Field, GroupAction, HostAction, Input, View};
pub use card::{Card, Control, Line, Menu, Prompt, Reply, Row, Style};
pub use group::{Post, PostKind, Trouble};
pub use ids::{Time, Turn, UserId};
pub use reading::Strength;
pub use script::Script;
pub use shop::Shop;
pub use state::Dialogue;
pub use step::{Fact, Outcome};
pub use storefront::Storefront;
