//! A shopping advisor that asks the question which rules out the most products, and stops once no
//! further preference could change its pick.
//!
//! Each module imports only those listed after it:
//!
//! | Module | Job |
//! |---|---|
//! | [`cli`] | The commands, and the terminal's drawing of a card |
//! | [`discord`] | Events to actions, cards to messages |
//! | [`ops`] | Health, metrics, backups and other chores |
//! | [`advisor`] | Loads a dialogue, applies an action, saves it; the cache of catalogs |
//! | [`store`] | Records and files, in sled or PostgreSQL |
//! | [`dialogue`] | Actions and cards |
//! | [`typed`] | A typed line to wishes |
//! | [`source`] | Addresses to files |
//! | [`import`] | Files to catalogs |
//! | [`engine`] | Leader, rivals, question and picks |
//! | [`catalog`] | Products, attributes and wishes |
//! | [`language`] | Messages, words, amounts and units |
//! | [`settings`] | The settings file and the environment |

pub mod advisor;
pub mod catalog;
pub mod cli;
pub mod dialogue;
pub mod discord;
pub mod engine;
pub mod import;
pub mod language;
pub mod ops;
pub mod settings;
pub mod source;
pub mod store;
pub mod typed;
