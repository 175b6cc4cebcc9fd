//! The text of each product, and finding a product again.

mod dictionary;
mod index;
mod words;

use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use memchr::memmem::Finder;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

pub use dictionary::{Correction, Dictionary};
pub use index::{Hit, IndexBuilder, Term, WordIndex};
pub use words::{fold_word, folded_words, word_spans};

use crate::language::text;

/// A product's row in its catalog, from 0. Never stored: see [`Product::identity`].
pub type ProductId = u32;

/// A hash of some text, the same in every release, that stands for it in records and buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(pub u64);

/// The text of one product, all of it [`clean`](text::clean). What it lacks is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Product<'a> {
    pub id: &'a str,
    /// Shared by the variants of one product.
    pub name: &'a str,
    /// What sets this variant apart: "Red / Large".
    pub options: &'a str,
    pub url: &'a str,
    pub image: &'a str,
    /// The address that puts it in the shop's cart.
    pub cart: &'a str,
    /// What it cost before it was reduced, as a [`Number`](crate::language::Number) prints.
    pub former_price: &'a str,
    pub description: &'a str,
    /// Empty where the id is the SKU.
    pub sku: &'a str,
}

/// Every product's text. Clones share it, and its indexes.
#[derive(Clone, Debug, Default)]
pub struct Products {
    /// Each product's fields, separated by tabs.
    records: Arc<Lines>,
    indexes: Arc<Indexes>,
    most_words: Option<usize>,
}

/// Each is built on first use, from the products' text apart from their former prices.
#[derive(Debug, Default)]
struct Indexes {
    /// Each product's title, id and SKU, folded.
    searchable: OnceLock<Lines>,
    by_word: OnceLock<WordIndex>,
    by_identity: OnceLock<Index>,
    by_family: OnceLock<Index>,
}

/// Many lines in one allocation.
#[derive(Clone, Debug, Default)]
struct Lines {
    text: String,
    ends: Vec<usize>,
}

type Index = Vec<(Fingerprint, ProductId)>;

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        Self(xxh3_64(text.as_bytes()))
    }
}

impl Product<'_> {
    /// The name with the options.
    pub fn title(&self) -> String {
        match self.options {
            "" => self.name.to_owned(),
            // Some shops give each variant its whole title.
            options if options.starts_with(&format!("{} - ", self.name)) => options.to_owned(),
            options if self.name.ends_with(')') => format!("{}, {options}", self.name),
            options => format!("{} ({options})", self.name),
        }
    }

    /// What the product is remembered by: its id, or else its name and options.
    pub fn identity(&self) -> Fingerprint {
        match self.id {
            "" => Fingerprint(xxh3_64_with_seed(self.options.as_bytes(), self.family().0)),
            id => Fingerprint::of(id),
        }
    }

    /// What the product has in common with its variants.
    pub fn family(&self) -> Fingerprint {
        Fingerprint::of(self.name)
    }
}

impl Products {
    /// Products whose word index takes no further text once it has more than `most_words`, so that
    /// they can be refused before it fills the memory.
    pub fn with_most_words(most_words: usize) -> Self {
        Self { most_words: Some(most_words), ..Self::default() }
    }

    pub fn push(&mut self, product: Product<'_>) {
        let Product { id, name, options, url, image, cart, former_price, description, sku } =
            product;
        let fields = [name, options, id, url, image, cart, former_price, description, sku];
        Arc::make_mut(&mut self.records).push(fields);
    }

    pub fn len(&self) -> usize {
        self.records.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn ids(&self) -> std::ops::Range<ProductId> {
        0..self.len() as ProductId
    }

    /// Those that cost more before.
    pub fn reduced(&self) -> impl Iterator<Item = ProductId> {
        self.ids().filter(|&id| !self.get(id).former_price.is_empty())
    }

    pub fn get(&self, product: ProductId) -> Product<'_> {
        let record = self.records.get(product as usize);
        let ends = memchr::memchr_iter(b'\t', record.as_bytes()).chain([record.len()]);
        let mut fields =
            ends.scan(0, |start, end| Some(&record[std::mem::replace(start, end + 1)..end]));
        let [name, options, id, url, image, cart, former_price, description, sku] =
            std::array::from_fn(|_| fields.next().unwrap_or(""));
        Product { id, name, options, url, image, cart, former_price, description, sku }
    }

    /// The products with this [`identity`](Product::identity): several, where rows repeat a title.
    pub fn with_identity(&self, identity: Fingerprint) -> impl Iterator<Item = ProductId> {
        look_up(self.by_identity(), identity)
    }

    /// Every identity in rising order, with the last product that has it.
    pub fn identities(&self) -> impl Iterator<Item = (Fingerprint, ProductId)> {
        self.by_identity().chunk_by(|a, b| a.0 == b.0).map(|alike| alike[alike.len() - 1])
    }

    /// The variants of one product.
    pub fn in_family(&self, family: Fingerprint) -> impl Iterator<Item = ProductId> {
        look_up(self.by_family(), family)
    }

    /// The products whose title, id or SKU holds every word of `query`, in catalog order.
    pub fn search(&self, query: &str) -> impl Iterator<Item = ProductId> {
        let lines = self.searchable();
        let query = text::fold(query);
        let words =
            query.split(|c: char| c.is_whitespace() || "(),".contains(c)).filter(|w| !w.is_empty());
        let mut finders = words.unique().map(|word| Finder::new(word).into_owned()).collect_vec();
        // Leap along by the word that is rarest in a sample, and check the others line by line.
        let sample = &lines.text.as_bytes()[..lines.text.len().min(1 << 15)];
        finders.sort_by_cached_key(|finder| finder.find_iter(sample).count());
        let mut next = 0;
        std::iter::from_fn(move || {
            while next < lines.ends.len() {
                let from = lines.start(next);
                let hit = from
                    + finders
                        .first()
                        .map_or(Some(0), |f| f.find(&lines.text.as_bytes()[from..]))?;
                let line = next + lines.ends[next..].partition_point(|&end| end <= hit);
                next = line + 1;
                if finders.iter().all(|finder| finder.find(lines.get(line).as_bytes()).is_some()) {
                    return Some(line as ProductId);
                }
            }
            None
        })
    }

    /// The products by the words of their text. Those of a name and its options are marked. A link
    /// stands in for a description.
    pub fn by_word(&self) -> &WordIndex {
        self.indexes.by_word.get_or_init(|| {
            let mut index = IndexBuilder::default();
            for product in self.ids().map(|id| self.get(id)) {
                index.add(product.name, true);
                index.add(product.options, true);
                index.add(product.description, false);
                if product.description.is_empty() {
                    link_words(product.url).for_each(|word| index.add(word, false));
                }
                index.end_document();
                if self.most_words.is_some_and(|most| index.word_count() > most) {
                    break;
                }
            }
            index.finish()
        })
    }

    /// Builds now every index that would otherwise be built on first use.
    pub fn prepare(&self) {
        let _ = (self.by_word(), self.searchable(), self.by_identity(), self.by_family());
    }

    /// Takes the indexes of an earlier version, if they would come out the same.
    pub fn reuse_indexes(&mut self, earlier: &Self) {
        let is_alike = |id: ProductId| {
            let indexed = |product| Product { former_price: "", ..product };
            self.records.get(id as usize) == earlier.records.get(id as usize)
                || indexed(self.get(id)) == indexed(earlier.get(id))
        };
        if self.len() == earlier.len() && self.ids().all(is_alike) {
            self.indexes = Arc::clone(&earlier.indexes);
        }
    }

    /// The text, and the indexes that have been built.
    pub(super) fn bytes(&self) -> usize {
        let Indexes { searchable, by_word, by_identity, by_family } = &*self.indexes;
        let lines = [Some(&*self.records), searchable.get()].into_iter().flatten();
        let lines =
            lines.map(|lines| lines.text.capacity() + size_of::<usize>() * lines.ends.capacity());
        let indexes = [by_identity, by_family].into_iter().filter_map(OnceLock::get);
        let indexes = indexes.map(|index| size_of_val(&**index));
        lines.chain(indexes).chain(by_word.get().map(WordIndex::bytes)).sum()
    }

    fn searchable(&self) -> &Lines {
        self.indexes.searchable.get_or_init(|| {
            let mut lines = Lines::default();
            for product in self.ids().map(|id| self.get(id)) {
                lines
                    .push([product.name, product.options, product.id, product.sku].map(text::fold));
            }
            lines.text.shrink_to_fit();
            lines
        })
    }

    fn by_identity(&self) -> &Index {
        self.indexes.by_identity.get_or_init(|| self.index(|product| product.identity()))
    }

    fn by_family(&self) -> &Index {
        self.indexes.by_family.get_or_init(|| self.index(|product| product.family()))
    }

    fn index(&self, key: impl Fn(Product<'_>) -> Fingerprint) -> Index {
        self.ids().map(|id| (key(self.get(id)), id)).sorted_unstable().collect()
    }
}

impl Lines {
    fn push(&mut self, fields: impl IntoIterator<Item = impl AsRef<str>>) {
        let start = self.text.len();
        for field in fields {
            self.text.push_str(field.as_ref());
            self.text.push('\t');
        }
        self.text.truncate(start + self.text[start..].trim_end_matches('\t').len());
        self.text.push('\n');
        self.ends.push(self.text.len());
    }

    fn start(&self, line: usize) -> usize {
        line.checked_sub(1).map_or(0, |before| self.ends[before])
    }

    fn get(&self, line: usize) -> &str {
        &self.text[self.start(line)..self.ends[line] - 1]
    }
}

/// The words in the path of an address, as in "/bikes/gravel/aster-3". Codes are left out.
fn link_words(link: &str) -> impl Iterator<Item = &str> {
    let path = link.split_once("//").map_or(link, |(_, rest)| rest);
    let path = path.split(['?', '#']).next().unwrap_or(path);
    let words = path.split('/').skip(1).flat_map(|step| step.split(['-', '_', '.']));
    words.filter(|word| word.len() > 2 && word.chars().all(char::is_alphabetic))
}

fn look_up(index: &Index, key: Fingerprint) -> impl Iterator<Item = ProductId> {
    let from = index.partition_point(|entry| entry.0 < key);
    index[from..].iter().take_while(move |entry| entry.0 == key).map(|entry| entry.1)
}

/// A few hundred products that stand for all of these.
pub(super) fn sample(ids: &[ProductId]) -> impl Iterator<Item = ProductId> {
    const SAMPLE: usize = 200;
    ids.iter().copied().step_by(ids.len().div_ceil(SAMPLE).max(1))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;

    type Row = [String; 9];

    const FORMER_PRICE: usize = 8;

    fn products(rows: &[Row]) -> Products {
        let mut products = Products::default();
        for [id, name, options, url, image, cart, description, sku, former_price] in rows {
            products.push(Product {
                id,
                name,
                options,
                url,
                image,
                cart,
                former_price,
                description,
                sku,
            });
        }
        products
    }

    proptest! {
        #[test]
        fn reused_indexes_are_those_that_would_be_built(
            rows in vec(prop::array::uniform9("[ab]{0,2}"), 1..6),
            edits in vec((any::<Index>(), 0..=FORMER_PRICE, "[ab]{0,2}"), 0..3),
            loses_a_row in prop::bool::weighted(0.2),
        ) {
            let mut edited = rows.clone();
            for (row, field, text) in edits {
                row.get_mut(&mut edited)[field] = text;
            }
            edited.truncate(rows.len() - usize::from(loses_a_row));
            let (earlier, mut later, fresh) = (products(&rows), products(&edited), products(&edited));
            earlier.prepare();
            later.reuse_indexes(&earlier);

            let text = |rows: &[Row]| rows.iter().map(|row| row[..FORMER_PRICE].to_vec()).collect_vec();
            prop_assert_eq!(Arc::ptr_eq(&later.indexes, &earlier.indexes), text(&rows) == text(&edited));
            later.prepare();
            fresh.prepare();
            prop_assert_eq!(format!("{later:?}"), format!("{fresh:?}"));
        }
    }
}
