//! Finds the columns that say which product a row is, where to see it, and what it costs.

use std::cmp::Reverse;

use super::prices;
use super::profile::Profile;
use super::shape::{self, MOST, Shape};
use crate::import::{Table, cells};
use crate::language::words::{self, headers};
use crate::language::{Topic, Unit};

/// The mean length, in bytes, up to which a text can be a title.
const LONGEST_TITLE: f64 = 300.0;

/// The same where nothing else shows it to be one.
const SHORT_TITLE: f64 = 150.0;

type Role<'a> = Option<&'a Profile<'a>>;

pub struct Roles<'a> {
    pub name: Role<'a>,
    pub variant: Role<'a>,
    pub id: Role<'a>,
    pub url: Role<'a>,
    pub image: Role<'a>,
    pub cart: Role<'a>,
    pub available: Role<'a>,
    pub former_price: Role<'a>,
    /// It is an attribute as well.
    pub price: Role<'a>,
    /// That of a price in bare numbers.
    pub currency: Option<&'static Unit>,
}

impl<'a> Roles<'a> {
    pub fn find(table: &Table, profiles: &'a [Profile<'a>]) -> Self {
        let filled = || profiles.iter().filter(|p| p.shape != Shape::Empty && !p.is_derived());
        let is_cart = |p: &&Profile<'_>| p.header.mentions(&headers().cart);
        let addresses = || filled().filter(|profile| profile.shape == Shape::Links);
        let links = || addresses().filter(|profile| !is_cart(profile));
        let is_page = |p: &&Profile<'_>| p.header.mentions(&headers().link) || p.fill() > 0.5;
        let urls = links().filter(|profile| !shows_pictures(profile)).filter(is_page);
        let pictures = links().filter(|profile| shows_pictures(profile));
        let is_variant = |p: &&Profile<'_>| {
            p.header.is(&headers().variant) && !matches!(p.shape, Shape::Prose | Shape::YesNo)
        };
        let name = name(profiles);
        // Beside a sale price, the regular one is not what is paid, whatever it is called.
        let price = prices::paid(profiles).map(|price| match table.sale {
            Some((sale, regular)) if regular == price.place => &profiles[sale],
            _ => price,
        });
        // A price that says "sold out" leaves its row out by itself, and the others are no counts.
        let stocks = filled().filter(|profile| !profile.is(price) && tells_availability(profile));
        let roles = Self {
            name,
            variant: filled().filter(is_variant).find(|p| name.is_some() && !p.is(name)),
            id: id(table, filled().filter(|profile| !profile.is(name))),
            url: urls.min_by_key(|p| {
                let is_link = p.header.names(&headers().link, false).is_some();
                (p.is_bookkeeping(), !is_link, !p.header.mentions(&headers().link))
            }),
            image: pictures.min_by_key(|p| {
                (p.is_bookkeeping(), p.fill() < 0.5, !p.header.mentions(&headers().image))
            }),
            cart: addresses().find(is_cart),
            available: stocks
                .min_by_key(|p| Reverse((share_sold_out(p) * p.counts.total as f64) as usize)),
            former_price: price.and_then(|price| prices::former(profiles, price)),
            price,
            currency: prices::currency(profiles),
        };
        // A column with another role, such as the names of gift cards, gives no budget.
        Self { price: price.filter(|price| !roles.claims(price)), ..roles }
    }

    /// Whether a column's role keeps it from being an attribute.
    pub fn claims(&self, profile: &Profile<'_>) -> bool {
        let Self { name, variant, id, url, image, cart, available, former_price, .. } = *self;
        // Among used cars of one make, many are of each model, and shoppers choose by it.
        let name = name.filter(|name| !name.is_about(Topic::MODEL) || name.counts.variety() > 0.2);
        [name, variant, id, url, image, cart, available, former_price]
            .iter()
            .any(|r| profile.is(*r))
    }
}

/// Whether a column's cells only identify things.
pub fn is_code(profile: &Profile<'_>) -> bool {
    // "Item #"
    let is_numbered =
        profile.header.is_filler() && profile.shape == Shape::Numbers && profile.is_unique();
    let is_named = profile.header.names(&headers().id, false).is_some()
        || profile.header.mentions(&headers().code)
        || is_numbered;
    let is_serial = |cell: &str| match profile.shape {
        Shape::Numbers => cell.len() >= 10 && cell.bytes().all(|byte| byte.is_ascii_digit()),
        _ => !cell.contains(' ') && cell.contains(|c: char| c.is_ascii_digit()),
    };
    let is_varied = profile.counts.total >= 10 && profile.counts.variety() > 0.9;
    let can_be =
        matches!(profile.shape, Shape::Numbers | Shape::Names) && profile.topic().is_none();
    is_named
        || can_be && (is_varied && profile.counts.share(is_serial) > 0.9 || counts_rows(profile))
}

/// 0, 1, 2 and so on, or the same from 1.
fn counts_rows(profile: &Profile<'_>) -> bool {
    let counts_from =
        |first| (first..).zip(profile.field.texts()).all(|(n, cell)| cell.parse() == Ok(n));
    profile.is_unique() && profile.distinct() >= 5 && (counts_from(0u32) || counts_from(1))
}

/// A column called "Name" or "Model", or else the first text column that is among the most varied.
pub fn name<'p, 'a>(profiles: &'p [Profile<'a>]) -> Option<&'p Profile<'a>> {
    let h = headers();
    // A list of destinations or of processors has one of those in each row.
    let is_open = |p: &Profile<'_>| {
        p.topic().is_none()
            || p.is_about(Topic::MODEL)
            || !p.is_about(Topic::BRAND) && p.counts.variety() > 0.8
    };
    let usable = profiles.iter().filter(|p| {
        p.fill() > 0.5
            && p.shape != Shape::Links
            && !p.is_derived()
            && !p.is_bookkeeping()
            && is_open(p)
    });
    let is_named = |p: &Profile<'_>| {
        p.topic().is_none()
            && p.header.names(&h.name, false).is_some()
            && (p.shape.is_text() || p.distinct() > 1)
    };
    let is_called = |p: &&Profile<'_>| {
        // Beside a model, "Specs" are no name.
        let has_model =
            || profiles.iter().any(|own| own.is_about(Topic::MODEL) && own.counts.variety() > 0.8);
        let is_name = p.shape.is_text() && !(p.shape == Shape::Prose && has_model());
        is_named(p) || (p.header.is_filler() || p.header.is(&h.things)) && is_name
    };
    // "120x60x75 cm" and "700-12" are as varied as a name.
    let is_figure = |cell: &str| {
        cell.matches(char::is_numeric).count() > cell.matches(char::is_alphabetic).count()
    };
    let is_numbered = |p: &Profile<'_>| p.counts.share(is_figure) > MOST;
    let spells_out = |text: &Profile<'_>, p: &Profile<'_>| {
        text.shape.is_text() && text.counts.mean(str::len) < SHORT_TITLE && !text.lacks(p)
    };
    let called = usable.clone().filter(is_called).map(|p| {
        let mut fuller = usable.clone().filter(|text| is_numbered(p) && !is_numbered(text));
        fuller.find(|text| spells_out(text, p)).unwrap_or(p)
    });
    let called = called.min_by_key(|p| {
        let is_too_long = p.counts.mean(str::len) > LONGEST_TITLE;
        (
            !p.shape.is_text(),
            is_too_long,
            !is_named(p),
            !p.header.is(&h.name),
            Reverse(p.distinct()),
        )
    });
    called.or_else(|| {
        let is_model = |p: &Profile<'_>| p.is_about(Topic::MODEL);
        let is_hinted =
            |p: &Profile<'_>| is_model(p) || p.topic().is_none() && p.header.mentions(&h.name);
        // A marketplace's title runs on like a description, but starts with the brand.
        let brand = profiles.iter().find(|profile| profile.is_about(Topic::BRAND));
        let is_titled = |p: &Profile<'_>| match p.counts.mean(str::len) {
            ..SHORT_TITLE => true,
            length => length < LONGEST_TITLE && brand.is_some_and(|brand| !p.lacks(brand)),
        };
        // With no other text, the one that describes a product names it too.
        let is_only_text = |p: &Profile<'_>| {
            p.counts.mean(str::len) < LONGEST_TITLE
                && usable.clone().all(|other| {
                    other.is(Some(p)) || !other.shape.is_text() || other.counts.variety() < 0.3
                })
        };
        let texts =
            usable.clone().filter(|p| p.shape.is_text() && (is_titled(p) || is_only_text(p)));
        let texts = texts.filter(|p| !p.header.mentions(&h.opinion));
        let texts = texts.filter(|p| is_hinted(p) || p.counts.variety() > 0.2);
        let words = texts.clone().filter(|p| is_hinted(p) || !is_code(p));
        let most = words.clone().map(Profile::distinct).max().unwrap_or(0);
        let varied =
            words.filter(|p| is_model(p) || p.distinct() * if is_hinted(p) { 4 } else { 2 } > most);
        let best = varied.min_by_key(|p| {
            (!is_hinted(p), p.counts.share(is_figure) > 0.9, p.topic().is_some() && !is_model(p))
        });
        // Model numbers make better names than a column that is really an attribute.
        let codes = texts.clone().find(|p| is_code(p) && !p.header.mentions(&h.id));
        let is_sure =
            |p: &&Profile<'_>| is_model(p) || p.distinct() > 50 || p.counts.variety() > 0.6;
        best.filter(is_sure).or(codes).or(best)
    })
}

/// A code that no two rows share. A mere row count comes last, since it changes with the file,
/// unless a shop gave it.
fn id<'a>(table: &Table, profiles: impl Iterator<Item = &'a Profile<'a>>) -> Role<'a> {
    let codes = profiles.filter(|p| p.is_unique() && is_code(p) && !prices::is_money(p));
    codes
        .filter(|p| p.header.mentions(&headers().id) || !counts_rows(p))
        .min_by_key(|p| counts_rows(p) && !table.is_export())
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
