//! Typed wishes: a table of phrases, and what must hold for any text at all.

#![allow(clippy::unwrap_used)]

mod any_text;
mod needs;
mod phrases;
mod search;

use std::sync::LazyLock;

use surepick::catalog::Catalog;
use surepick::import::{from_text, samples};
use surepick::typed::Lexicon;

struct Shop {
    name: &'static str,
    catalog: Catalog,
    lexicon: Lexicon,
}

macro_rules! written {
    ($name:literal) => {{
        let model = include_str!(concat!("catalogs/", $name, ".toml"));
        let table = include_str!(concat!("catalogs/", $name, ".csv"));
        ($name, from_text(model, table).expect("a valid catalog"))
    }};
}

/// The built-in catalogs, and small ones that are unlike them.
static SHOPS: LazyLock<Vec<Shop>> = LazyLock::new(|| {
    let sample = |name| samples::load(name).and_then(Result::ok).expect("a valid sample").catalog;
    let built_in = samples::NAMES.map(|name| (name, sample(name)));
    let small = [
        written!("computers"),
        written!("trips"),
        written!("clothes"),
        written!("cars"),
        written!("tariffs"),
        written!("phones"),
        written!("pantry"),
        written!("used-cars"),
    ];
    let all = built_in.into_iter().chain(small);
    all.map(|(name, catalog)| Shop { name, lexicon: Lexicon::new(&catalog), catalog }).collect()
});

fn shop(name: &str) -> &'static Shop {
    SHOPS.iter().find(|shop| shop.name == name).expect(name)
}
