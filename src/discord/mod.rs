//! The bot: Discord's events become actions, and cards become messages.

mod bot;
mod chat;
mod commands;
mod download;
mod events;
mod gateway;
mod gateway_log;
mod interactions;
mod invocation;
mod logins;
mod markdown;
mod markup;
mod membership;
mod outbox;
mod presence;
pub mod progress;
mod recent;
mod registration;
pub mod render;
mod report;
mod responder;
mod rest;
mod rest_error;
mod throttle;
mod upkeep;

use bot::Bot;
pub use gateway::run;
pub use gateway_log::GatewayLog;
