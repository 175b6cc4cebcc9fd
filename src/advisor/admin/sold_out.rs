//! Taking products off sale by hand, and putting them back.

use itertools::Itertools;

use super::Admin;
use crate::advisor::catalogs::{Mark, compute};
use crate::advisor::{Failure, Response};
use crate::catalog::Fingerprint;
use crate::dialogue::{Menu, Reply};
use crate::language::{Text, text};
use crate::msg;

/// How many variants can be marked at once. More belong in a file.
const MAX_MARKS: usize = 200;

/// The longest suggestion, and how much of that is kept for its end, where variants differ.
const LABEL_CHARS: usize = 90;
const LABEL_END_CHARS: usize = 35;

/// Where a product is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    OnSale,
    MarkedSoldOut,
}

impl Admin<'_> {
    /// A label and a value for each product that `typed` could mean. One with several variants
    /// is offered whole too.
    pub async fn suggest_products(
        &self,
        name: &str,
        typed: &str,
        among: Stock,
    ) -> Result<Vec<(String, String)>, Failure> {
        let found = self.search(name, typed, among, 4 * <Menu>::CAPACITY).await?;
        let sizes = found.iter().counts_by(|variant| &variant.name);
        let suggestions = found.iter().flat_map(|Mark { identity, title, name, .. }| {
            let is_part = sizes[name] > 1 && !name.is_empty() && name != title;
            let whole = is_part.then(|| (name, Fingerprint::of(name)));
            whole.into_iter().chain([(title, *identity)])
        });
        Ok(suggestions.unique().map(|(text, value)| (label(text), value.0.to_string())).collect())
    }

    /// Marks what is on sale as sold out, or the reverse. `typed` is a suggestion, a SKU, a
    /// variant's title or a whole product's name.
    pub async fn move_from(
        &self,
        name: &str,
        typed: &str,
        from: Stock,
    ) -> Result<Response, Failure> {
        let found = self.search(name, typed, from, usize::MAX).await?;
        let chosen = choose(&found, typed).ok_or_else(|| match found.len() {
            0 => msg!("refusal-no-product", name = Text::quoted(typed)),
            _ => msg!("refusal-several-products", name = Text::quoted(typed)),
        })?;
        self.change(name, |catalog| {
            let marks = &mut catalog.adjustments.sold_out;
            marks.retain(|mark| chosen.iter().all(|variant| variant.identity != mark.identity));
            if from == Stock::OnSale {
                marks.extend(chosen.iter().copied().cloned());
            }
            match marks.len() {
                ..=MAX_MARKS => Ok(()),
                _ => Err(msg!("refusal-too-many-marks", limit = MAX_MARKS).into()),
            }
        })
        .await?;
        let count = chosen.len();
        let product = Text::short(if count == 1 { &chosen[0].title } else { &chosen[0].name });
        let notice = match from {
            Stock::OnSale => msg!("marked-sold-out", product = product, count = count),
            Stock::MarkedSoldOut => msg!("marked-on-sale", product = product, count = count),
        };
        Ok(Reply::notice(notice).into())
    }

    /// The first `limit` variants that `typed` could mean.
    async fn search(
        &self,
        name: &str,
        typed: &str,
        among: Stock,
        limit: usize,
    ) -> Result<Vec<Mark>, Failure> {
        let (value, words) = (typed.parse().ok().map(Fingerprint), typed.replace('…', " "));
        if among == Stock::MarkedSoldOut {
            let words = text::fold(&words);
            let matches = |mark: &Mark| {
                let text = text::fold(&format!("{} {}", mark.title, mark.sku));
                [Some(mark.identity), Some(Fingerprint::of(&mark.name))].contains(&value)
                    || words.split_whitespace().all(|word| text.contains(word))
            };
            let marks = self.find(name).await?.1.adjustments.sold_out;
            return Ok(marks.into_iter().filter(matches).take(limit).collect());
        }
        let shop = &self.load(name).await?.loaded.shop;
        let products = shop.catalog.products();
        Ok(compute(shop, || {
            let by_value = value
                .into_iter()
                .flat_map(|v| products.with_identity(v).chain(products.in_family(v)));
            let found = by_value.chain(products.search(&words));
            let found = found.map(|id| products.get(id)).unique_by(|product| product.identity());
            found.take(limit).map(Mark::of).collect()
        }))
    }
}

/// The variants that `typed` names, by the most exact rule that leads to one product.
fn choose<'a>(found: &'a [Mark], typed: &str) -> Option<Vec<&'a Mark>> {
    let value = typed.parse().ok().map(Fingerprint);
    // Discord hands back a suggestion's label, cut as it was shown, when a command is edited.
    let ends = typed.trim().split_once('…').map(|(start, end)| [start, end].map(text::fold));
    let folded = text::fold(typed.trim());
    let is_typed = |text: &str| {
        let text = text::fold(text);
        text == folded || ends.iter().any(|[a, z]| text.starts_with(a) && text.ends_with(z))
    };
    let rules: [&dyn Fn(&Mark) -> bool; 7] = [
        &|variant| value == Some(variant.identity),
        &|variant| value == Some(Fingerprint::of(&variant.name)),
        &|variant| is_typed(&variant.sku),
        &|variant| is_typed(&variant.name),
        &|variant| is_typed(&variant.title),
        // A name may have gained its brand in front.
        &|variant| text::fold(&variant.name).ends_with(&format!(" {folded}")),
        &|_| found.len() == 1,
    ];
    let is_one_product = |chosen: &Vec<&Mark>| {
        chosen.len() == 1
            || chosen.iter().map(|v| &v.name).all_equal_value().is_ok_and(|name| !name.is_empty())
    };
    let mut matches = rules.iter().map(|rule| found.iter().filter(|v| rule(v)).collect_vec());
    matches.find(|chosen| !chosen.is_empty()).filter(is_one_product)
}

fn label(title: &str) -> String {
    let length = title.chars().count();
    if length <= LABEL_CHARS {
        return title.into();
    }
    let end: String = title.chars().skip(length - LABEL_END_CHARS).collect();
    text::clip(title, LABEL_CHARS - LABEL_END_CHARS).into_owned() + end.trim_start()
}
