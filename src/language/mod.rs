//! What the program knows of human languages: messages, words, amounts and units. Does no I/O.
//!
//! The knowledge itself is data, in `languages/`.

pub mod address;
pub mod date;
pub mod files;
pub mod goods;
pub mod ladder;
mod message;
mod number;
mod quantity;
mod render;
pub mod spelling;
pub mod text;
mod topic;
pub mod unit;
pub mod values;
mod word_list;
pub mod words;
mod writing;

pub use message::{Amount, Joint, Text};
pub use number::*;
pub use quantity::*;
pub use render::Language;
pub use topic::{Asking, Holds, Prefer, Topic};
pub use unit::*;
pub use word_list::{WordList, read_merged};
