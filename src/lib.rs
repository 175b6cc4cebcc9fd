pub mod advisor;
pub mod catalog;
pub mod dialogue;
pub mod engine;
pub mod import;
pub mod store;
