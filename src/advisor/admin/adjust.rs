//! Changing a catalog without touching its file.

use super::access::OwnCatalog;
use super::{Admin, cards, overview};
use crate::advisor::catalogs::Adjustments;
use crate::advisor::{ColumnChange, ColumnText, Failure, LinkText, Response};
use crate::catalog::Fingerprint;
use crate::language::{Text, Unit, address, text};
use crate::msg;

const MAX_ADDRESS_BYTES: usize = 200;
const MAX_LINK_TEXT_BYTES: usize = 200;

impl Admin<'_> {
    /// The card from which a catalog's columns are adjusted.
    pub async fn overview(&self, name: &str, first_column: usize) -> Result<Response, Failure> {
        Ok(overview::card(&self.load(name).await?, first_column).into())
    }

    pub(super) async fn change_column(
        &self,
        name: &str,
        column: Fingerprint,
        change: ColumnChange,
    ) -> Result<Response, Failure> {
        let changed = self.adjust_column(name, column, |adjustments, column| {
            let adjustment = adjustments.columns.entry(column.into()).or_default();
            match change {
                ColumnChange::Asked(asked) => adjustment.asked = Some(asked),
                ColumnChange::Weight(weight) => adjustment.weight = Some(weight),
                ColumnChange::Prefer(prefer) => adjustment.prefer = Some(prefer),
                ColumnChange::Must(must) => adjustment.must = Some(must),
                ColumnChange::Reset => {
                    adjustments.columns.remove(column);
                    adjustments.edits.retain(|edit| edit.column() != Some(column));
                }
            }
        });
        // A column that only an edit made an attribute is none after a reset.
        let own = changed.await?;
        Ok(cards::column(&own, column).unwrap_or_else(|_| overview::card(&own, 0)).into())
    }

    pub(super) async fn reword(
        &self,
        name: &str,
        column: Fingerprint,
        what: ColumnText,
        typed: &str,
    ) -> Result<Response, Failure> {
        let is_currency =
            what == ColumnText::Unit && self.load(name).await?.loaded.column(column)?.0.is_price();
        let typed = if is_currency { currency(typed)? } else { typed };
        let changed = self.adjust_column(name, column, |adjustments, column| {
            let adjustment = adjustments.columns.entry(column.into()).or_default();
            match what {
                ColumnText::Question => adjustment.question = words(typed, 200),
                ColumnText::Label => adjustment.label = words(typed, 40),
                ColumnText::Unit => adjustment.unit = words(typed, 12),
            }
        });
        let own = changed.await?;
        Ok(if is_currency { overview::card(&own, 0) } else { cards::column(&own, column)? }.into())
    }

    pub(super) async fn set_address(&self, name: &str, typed: &str) -> Result<Response, Failure> {
        let address = shop_address(typed)?;
        let changed = self.change(name, |catalog| {
            catalog.adjustments.shop = Some(address);
            Ok(())
        });
        Ok(overview::card(&changed.await?, 0).into())
    }

    /// A lone dash clears it, since a box cannot be sent empty.
    pub(super) async fn set_link_text(
        &self,
        name: &str,
        what: LinkText,
        typed: &str,
    ) -> Result<Response, Failure> {
        let typed = Some(text::clean(typed)).filter(|typed| !["", "-"].contains(&&**typed));
        if typed.as_ref().is_some_and(|typed| typed.len() > MAX_LINK_TEXT_BYTES) {
            return Err(msg!("refusal-too-long", limit = MAX_LINK_TEXT_BYTES).into());
        }
        let changed = self.change(name, |catalog| {
            let adjustments = &mut catalog.adjustments;
            match what {
                LinkText::DiscountCode => adjustments.discount_code = typed.map(String::from),
                LinkText::Tags => adjustments.link_tags = link_tags(&typed.unwrap_or_default())?,
            }
            Ok(())
        });
        Ok(overview::card(&changed.await?, 0).into())
    }

    pub(super) async fn drop_model(&self, name: &str) -> Result<Response, Failure> {
        let changed = self.change(name, |catalog| {
            if catalog.current.model.take().is_some() {
                catalog.current.saved_model = None;
            }
            Ok(())
        });
        Ok(overview::card(&changed.await?, 0).into())
    }

    async fn adjust_column(
        &self,
        name: &str,
        column: Fingerprint,
        change: impl FnOnce(&mut Adjustments, &str),
    ) -> Result<OwnCatalog, Failure> {
        let column = self.load(name).await?.loaded.column(column)?.0.column.clone();
        let changed = self.change(name, |catalog| {
            change(&mut catalog.adjustments, &column);
            Ok(())
        });
        changed.await
    }
}

/// The sign of the currency that an admin names.
fn currency(typed: &str) -> Result<&'static str, Text> {
    let unknown = || msg!("refusal-currency", currency = Text::quoted(typed));
    Ok(Unit::currency(typed.trim()).ok_or_else(unknown)?.symbol)
}

/// What an admin typed, as one line of at most `limit` characters, unless it is empty.
fn words(typed: &str, limit: usize) -> Option<String> {
    Some(text::clip(&text::clean(typed), limit).into_owned()).filter(|text| !text.is_empty())
}

/// Reads "utm_source=discord&utm_campaign=autumn", or a whole link that ends so.
fn link_tags(typed: &str) -> Result<Vec<(String, String)>, Failure> {
    let query = typed.rsplit('?').next().unwrap_or(typed);
    let pairs = url::form_urlencoded::parse(query.as_bytes());
    let tags = pairs.map(|(name, value)| match (name.trim(), value.trim()) {
        ("", _) | (_, "") => Err(msg!("refusal-link-tags").into()),
        (name, value) => Ok((name.into(), value.into())),
    });
    tags.collect()
}

pub fn shop_address(typed: &str) -> Result<String, Failure> {
    let has_domain = |url: &url::Url| url.host_str().is_some_and(|host| host.contains('.'));
    let url =
        address::complete(typed).filter(has_domain).filter(|_| typed.len() <= MAX_ADDRESS_BYTES);
    Ok(url.ok_or_else(|| msg!("refusal-shop-address", address = Text::quoted(typed)))?.into())
}
