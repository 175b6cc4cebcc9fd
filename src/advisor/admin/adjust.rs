//! Changing a catalog without touching its file.

use super::{Admin, cards};
use crate::advisor::catalogs::ColumnAdjustment;
use crate::advisor::{ColumnChange, ColumnText, Failure, Response};
use crate::catalog::Fingerprint;
use crate::language::{Text, text};
use crate::msg;

const MAX_ADDRESS_BYTES: usize = 200;

impl Admin<'_> {
    /// The card from which a catalog's columns are adjusted.
    pub async fn overview(&self, name: &str, first_column: usize) -> Result<Response, Failure> {
        Ok(cards::overview(&self.load(name).await?, first_column).into())
    }

    pub(super) async fn change_column(
        &self,
        name: &str,
        column: Fingerprint,
        change: ColumnChange,
    ) -> Result<Response, Failure> {
        self.adjust_column(name, column, |adjustment| match change {
            ColumnChange::Asked(asked) => adjustment.asked = Some(asked),
            ColumnChange::Weight(weight) => adjustment.weight = Some(weight),
            ColumnChange::Prefer(prefer) => adjustment.prefer = Some(prefer),
            ColumnChange::Must(must) => adjustment.must = Some(must),
            ColumnChange::Reset => *adjustment = ColumnAdjustment::default(),
        })
        .await
    }

    pub(super) async fn reword(
        &self,
        name: &str,
        column: Fingerprint,
        what: ColumnText,
        typed: &str,
    ) -> Result<Response, Failure> {
        self.adjust_column(name, column, |adjustment| match what {
            ColumnText::Question => adjustment.question = words(typed, 200),
            ColumnText::Label => adjustment.label = words(typed, 40),
            ColumnText::Unit => adjustment.unit = words(typed, 12),
        })
        .await
    }

    pub(super) async fn set_address(&self, name: &str, typed: &str) -> Result<Response, Failure> {
        let address = shop_address(typed)?;
        let changed = self.change(name, |catalog| {
            catalog.adjustments.shop = Some(address);
            Ok(())
        });
        Ok(cards::overview(&changed.await?, 0).into())
    }

    pub(super) async fn drop_model(&self, name: &str) -> Result<Response, Failure> {
        let changed = self.change(name, |catalog| {
            if catalog.current.model.take().is_some() {
                catalog.current.saved_model = None;
            }
            Ok(())
        });
        Ok(cards::overview(&changed.await?, 0).into())
    }

    async fn adjust_column(
        &self,
        name: &str,
        column: Fingerprint,
        change: impl FnOnce(&mut ColumnAdjustment),
    ) -> Result<Response, Failure> {
        let column_name = cards::find_column(&self.load(name).await?, column)?.0.column.clone();
        let changed = self.change(name, |catalog| {
            change(catalog.adjustments.columns.entry(column_name).or_default());
            Ok(())
        });
        cards::column(&changed.await?, column)
    }
}

/// What an admin typed, as one line of at most `limit` characters, unless it is empty.
pub fn words(typed: &str, limit: usize) -> Option<String> {
    Some(text::clip(&text::clean(typed), limit).into_owned()).filter(|text| !text.is_empty())
}

pub fn shop_address(typed: &str) -> Result<String, Failure> {
    let typed = typed.trim();
    let address = if typed.contains("://") { typed.into() } else { format!("https://{typed}") };
    let url = url::Url::parse(&address)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .filter(|url| url.host_str().is_some_and(|host| host.contains('.')))
        .filter(|_| address.len() <= MAX_ADDRESS_BYTES);
    Ok(url.ok_or_else(|| msg!("refusal-shop-address", address = Text::quoted(typed)))?.into())
}
