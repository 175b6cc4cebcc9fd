//! Finds the columns that say which product a row is, where to see it, and what it costs.

use std::cmp::Reverse;

use itertools::Itertools;

use super::profile::Profile;
use super::shape::{self, Shape};
use crate::import::cells;
use crate::language::words::{self, headers};
use crate::language::{Topic, Unit};

type Role<'a> = Option<&'a Profile<'a>>;

pub struct Roles<'a> {
    pub name: Role<'a>,
    pub variant: Role<'a>,
    pub id: Role<'a>,
    pub url: Role<'a>,
    pub image: Role<'a>,
    pub cart: Role<'a>,
    pub former_price: Role<'a>,
    pub available: Role<'a>,
    /// These two are attributes as well.
    pub price: Role<'a>,
    pub brand: Role<'a>,
    /// From a column that names the same currency in every row.
    pub currency: Option<&'static Unit>,
}

impl<'a> Roles<'a> {
    pub fn find(profiles: &'a [Profile<'a>]) -> Self {
        let filled = || profiles.iter().filter(|profile| profile.shape != Shape::Empty);
        let is_cart = |p: &&Profile<'_>| p.header.mentions(&headers().cart);
        let addresses = || filled().filter(|profile| profile.shape == Shape::Links);
        let links = || addresses().filter(|profile| !is_cart(profile));
        let price = price(filled());
        let brand =
            filled().find(|p| p.shape.is_text() && p.header.is_about(Topic::known(Topic::BRAND)));
        let name = name(filled().filter(|profile| !profile.is(brand)));
        let is_page = |p: &&Profile<'_>| p.header.mentions(&headers().link) || p.fill() > 0.5;
        let urls = links().filter(|profile| !shows_pictures(profile)).filter(is_page);
        let pictures = links().filter(|profile| shows_pictures(profile));
        let stocks = filled().filter(|profile| tells_availability(profile));
        let is_variant =
            |p: &&Profile<'_>| p.header.is(&headers().variant) && p.shape != Shape::Prose;
        Self {
            name,
            variant: filled().filter(is_variant).find(|p| name.is_some() && !p.is(name)),
            id: id(filled().filter(|profile| !profile.is(name))),
            url: urls.min_by_key(|p| {
                (!p.header.is(&headers().link), !p.header.mentions(&headers().link))
            }),
            image: pictures.min_by_key(|p| (p.fill() < 0.5, !p.header.mentions(&headers().image))),
            available: stocks
                .min_by_key(|p| Reverse((share_sold_out(p) * p.counts.total as f64) as usize)),
            cart: addresses().find(is_cart),
            former_price: price.and_then(|price| former_price(filled(), price)),
            price,
            brand,
            currency: filled().find_map(currency),
        }
    }

    /// Whether a column's role keeps it from being an attribute.
    pub fn claims(&self, profile: &Profile<'_>) -> bool {
        let roles = [self.name, self.variant, self.id, self.url, self.image, self.available];
        let roles = roles.into_iter().chain([self.cart, self.former_price]);
        roles.flatten().any(|role| role.name() == profile.name())
    }
}

/// Whether a column holds amounts of money.
pub fn is_money(profile: &Profile<'_>) -> bool {
    let unit = profile.header.unit.as_deref().and_then(Unit::named);
    // "Pounds" are as likely a weight.
    let has_currency = |cell: &str| {
        !cell.contains("pound") && cells::quantity(cell).is_some_and(|q| cells::is_money(&q))
    };
    profile.shape == Shape::Numbers
        && (profile.header.names_money()
            || unit.is_some_and(Unit::is_money)
            || profile.counts.share(has_currency) > 0.5)
}

/// Whether a column's cells only identify things.
pub fn is_code(profile: &Profile<'_>) -> bool {
    // "Item #"
    let is_numbered =
        profile.header.is_filler() && profile.shape == Shape::Numbers && profile.is_unique();
    let is_named =
        profile.header.is(&headers().id) || profile.header.mentions(&headers().code) || is_numbered;
    let is_serial = |cell: &str| match profile.shape {
        Shape::Numbers => cell.len() >= 10 && cell.bytes().all(|byte| byte.is_ascii_digit()),
        _ => !cell.contains(' ') && cell.contains(|c: char| c.is_ascii_digit()),
    };
    let is_varied = profile.counts.total >= 10 && profile.counts.variety() > 0.9;
    let can_be = matches!(profile.shape, Shape::Numbers | Shape::Names);
    is_named || can_be && is_varied && profile.counts.share(is_serial) > 0.9 || counts_rows(profile)
}

/// 0, 1, 2 and so on, or the same from 1.
fn counts_rows(profile: &Profile<'_>) -> bool {
    let counts_from =
        |first| (first..).zip(profile.field.texts()).all(|(n, cell)| cell.parse() == Ok(n));
    profile.is_unique() && profile.distinct() >= 5 && (counts_from(0u32) || counts_from(1))
}

/// A column called "Name", or else the first text column that is among the most varied.
fn name<'a>(profiles: impl Iterator<Item = &'a Profile<'a>> + Clone) -> Role<'a> {
    let usable = profiles.filter(|p| p.fill() > 0.5 && p.shape != Shape::Links);
    let is_called = |p: &&Profile<'_>| {
        p.header.is(&headers().name) || p.header.is_filler() && p.shape.is_text()
    };
    let called = usable
        .clone()
        .filter(is_called)
        .min_by_key(|p| (!p.header.is(&headers().name), Reverse(p.distinct())));
    called.or_else(|| {
        let texts = usable.filter(|p| p.shape.is_text() && p.counts.mean(str::len) < 150.0);
        let is_hinted =
            |p: &Profile<'_>| p.header.mentions(&headers().name) || p.header.is(&headers().model);
        let texts = texts.filter(|p| is_hinted(p) || p.counts.variety() > 0.2);
        let words = texts.clone().filter(|p| is_hinted(p) || !is_code(p));
        let most = words.clone().map(Profile::distinct).max().unwrap_or(0);
        let varied = words.filter(|p| p.distinct() * if is_hinted(p) { 4 } else { 2 } > most);
        // "120x60x75 cm" is as varied as a name.
        let is_figure = |cell: &str| {
            cell.matches(char::is_numeric).count() > cell.matches(char::is_alphabetic).count()
        };
        let best = varied.min_by_key(|p| (!is_hinted(p), p.counts.share(is_figure) > 0.9));
        // Model numbers make better names than a column that is really an attribute.
        let codes = texts.clone().find(|p| is_code(p) && !p.header.mentions(&headers().id));
        best.filter(|p| p.distinct() > 50 || p.counts.variety() > 0.6).or(codes).or(best)
    })
}

/// A code that no two rows share. A mere row count comes last: it changes with the file.
fn id<'a>(profiles: impl Iterator<Item = &'a Profile<'a>>) -> Role<'a> {
    let codes = profiles.filter(|p| p.is_unique() && is_code(p) && !is_money(p));
    codes
        .filter(|p| p.header.mentions(&headers().id) || !counts_rows(p))
        .min_by_key(|p| counts_rows(p))
}

/// Of several prices, the one that most products have and that a shopper would pay.
fn price<'a>(profiles: impl Iterator<Item = &'a Profile<'a>> + Clone) -> Role<'a> {
    let has_plain_price = profiles.clone().any(|profile| profile.header.is_price());
    // A budget rules out every product without a price.
    profiles.filter(|profile| profile.fill() >= 0.05 && is_money(profile)).min_by_key(|profile| {
        let header = &profile.header;
        let tenths_filled = (profile.fill() * 10.0).round() as u8;
        let is_paid = header.mentions(&headers().paid) || header.mentions(&headers().sale);
        let naming = [is_paid, header.is_price(), header.mentions_price()];
        let is_doubtful = header.mentions(&headers().indicative)
            || header.mentions(&headers().former)
            || header.mentions(&headers().net)
            || !header.mentions_price();
        let is_rate = has_plain_price && header.mentions(&headers().unit_price)
            || header.unit.as_ref().is_some_and(|unit| headers().measures.has(unit));
        (
            header.mentions(&headers().unpaid),
            is_rate,
            is_doubtful,
            Reverse(tenths_filled),
            Reverse(naming),
        )
    })
}

/// A price that is called a former one, or the plain one beside a sale price.
fn former_price<'a>(
    profiles: impl Iterator<Item = &'a Profile<'a>>,
    paid: &Profile<'_>,
) -> Role<'a> {
    let h = headers();
    let is_alike = |other: &Profile<'_>| {
        let differs = |words| other.header.mentions(words) != paid.header.mentions(words);
        ![&h.net, &h.unpaid, &h.indicative].into_iter().any(differs)
    };
    let is_former = |p: &Profile<'_>| p.header.mentions(&h.former);
    let is_regular = |p: &Profile<'_>| p.header.mentions_price() && paid.header.mentions(&h.sale);
    let others = profiles.filter(|p| !p.is(Some(paid)) && is_money(p) && is_alike(p));
    others.filter(|p| is_former(p) || is_regular(p)).min_by_key(|p| !is_former(p))
}

fn currency(profile: &Profile<'_>) -> Option<&'static Unit> {
    let only =
        profile.field.texts().exactly_one().ok().filter(|_| profile.header.is(&headers().currency));
    only.and_then(Unit::named).filter(|unit| unit.is_money())
}

fn shows_pictures(profile: &Profile<'_>) -> bool {
    profile.header.mentions(&headers().image) || profile.counts.share(shape::is_picture) > 0.5
}

/// A column that would rule out every row is taken to be one that nobody keeps up.
fn tells_availability(profile: &Profile<'_>) -> bool {
    let Profile { header, field, shape, .. } = profile;
    // Under "Bluetooth", "not available" is about the feature.
    let is_about_stock =
        header.mentions(&headers().available) || header.mentions(&headers().stock_or_state);
    let says_so =
        |cell| cells::says_sold_out(cell) && (is_about_stock || !cells::says_unavailable(cell));
    let counts_stock =
        header.is(&headers().stock_or_state) && matches!(shape, Shape::Numbers | Shape::YesNo);
    // A 1 under "Sold" or "Reserved" may count units.
    let may_count = header.is(&headers().units_gone);
    let is_flag =
        |cell: &str| words::yes_or_no(cell).is_some() && !(may_count && cell.starts_with('1'));
    let marks_sold = cells::says_sold_out(&field.name) && field.texts().all(is_flag);
    let tells = header.is(&headers().available)
        || marks_sold
        || counts_stock && field.texts().any(cells::is_sold_out)
        || profile.distinct() <= 8 && field.texts().any(says_so);
    tells && (profile.fill() < 1.0 || share_sold_out(profile) < 1.0)
}

fn share_sold_out(profile: &Profile<'_>) -> f64 {
    profile.counts.share(cells::sold_out_under(profile.name()))
}
