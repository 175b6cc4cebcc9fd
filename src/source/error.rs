//! Why an address gave no file. None of it quotes the address.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::import::MEGABYTE;
use crate::language::Text;
use crate::msg;

/// It is stored, so that an admin can see why a refresh failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[error("{}", self.text().in_english())]
pub enum SourceError {
    NotAnAddress,
    NotPublic,
    Unreachable,
    TooSlow,
    CutOff,
    Redirects,
    Status(u16),
    /// It asks to be left alone for this many seconds.
    Busy(u32),
    /// A web page where data should be, as when a login is needed.
    WebPage,
    /// A web page, with no shop's products behind it.
    NoShop,
    /// Not what the shop's system gives.
    Unexpected,
    /// Past this many bytes.
    TooLarge(usize),
    /// Past the number of products that Shopify lists.
    TooManyProducts(usize),
}

impl SourceError {
    pub fn text(self) -> Text {
        match self {
            Self::NotAnAddress => msg!("source-not-an-address"),
            Self::NotPublic => msg!("source-not-public"),
            Self::Unreachable => msg!("source-unreachable"),
            Self::TooSlow => msg!("source-too-slow"),
            Self::CutOff => msg!("source-cut-off"),
            Self::Redirects => msg!("source-redirects"),
            Self::Status(status @ (401 | 403)) => {
                msg!("source-forbidden", status = u32::from(status))
            }
            Self::Status(status) => msg!("source-status", status = u32::from(status)),
            Self::Busy(seconds) => msg!("source-busy", minutes = seconds.div_ceil(60).max(1)),
            Self::WebPage => msg!("source-web-page"),
            Self::NoShop => msg!("source-no-shop"),
            Self::Unexpected => msg!("source-unexpected"),
            Self::TooLarge(bytes) => msg!("source-too-large", megabytes = bytes / MEGABYTE),
            Self::TooManyProducts(limit) => msg!("source-too-many", limit = limit),
        }
    }

    /// Whether the site answered, and has nothing of the kind at that address.
    pub(super) fn is_absence(self) -> bool {
        matches!(self, Self::Status(400..500) | Self::WebPage | Self::Unexpected)
    }
}
