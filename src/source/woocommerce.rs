//! A WooCommerce shop's Store API, page by page.
//!
//! The file is a list in the same shape, in which each variation stands as a product of its own,
//! with all that it has from its parent. A list of terms holds only their names, and each
//! product gains its `cart_url`.

use std::collections::HashMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize, Serializer};
use url::Url;

use super::SourceError;
use super::client::Visit;
use super::shop::{self, Image, ProductFile, Seen, or_default, with_query};
use crate::language::address;
use crate::msg;

const ROUTE: &str = "wc/store/v1/products";
const PAGE_SIZE: usize = 100;

/// Products and variations are all held until they are joined. In memory they take up to about
/// this many times what they take in the file.
const MEMORY_FACTOR: usize = 4;

#[derive(Clone, Serialize, Deserialize)]
struct Product {
    id: u64,
    name: String,
    /// The values that set a variation apart.
    #[serde(skip_deserializing)]
    variant: String,
    sku: Option<String>,
    permalink: Option<String>,
    #[serde(skip_deserializing)]
    cart_url: Option<Url>,
    #[serde(default, deserialize_with = "or_default", skip_serializing)]
    short_description: String,
    #[serde(default, deserialize_with = "or_default")]
    description: String,
    prices: Prices,
    #[serde(default, deserialize_with = "or_default")]
    images: Vec<Image>,
    #[serde(default, deserialize_with = "or_default")]
    categories: Vec<Term>,
    #[serde(default, deserialize_with = "or_default")]
    tags: Vec<Term>,
    #[serde(default, deserialize_with = "or_default")]
    brands: Vec<Term>,
    #[serde(default, deserialize_with = "or_default")]
    attributes: Vec<Attribute>,
    #[serde(default, deserialize_with = "or_default", skip_serializing)]
    variations: Vec<Variation>,
    #[serde(default, deserialize_with = "or_default", skip_serializing)]
    parent: u64,
    #[serde(default, deserialize_with = "or_default", rename = "type")]
    kind: String,
    is_in_stock: Option<bool>,
}

/// In the currency's smallest coin.
#[derive(Clone, Serialize, Deserialize)]
struct Prices {
    price: Option<String>,
    regular_price: Option<String>,
    currency_code: Option<String>,
    currency_minor_unit: Option<u8>,
}

#[derive(Clone, Deserialize)]
struct Term {
    name: String,
    #[serde(default, deserialize_with = "or_default")]
    slug: String,
}

#[derive(Clone, Serialize, Deserialize)]
struct Attribute {
    name: String,
    #[serde(default, deserialize_with = "or_default")]
    terms: Vec<Term>,
}

/// A variation as its parent lists it, with no price or stock.
#[derive(Clone, Deserialize)]
struct Variation {
    id: u64,
    #[serde(default, deserialize_with = "or_default")]
    attributes: Vec<Choice>,
}

#[derive(Clone, Deserialize)]
struct Choice {
    name: String,
    /// A term's slug or name. `None` stands for any.
    value: Option<String>,
}

pub fn is_list(url: &Url) -> bool {
    url.as_str().contains("wc/store/")
}

/// Where the shop of `page` may list its products. WordPress may live in a folder, and may lack
/// pretty links.
pub fn lists_of(page: &Url) -> Vec<Url> {
    let folder = page.path_segments().and_then(|mut path| path.next()).filter(|f| !f.is_empty());
    let roots = folder.map(|folder| format!("/{folder}/")).into_iter().chain(["/".into()]);
    let paths = roots
        .flat_map(|root| [format!("{root}wp-json/{ROUTE}"), format!("{root}?rest_route=/{ROUTE}")]);
    paths.filter_map(|path| page.join(&path).ok()).collect()
}

/// Whether `list` answers as a WooCommerce shop does.
pub async fn probe(visit: &mut Visit<'_>, list: &Url) -> Result<(), SourceError> {
    visit.json::<Vec<Product>>(&with_query(list, &[("per_page", "1")])).await.map(drop)
}

pub async fn fetch(visit: &mut Visit<'_>, list: &Url) -> Result<Vec<u8>, SourceError> {
    let mut products =
        all(visit, &with_query(list, &[("catalog_visibility", "visible")]), 0).await?;
    // A group is only a page that lists other products.
    products.retain(|product| product.kind != "grouped");
    let mut variations = HashMap::new();
    if products.iter().any(Product::is_variable) {
        let all = all(visit, &with_query(list, &[("type", "variation")]), products.len()).await?;
        variations = all.into_iter().into_group_map_by(|variation| variation.parent);
        // A parent's price is only its lowest, so it cannot stand in for its variations.
        let lists_some = products.iter().any(|product| !product.variations.is_empty());
        if lists_some && variations.is_empty() {
            return Err(SourceError::CutOff);
        }
    }
    let mut file = ProductFile::new("[".into(), visit.fetcher.max_bytes);
    tokio::task::block_in_place(|| {
        products.into_iter().try_for_each(|mut product| {
            if !product.is_variable() {
                return file.push(&product);
            }
            let listed = std::mem::take(&mut product.variations).into_iter();
            let choices: HashMap<_, _> =
                listed.map(|listed| (listed.id, listed.attributes)).collect();
            variations.remove(&product.id).into_iter().flatten().try_for_each(|variation| {
                let Some(choices) = choices.get(&variation.id) else { return Ok(()) };
                file.push(&product.varied(variation, choices))
            })
        })
    })?;
    Ok(file.finish("\n]"))
}

/// Every page of a list. `before` counts what earlier lists held.
async fn all(
    visit: &mut Visit<'_>,
    list: &Url,
    before: usize,
) -> Result<Vec<Product>, SourceError> {
    let (mut products, mut seen, mut bytes) = (Vec::new(), Seen::default(), 0);
    let (size, limit) = (PAGE_SIZE.to_string(), visit.fetcher.max_bytes);
    for number in 1.. {
        let paging = [("per_page", &*size), ("page", &number.to_string())];
        let address =
            with_query(&with_query(list, &[("orderby", "id"), ("order", "asc")]), &paging);
        let (items, page) = visit.json::<Vec<Product>>(&address).await?;
        let is_last =
            page.number("x-wp-totalpages").map_or(items.len() < PAGE_SIZE, |last| number >= last);
        let mut items = seen.sift(items, PAGE_SIZE, |product| product.id)?;
        bytes +=
            tokio::task::block_in_place(|| items.iter_mut().map(Product::prepare).sum::<usize>());
        if bytes > MEMORY_FACTOR * limit {
            return Err(SourceError::TooLarge(limit));
        }
        (visit.progress)(msg!("progress-products", count = before + seen.count()));
        let is_end = is_last || items.is_empty();
        products.append(&mut items);
        if is_end {
            // Plugins hide some products after they were counted, but never a whole page.
            let missing = page.number("x-wp-total").unwrap_or(0).saturating_sub(seen.count());
            if !is_last || missing >= PAGE_SIZE {
                return Err(SourceError::CutOff);
            }
            break;
        }
    }
    Ok(products)
}

impl Product {
    fn is_variable(&self) -> bool {
        self.kind == "variable" || !self.variations.is_empty()
    }

    /// Makes it what is kept, and says roughly how many bytes that is.
    fn prepare(&mut self) -> usize {
        let descriptions = [&self.short_description, &self.description].map(|d| shop::summary(d));
        self.description = shop::summary(&descriptions.iter().dedup().join(" "));
        self.short_description = String::new();
        // Unlike `/checkout-link/`, this form works in old shops too. An external product has none.
        let page = self.permalink.as_deref().and_then(address::parse);
        let page = page.filter(|_| ["simple", "variation"].contains(&&*self.kind));
        self.cart_url =
            page.map(|page| with_query(&page, &[("add-to-cart", &self.id.to_string())]));
        self.images.truncate(1);
        self.images.shrink_to_fit();
        let terms = self.attributes.iter().flat_map(|attribute| &attribute.terms);
        let terms = terms.chain(&self.categories).chain(&self.tags).chain(&self.brands);
        let choices = self.variations.iter().flat_map(|variation| &variation.attributes);
        let unwritten = terms.map(|term| size_of::<Term>() + term.slug.len());
        let unwritten = unwritten.chain(choices.map(|choice| {
            size_of::<Choice>() + choice.name.len() + choice.value.as_ref().map_or(0, String::len)
        }));
        size_of::<Self>()
            + size_of_val(&*self.variations)
            + unwritten.sum::<usize>()
            + serde_json::to_vec(self).map_or(0, |json| json.len())
    }

    /// One variation, with all that it has from this product.
    fn varied(&self, own: Self, choices: &[Choice]) -> Self {
        let (mut attributes, mut values) = (self.attributes.clone(), Vec::new());
        for Choice { name, value } in choices {
            let attribute = attributes.iter_mut().find(|attribute| attribute.name == *name);
            let Some((attribute, value)) = attribute.zip(value.as_ref().filter(|v| !v.is_empty()))
            else {
                continue;
            };
            let term = attribute.terms.iter().find(|term| term.slug == *value);
            let name = term.map_or(value, |term| &term.name).clone();
            attribute.terms = vec![Term { name: name.clone(), slug: String::new() }];
            values.push(name);
        }
        Self {
            id: own.id,
            variant: values.join(" / "),
            sku: own.sku,
            permalink: own.permalink.or_else(|| self.permalink.clone()),
            cart_url: own.cart_url,
            prices: own.prices,
            images: if own.images.is_empty() { self.images.clone() } else { own.images },
            attributes,
            kind: own.kind,
            is_in_stock: own.is_in_stock,
            ..self.clone()
        }
    }
}

impl Serialize for Term {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(serializer)
    }
}
