//! A Shopify shop's `products.json`, page by page.
//!
//! The file has the same shape, with `shop` and `currency` beside `products`. Each variant gains its
//! `url` and `cart_url`, and its prices their currency. Timestamps are left out, so that it changes
//! only when the products do.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use url::Url;

use super::SourceError;
use super::client::Visit;
use super::shop::{self, Image, ProductFile, Seen, or_default, with_query};
use crate::msg;

const PAGE_SIZE: usize = 250;

/// Shopify refuses the pages past this many products.
const MAX_PRODUCTS: usize = 25_000;

/// Shopify's own limits, which also bound what one product's links can take.
const MAX_VARIANTS: usize = 2048;
const MAX_HANDLE_BYTES: usize = 1024;

#[derive(Deserialize)]
struct Page {
    products: Vec<Product>,
}

#[derive(Serialize, Deserialize)]
struct Product {
    id: u64,
    title: String,
    handle: String,
    #[serde(default, deserialize_with = "or_default")]
    body_html: String,
    vendor: Option<String>,
    product_type: Option<String>,
    #[serde(default)]
    tags: Value,
    #[serde(default, deserialize_with = "or_default")]
    options: Vec<Named>,
    #[serde(default, deserialize_with = "or_default")]
    images: Vec<Image>,
    variants: Vec<Variant>,
}

#[derive(Serialize, Deserialize)]
struct Named {
    name: String,
}

#[derive(Serialize, Deserialize)]
struct Variant {
    id: u64,
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    option1: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    option2: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    option3: Option<String>,
    sku: Option<String>,
    price: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compare_at_price: Option<String>,
    available: Option<bool>,
    /// As `images`, which is where the importer looks.
    #[serde(rename(serialize = "images"), skip_serializing_if = "Option::is_none")]
    featured_image: Option<Image>,
    #[serde(skip_deserializing)]
    url: String,
    #[serde(skip_deserializing)]
    cart_url: String,
}

/// Where the shop of `page` would list its products: those of a collection, if it is one's page.
pub fn list_of(page: &Url) -> Option<Url> {
    let path: Vec<_> = page.path_segments()?.collect();
    let collection = path.windows(2).find(|pair| pair[0] == "collections" && !pair[1].is_empty());
    let prefix = collection.map(|pair| format!("/collections/{}", pair[1])).unwrap_or_default();
    page.join(&format!("{prefix}/products.json")).ok()
}

/// Whether `list` answers as a Shopify shop does.
pub async fn probe(visit: &mut Visit<'_>, list: &Url) -> Result<(), SourceError> {
    visit.json::<Page>(&with_query(list, &[("limit", "1")])).await.map(drop)
}

pub async fn fetch(visit: &mut Visit<'_>, list: &Url) -> Result<Vec<u8>, SourceError> {
    let address = |number: usize| {
        with_query(list, &[("limit", &PAGE_SIZE.to_string()), ("page", &number.to_string())])
    };
    let (mut page, first) = visit.json::<Page>(&address(1)).await?;
    // Only the origin, which holds no secret, goes into shoppers' links.
    let shop = first.url.origin().ascii_serialization();
    let currency = currency(visit, list).await?;
    let start = format!(r#"{{"shop":{},"currency":{},"products":["#, json!(shop), json!(currency));
    let (mut file, mut seen) = (ProductFile::new(start, visit.fetcher.max_bytes), Seen::default());
    for next in 2.. {
        let was_full = page.products.len() >= PAGE_SIZE;
        let products = seen.sift(page.products, PAGE_SIZE, |product| product.id)?;
        if products.is_empty() {
            break;
        }
        tokio::task::block_in_place(|| {
            let mut products = products.into_iter();
            products.try_for_each(|product| file.push(&product.kept(&shop, currency.as_deref())?))
        })?;
        (visit.progress)(msg!("progress-products", count = seen.count()));
        page = match visit.json(&address(next)).await {
            Err(SourceError::Status(400)) if next * PAGE_SIZE > MAX_PRODUCTS => match was_full {
                true => return Err(SourceError::TooManyProducts(MAX_PRODUCTS)),
                false => break,
            },
            outcome => outcome?.0,
        };
    }
    Ok(file.finish("\n]}"))
}

async fn currency(visit: &mut Visit<'_>, list: &Url) -> Result<Option<String>, SourceError> {
    #[derive(Deserialize)]
    struct Cart {
        currency: String,
    }
    let cart = list.join("/cart.js").map_err(|_| SourceError::NotAnAddress)?;
    match visit.json::<Cart>(&cart).await {
        Ok((cart, _)) => Ok(Some(cart.currency).filter(|code| code.len() == 3)),
        Err(error) if error.is_absence() => Ok(None),
        Err(error) => Err(error),
    }
}

impl Product {
    fn kept(mut self, shop: &str, currency: Option<&str>) -> Result<Self, SourceError> {
        if self.variants.len() > MAX_VARIANTS || self.handle.len() > MAX_HANDLE_BYTES {
            return Err(SourceError::Unexpected);
        }
        self.body_html = shop::summary(&self.body_html);
        self.images.truncate(1);
        for variant in &mut self.variants {
            variant.url = format!("{shop}/products/{}?variant={}", self.handle, variant.id);
            variant.cart_url = format!("{shop}/cart/{}:1", variant.id);
            for price in variant.price.iter_mut().chain(&mut variant.compare_at_price) {
                price.extend(currency.into_iter().flat_map(|code| [" ", code]));
            }
        }
        Ok(self)
    }
}
