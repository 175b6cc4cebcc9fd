//! Erasing what is no longer wanted. Every erasure is logged, a user's without their id.

mod chores;
mod servers;
mod users;
