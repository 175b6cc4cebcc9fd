//! A catalog in memory.

use time::Date;

use crate::catalog::{AttributeModel, Fingerprint};
use crate::dialogue::{Card, Shop};
use crate::import::{Edit, Imported, Outline};
use crate::language::Text;
use crate::msg;

/// From this many cells and values on, a turn leaves the async threads to other shoppers.
const LARGE: usize = 100_000;

/// A catalog, with what its admin may want to know.
#[derive(Debug)]
pub struct LoadedCatalog {
    pub shop: Shop,
    /// The columns that an admin can switch on.
    pub switched_off: Vec<AttributeModel>,
    /// Each column that inference left out, and why.
    pub skipped: Vec<(String, Text)>,
    pub report: Vec<Text>,
    pub outline: Outline,
    /// The edits that this table does not allow, and why. A later one may again.
    pub idle_edits: Vec<(Edit, Text)>,
    /// The first day on which a sale has begun or ended, so that it must be read again.
    pub prices_change: Option<Date>,
}

impl LoadedCatalog {
    /// Builds every index too, which takes long: call it off the async threads.
    pub fn new(imported: Imported) -> Self {
        let report = imported.report.texts();
        Self {
            report,
            prices_change: imported.prices_change,
            ..Shop::new(imported.catalog).prepared().into()
        }
    }

    /// For a group's cards, of which only those that present a product have a link.
    pub fn decorate_if_linked<A>(&self, card: &mut Card<A>) {
        if card.link.is_some() {
            self.shop.storefront.decorate(card);
        }
    }

    pub fn holds_on(&self, day: Date) -> bool {
        self.prices_change.is_none_or(|change| day < change)
    }

    /// Every column that can be asked about, and whether it is switched on.
    pub fn columns(&self) -> impl Iterator<Item = (&AttributeModel, bool)> {
        let on = self.shop.catalog.model().attributes.iter().map(|attribute| (attribute, true));
        on.chain(self.switched_off.iter().map(|attribute| (attribute, false)))
    }

    /// One of the [`columns`](Self::columns).
    pub fn column(&self, name: Fingerprint) -> Result<(&AttributeModel, bool), Text> {
        let found = self.columns().find(|(model, _)| Fingerprint::of(&model.column) == name);
        found.ok_or_else(|| msg!("refusal-column-gone"))
    }
}

impl From<Shop> for LoadedCatalog {
    fn from(shop: Shop) -> Self {
        let (switched_off, skipped, report, outline, idle_edits) = Default::default();
        Self { shop, switched_off, skipped, report, outline, idle_edits, prices_change: None }
    }
}

/// Runs work whose cost grows with the catalog.
pub fn compute<T>(shop: &Shop, work: impl FnOnce() -> T) -> T {
    let (attributes, products) = (shop.catalog.attributes(), shop.catalog.products().len());
    let size: usize = attributes.iter().map(|attribute| products + attribute.names().len()).sum();
    if size < LARGE { work() } else { tokio::task::block_in_place(work) }
}

/// Reads a catalog off the async threads.
pub async fn read<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, tokio::task::JoinError> {
    tokio::task::spawn_blocking(|| {
        let result = work();
        // Reading takes several times the memory of its result, which the allocator would keep.
        mimalloc::collect(true);
        result
    })
    .await
}
