//! Adding a catalog, or replacing its data.

use std::sync::Arc;

use foldhash::HashMap;
use itertools::Itertools;

use super::{Admin, cards, replace};
use crate::advisor::server_catalogs::{Adjustments, Listing, ServerCatalogs, StoredFile, slug};
use crate::advisor::wording;
use crate::advisor::{Failure, Response, now};
use crate::catalog::Catalog;
use crate::engine::simulate::{self, Questioner};
use crate::import::Limits;
use crate::language::text;

const MAX_CATALOGS: usize = 25;
const MAX_NAME_CHARS: usize = 40;
const MEGABYTE: usize = 1 << 20;
const MAX_SERVER_BYTES: usize = 100 * MEGABYTE;
const MAX_MODEL_BYTES: usize = MEGABYTE;

/// How many simulated shoppers the expected number of questions is taken from.
const TRIAL_SHOPPERS: usize = 100;

const KEPT_MODEL: &str =
    "I read it with the model file that you gave earlier, which /catalog adjust can drop.";

/// A file that has yet to be downloaded. `fetch` must yield no more than `bytes`.
pub struct Upload<F> {
    pub name: String,
    pub bytes: usize,
    pub fetch: F,
}

impl Admin<'_> {
    /// Nothing is changed unless the new catalog can be read whole.
    pub async fn add<F>(
        &self,
        name: &str,
        table: Upload<F>,
        model: Option<Upload<F>>,
        shop: Option<&str>,
    ) -> Result<Response, Failure>
    where
        F: Future<Output = Result<Vec<u8>, Failure>>,
    {
        let name = valid_name(name)?;
        check_size(&table, Limits::UPLOAD.bytes)?;
        model.as_ref().map_or(Ok(()), |model| check_size(model, MAX_MODEL_BYTES))?;
        let shop = shop.map(valid_address).transpose()?;
        let (table_file, model_file) =
            (self.describe(&table), model.as_ref().map(|model| self.describe(model)));
        check_room(&self.own().await?, &name, table.bytes)?;

        let _room = self.advisor.cache.downloads.acquire().await;
        let table = table.fetch.await?;
        let model = match model {
            Some(model) => Some(model.fetch.await?),
            None => None,
        };

        let _permit = self.advisor.cache.imports.acquire().await;
        let offer = self.advisor.offer(Some(self.server)).await?;
        let old = offer.own.catalogs.get(&name);
        let earlier = old.map(|old| old.adjustments.clone()).unwrap_or_default();
        let listing = Listing {
            table: table_file,
            model: model_file.or(old.and_then(|old| old.model.clone())),
            adjustments: Adjustments { shop: shop.or(earlier.shop), ..earlier },
        };
        let kept_model = model.is_none() && listing.model.is_some();
        let model = match (model, &listing.model) {
            (None, Some(kept)) => Some(self.advisor.read_file(kept).await?),
            (model, _) => model,
        };
        let before = match old {
            Some(_) => self.advisor.load(&offer, &name).await.ok(),
            None => None,
        };

        let (loaded, mut notes) = tokio::task::block_in_place(|| {
            let loaded = listing.load(&name, &table, model.as_deref());
            let loaded = loaded.map_err(|error| match error.into() {
                Failure::Refused(reason) if kept_model => {
                    Failure::refused(format!("{} {KEPT_MODEL}", reason.in_english()))
                }
                failure => failure,
            })?;
            let news = before.map_or_else(
                || "Added.".into(),
                |before| changes(&before.shop.catalog, &loaded.shop.catalog),
            );
            let notes = vec![news, expectation(&loaded.shop.catalog)];
            Ok::<_, Failure>((Arc::new(loaded), notes))
        })?;
        notes.extend(kept_model.then(|| KEPT_MODEL.into()));
        for (file, bytes) in
            listing.files().zip([Some(table), model.filter(|_| !kept_model)].into_iter().flatten())
        {
            self.advisor.store().put_file(&file.id, bytes).await?;
        }
        self.update(|own| {
            check_room(own, &name, listing.table.bytes)?;
            // Or a later upload that sorts before it would change what /shop opens.
            if own.catalogs.is_empty() {
                own.default = Some(name.clone());
            }
            replace(own, &name, old, &listing)
        })
        .await?;
        self.swap_loaded(&name, old, &listing, &loaded).await;

        let mut card = cards::overview(&name, &loaded, 0);
        card.notes = notes.into_iter().map_into().collect();
        Ok(card.into())
    }

    fn describe<F>(&self, upload: &Upload<F>) -> StoredFile {
        let id = format!("{}-{}-{:08x}", self.server.0, now().0, fastrand::u32(..));
        StoredFile { id, name: text::clean(&upload.name).into(), bytes: upload.bytes }
    }
}

fn valid_name(typed: &str) -> Result<String, Failure> {
    let name =
        Some(slug(typed)).filter(|name| (1..=MAX_NAME_CHARS).contains(&name.chars().count()));
    name.ok_or_else(|| {
        Failure::refused(format!("A catalog's name needs 1 to {MAX_NAME_CHARS} letters or digits."))
    })
}

pub(super) fn valid_address(typed: &str) -> Result<String, Failure> {
    let typed = typed.trim();
    let address = if typed.contains("://") { typed.into() } else { format!("https://{typed}") };
    let url = url::Url::parse(&address)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https") && address.len() <= 200)
        .filter(|url| url.host_str().is_some_and(|host| host.contains('.')));
    url.map(String::from).ok_or_else(|| {
        Failure::refused(format!("{} is not a shop's web address.", wording::quoted(typed)))
    })
}

fn check_size<F>(upload: &Upload<F>, limit: usize) -> Result<(), Failure> {
    if upload.bytes <= limit {
        return Ok(());
    }
    // Rounded up, so that it never reads the same as the limit.
    let size = (upload.bytes * 10).div_ceil(MEGABYTE) as f64 / 10.0;
    let name = wording::quoted(&upload.name);
    Err(Failure::refused(format!(
        "{name} has {size:.1} MB, and the limit is {} MB.",
        limit.div_ceil(MEGABYTE)
    )))
}

fn check_room(own: &ServerCatalogs, name: &str, bytes: usize) -> Result<(), Failure> {
    let others = own
        .catalogs
        .iter()
        .filter(|(other, _)| *other != name)
        .map(|(_, listing)| listing.table.bytes);
    let problem = if others.clone().count() >= MAX_CATALOGS {
        format!("A server can have {MAX_CATALOGS} catalogs.")
    } else if others.sum::<usize>() + bytes > MAX_SERVER_BYTES {
        format!("A server's catalogs can take {} MB in all.", MAX_SERVER_BYTES / MEGABYTE)
    } else {
        return Ok(());
    };
    Err(Failure::refused(format!("{problem} Remove one first, with /catalog remove.")))
}

fn expectation(catalog: &Catalog) -> String {
    let ideals = simulate::sample(catalog, TRIAL_SHOPPERS);
    let questions: usize = ideals
        .iter()
        .map(|&ideal| simulate::run(catalog, &[ideal], Questioner::Inn, 0).questions)
        .sum();
    let mean = (questions as f64 / ideals.len() as f64).round().max(1.0) as usize;
    format!("Shoppers can expect about {}.", wording::counted(mean, "question"))
}

fn changes(before: &Catalog, after: &Catalog) -> String {
    let prices = |catalog: &Catalog| -> HashMap<_, _> {
        let price = |product| {
            catalog.price().map(|id| catalog.attributes()[id].own_wish(catalog.code(product, id)))
        };
        catalog
            .products()
            .ids()
            .map(|product| (catalog.products().get(product).identity(), price(product)))
            .collect()
    };
    let (old, new) = (prices(before), prices(after));
    let kept =
        new.iter().filter_map(|(identity, price)| Some(old.get(identity)? != price)).collect_vec();
    let repriced = kept.iter().filter(|&&is_repriced| is_repriced).count();
    let counts = [
        (new.len() - kept.len(), "new"),
        (old.len() - kept.len(), "gone"),
        (repriced, "with a new price"),
    ];
    let mut news = format!(
        "Replaced, keeping your adjustments. Products: {}.",
        counts.map(|(n, what)| format!("{} {what}", wording::count(n))).join(", ")
    );

    for (what, these, those) in
        [("Now also asked", after, before), ("No longer asked", before, after)]
    {
        let only = these
            .attributes()
            .iter()
            .filter(|attribute| those.attribute_id(attribute.name()).is_none());
        let only = wording::list(only.map(wording::label));
        if !only.is_empty() {
            news += &format!(" {what}: {only}.");
        }
    }
    news
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_has_room_up_to_its_total_and_a_replaced_file_makes_way() {
        let table = StoredFile { id: "1".into(), name: "a.csv".into(), bytes: 80 * MEGABYTE };
        let listing = Listing { table, model: None, adjustments: Adjustments::default() };
        let own = ServerCatalogs {
            catalogs: [("a".into(), listing)].into(),
            ..ServerCatalogs::default()
        };
        assert!(check_room(&own, "b", 20 * MEGABYTE).is_ok());
        let refusal = check_room(&own, "b", 20 * MEGABYTE + 1).unwrap_err();
        assert!(refusal.to_string().contains("100 MB in all"));
        assert!(check_room(&own, "a", 25 * MEGABYTE).is_ok());
    }
}
