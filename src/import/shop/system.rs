//! A shop system's export, as data. `languages/shops.toml` explains each key.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::rule::{Pattern, Rewrite, Rule, Template};
use crate::language::{WordList, files, read_merged};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct System {
    pub name: String,
    pub is_feed: bool,
    pub needs: Vec<Vec<String>>,
    pub mostly: Option<Rule>,
    pub variants: Option<Variants>,
    pub first_is_variant: bool,
    pub inherits_price: bool,
    pub separator: Option<char>,
    pub properties: Vec<Pattern>,
    pub pairs: Vec<Pairs>,
    pub ignored: Vec<String>,
    pub headers: BTreeMap<String, Vec<String>>,
    pub options: Options,
    pub rewrites: BTreeMap<String, Rewrite>,
    pub cells: Cells,
    pub rows: Rows,
}

/// How a row finds its parent.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum Variants {
    Share(String),
    Follow(Rule),
    Name {
        #[serde(rename = "in")]
        column: String,
        #[serde(rename = "as")]
        keys: Vec<Template>,
    },
    Listed(String),
}

/// A column with cells such as "color=Blue,size=S".
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Pairs {
    #[serde(rename = "in")]
    pub column: String,
    pub start: Pattern,
    /// Whether they set a variant apart, and so name it.
    #[serde(default)]
    pub are_options: bool,
}

/// Columns such as "Option1 Name" and "Option1 Value".
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub name: Vec<String>,
    pub value: Vec<String>,
    pub either: Vec<String>,
    pub query: Option<Query>,
}

/// How the parameters start by which a link chooses options.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Query {
    pub shared: String,
    pub own: String,
    pub is_shared: Vec<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cells {
    pub id: Vec<Template>,
    pub sku: Vec<Template>,
    pub link: Vec<Template>,
    pub cart: Vec<Template>,
    pub image: Vec<Template>,
    pub surcharge: Vec<Template>,
    pub discount: Vec<Template>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Rows {
    pub pictures: Rule,
    pub repeats: Rule,
    pub parents: Rule,
    pub groups: Rule,
    pub price_rules: Rule,
    pub gift_cards: Rule,
    pub hidden: Rule,
    pub offline: Rule,
    pub sold_out: Rule,
    pub no_sale: Rule,
    pub no_cart: Rule,
    pub lowest_price: Rule,
    pub before_tax: Rule,
    pub no_status: Rule,
}

/// Words of shops in general.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Words {
    pub gift_cards: WordList,
    pub insurances: WordList,
    pub promotions: WordList,
}

impl System {
    pub fn all() -> &'static [Self] {
        #[derive(Deserialize)]
        struct Index {
            systems: Vec<String>,
        }
        static ALL: LazyLock<Vec<System>> = LazyLock::new(|| {
            let ids = files::read("shops.toml").into_iter().flat_map(|index: Index| index.systems);
            ids.map(|id| read_merged(&format!("shops/{id}.toml"))).collect()
        });
        &ALL
    }
}

pub fn words() -> &'static Words {
    static WORDS: LazyLock<Words> = LazyLock::new(|| read_merged("shops/words.toml"));
    &WORDS
}

#[cfg(test)]
mod tests {
    use super::*;

    impl System {
        /// Every column that it speaks of.
        fn references(&self) -> Vec<&str> {
            let Self { rows: r, cells: c, .. } = self;
            let mut rules = vec![&r.pictures, &r.repeats, &r.parents, &r.groups, &r.price_rules];
            rules.extend([&r.gift_cards, &r.hidden, &r.sold_out, &r.no_sale, &r.no_cart]);
            rules.extend(
                [&r.offline, &r.lowest_price, &r.before_tax, &r.no_status]
                    .into_iter()
                    .chain(&self.mostly),
            );
            let mut templates =
                vec![&c.id, &c.sku, &c.link, &c.cart, &c.image, &c.surcharge, &c.discount];
            let mut columns: Vec<_> = self.needs.iter().flatten().collect();
            match &self.variants {
                Some(Variants::Share(column) | Variants::Listed(column)) => columns.push(column),
                Some(Variants::Follow(rule)) => rules.push(rule),
                Some(Variants::Name { column, keys }) => {
                    columns.push(column);
                    templates.push(keys);
                }
                None => {}
            }
            let tested = rules.into_iter().flatten().flat_map(BTreeMap::keys);
            let filled = templates.into_iter().flatten().flat_map(|t| &t.parts).map(|(r, _)| r);
            columns.extend(tested.chain(filled).map(|reference| &reference.column));
            columns.extend(self.pairs.iter().map(|pairs| &pairs.column));
            columns.into_iter().chain(self.rewrites.keys()).map(String::as_str).collect()
        }
    }

    #[test]
    fn every_description_is_whole() {
        let provided = ["variant", "option-name", "option-value", "pair-value", "property"];
        for system in System::all() {
            assert!(!system.name.is_empty() && !system.needs.is_empty());
            assert!(system.headers.contains_key("price"));
            for column in system.references() {
                let is_known = system.headers.contains_key(column) || provided.contains(&column);
                assert!(is_known, "{} has no column {column}", system.name);
            }
            for pattern in system.properties.iter().chain(system.pairs.iter().map(|p| &p.start)) {
                assert!(pattern.regex().capture_names().any(|group| group == Some("name")));
            }
            for rewrite in system.rewrites.values() {
                assert_eq!(rewrite.apply("").trim(), "");
            }
        }
    }
}
