//! Changing a catalog without touching its file.

use std::sync::Arc;

use itertools::Itertools;

use super::{Admin, AdminAction, Setting, Wording, cards, replace, upload};
use crate::advisor::server_catalogs::{Listing, Loaded, Tweak};
use crate::advisor::wording;
use crate::advisor::{Failure, Response, Ticket, compute};
use crate::catalog::{AttributeModel, Fingerprint};
use crate::dialogue::{Menu, Prompt, Reply};
use crate::language::text;

/// How many products can be marked sold out at once. More belong in a new upload.
const MAX_SOLD_OUT: usize = 200;

impl Admin<'_> {
    /// The card from which a catalog's columns are adjusted.
    pub async fn overview(&self, name: &str, first_column: usize) -> Result<Response, Failure> {
        let (name, loaded) = self.load_own(name).await?;
        Ok(cards::overview(&name, &loaded, first_column).into())
    }

    /// The titles and identities of the products that `typed` could mean: those marked sold out
    /// if `marked`, and those on sale if not.
    pub async fn products(
        &self,
        name: &str,
        typed: &str,
        marked: bool,
    ) -> Result<Vec<(String, Fingerprint)>, Failure> {
        if marked {
            let (sold_out, typed) =
                (self.listing(name).await?.1.adjustments.sold_out, text::fold(typed));
            let matching = sold_out.into_iter().filter(|(id, title)| {
                typed == id.0.to_string() || text::fold(title).contains(&typed)
            });
            return Ok(matching.map(|(identity, title)| (title, identity)).collect());
        }
        let loaded = self.load_own(name).await?.1;
        let products = loaded.shop.catalog.products();
        Ok(compute(&loaded.shop, || {
            let completed = typed
                .parse()
                .into_iter()
                .flat_map(|identity| products.with_identity(Fingerprint(identity)));
            let found =
                completed.chain(products.search(typed)).map(|product| products.get(product));
            found
                .unique_by(|p| p.identity())
                .take(Menu::CAPACITY)
                .map(|p| (p.title(), p.identity()))
                .collect()
        }))
    }

    /// Marks a product sold out, or back on sale. `typed` is its name, or its identity in digits.
    pub async fn mark(&self, name: &str, typed: &str, sold_out: bool) -> Result<Response, Failure> {
        let found = self.products(name, typed, !sold_out).await?;
        let is_exact = |(title, identity): &&(String, Fingerprint)| {
            text::fold(title) == text::fold(typed) || identity.0.to_string() == typed
        };
        let Some((title, identity)) =
            found.iter().filter(is_exact).exactly_one().ok().or(found.iter().exactly_one().ok())
        else {
            let problem = if found.is_empty() {
                "No product there is called"
            } else {
                "Several products are called"
            };
            return Err(Failure::refused(format!(
                "{problem} {}. Choose one from the list as you type.",
                wording::quoted(typed)
            )));
        };
        let title = wording::short(title);
        self.adjust(name, |Listing { adjustments, .. }| {
            adjustments.sold_out.retain(|(marked, _)| marked != identity);
            adjustments.sold_out.extend(sold_out.then(|| (*identity, title.clone())));
            let too_many = || {
                Failure::refused(format!(
                    "At most {MAX_SOLD_OUT} products can be marked. Upload a new file instead."
                ))
            };
            (adjustments.sold_out.len() <= MAX_SOLD_OUT).then_some(()).ok_or_else(too_many)
        })
        .await?;
        let state = if sold_out {
            "is marked sold out, and stays so when you upload again. /catalog in-stock undoes that"
        } else {
            "is on sale again"
        };
        Ok(Reply::notice(format!("{title} {state}.")).into())
    }

    pub(super) async fn column(
        &self,
        name: &str,
        column: Fingerprint,
    ) -> Result<Response, Failure> {
        let (name, loaded) = self.load_own(name).await?;
        let (attribute, asked) = find_column(&loaded, column)?;
        Ok(cards::column(&name, &loaded, attribute, asked).into())
    }

    pub(super) async fn tweak(
        &self,
        name: &str,
        column: Fingerprint,
        setting: Setting,
    ) -> Result<Response, Failure> {
        self.tweak_with(name, column, |tweak| match setting {
            Setting::Asked(asked) => tweak.asked = Some(asked),
            Setting::Weight(weight) => tweak.weight = Some(weight),
            Setting::Prefer(prefer) => tweak.prefer = Some(prefer),
            Setting::Must(must) => tweak.must = Some(must),
            Setting::Reset => *tweak = Tweak::default(),
        })
        .await
    }

    pub(super) async fn open_box(
        &self,
        name: &str,
        column: Fingerprint,
        what: Wording,
    ) -> Result<Response, Failure> {
        let (name, loaded) = self.load_own(name).await?;
        let attribute = find_column(&loaded, column)?.0;
        let (label, hint) = match what {
            Wording::Question => ("The question to ask", &attribute.question),
            Wording::Label => ("What to call it in a sentence", &attribute.label),
            Wording::Unit => ("Its currency or unit, such as € or kg", &attribute.unit),
        };
        let action = Ticket::Admin {
            catalog: Fingerprint::of(&name),
            action: AdminAction::Reword(column, what, String::new()),
        };
        let (title, hint) = (attribute.column.clone(), hint.clone().unwrap_or_default());
        Ok(Reply::Prompt(Prompt {
            title: title.into(),
            label: label.into(),
            hint: hint.into(),
            action,
        })
        .into())
    }

    pub(super) async fn reword(
        &self,
        name: &str,
        column: Fingerprint,
        what: Wording,
        typed: &str,
    ) -> Result<Response, Failure> {
        let wording = |limit| {
            Some(text::clip(&text::clean(typed), limit).into_owned())
                .filter(|text| !text.is_empty())
        };
        self.tweak_with(name, column, |tweak| match what {
            Wording::Question => tweak.question = wording(200),
            Wording::Label => tweak.label = wording(40),
            Wording::Unit => tweak.unit = wording(12),
        })
        .await
    }

    pub(super) async fn set_address(&self, name: &str, typed: &str) -> Result<Response, Failure> {
        let address = upload::valid_address(typed)?;
        self.adjust(name, |listing| {
            listing.adjustments.shop = Some(address);
            Ok(())
        })
        .await?;
        self.overview(name, 0).await
    }

    pub(super) async fn drop_model(&self, name: &str) -> Result<Response, Failure> {
        self.adjust(name, |listing| {
            listing.model = None;
            Ok(())
        })
        .await?;
        self.overview(name, 0).await
    }

    pub(super) async fn load_own(&self, typed: &str) -> Result<(String, Arc<Loaded>), Failure> {
        let name = self.listing(typed).await?.0;
        let loaded =
            self.advisor.load(&self.advisor.offer(Some(self.server)).await?, &name).await?;
        Ok((name, loaded))
    }

    /// Has the new catalog ready for the next shopper, and frees the old one.
    pub(super) async fn swap_loaded(
        &self,
        name: &str,
        old: Option<&Listing>,
        new: &Listing,
        loaded: &Arc<Loaded>,
    ) {
        if let Some(old) = old {
            self.advisor.cache.unload(name, old).await;
        }
        self.advisor.cache.keep(name, new, Arc::clone(loaded)).await;
    }

    async fn tweak_with(
        &self,
        name: &str,
        column: Fingerprint,
        change: impl FnOnce(&mut Tweak),
    ) -> Result<Response, Failure> {
        let loaded = self.load_own(name).await?.1;
        let column_name = find_column(&loaded, column)?.0.column.clone();
        self.adjust(name, |listing| {
            change(listing.adjustments.columns.entry(column_name).or_default());
            Ok(())
        })
        .await?;
        self.column(name, column).await
    }

    /// Saves an adjustment, once the catalog has been seen to work with it.
    async fn adjust(
        &self,
        name: &str,
        change: impl FnOnce(&mut Listing) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let _permit = self.advisor.cache.imports.acquire().await;
        let (name, old) = self.listing(name).await?;
        let mut new = old.clone();
        change(&mut new)?;
        let loaded = self.advisor.read_listing(&name, &new).await?;
        self.update(|own| replace(own, &name, Some(&old), &new)).await?;
        self.swap_loaded(&name, Some(&old), &new, &loaded).await;
        Ok(())
    }
}

/// A column's model, and whether it is asked.
fn find_column(loaded: &Loaded, column: Fingerprint) -> Result<(&AttributeModel, bool), Failure> {
    let found =
        cards::columns(loaded).find(|(attribute, _)| Fingerprint::of(&attribute.column) == column);
    found.ok_or_else(|| {
        Failure::refused(
            "The catalog no longer has that column. /catalog adjust shows those that it has.",
        )
    })
}
