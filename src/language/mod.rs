//! What the program knows of human languages: messages, words, amounts and units. Does no I/O.
//!
//! The knowledge itself is data, in `languages/`.

pub mod amount;
pub mod files;
mod message;
mod number;
mod quantity;
mod render;
pub mod text;
pub mod unit;

pub use message::{Amount, Joint, Text};
pub use number::*;
pub use quantity::*;
pub use render::Language;
pub use unit::*;
