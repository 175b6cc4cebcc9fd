//! The type of product that a title names.

use std::borrow::Cow;
use std::collections::HashMap;

use foldhash::HashSet;
use itertools::Itertools;

use super::column::Derived;
use crate::catalog::title;
use crate::import::infer::profile::Profile;
use crate::language::goods::Goods;
use crate::language::words::cells;
use crate::language::{Topic, text, values};

/// Among fewer titles than this, a shopper needs no types.
const ENOUGH_ROWS: usize = 20;

/// The least share of the titles that must name a type, and the most that may name the same.
const LEAST_FILL: f64 = 0.45;
const MOST_ALIKE: f64 = 0.7;

/// The least share of the titles that must end in words which recur, and in each of those.
const LEAST_ENDINGS: f64 = 0.7;
const RAREST_ENDING: f64 = 0.01;

/// From this share of titles that start with a known type on, the others start with theirs too.
const LEAST_OPENINGS: f64 = 0.2;

/// Among how many titles first words are counted.
const MAX_TITLES: usize = 20_000;

/// `None` if the table has a type, or its titles do not name several. `shown` are the goods that its
/// columns give away.
pub fn derive(title: &Profile<'_>, profiles: &[Profile<'_>], shown: &[&Goods]) -> Option<Derived> {
    let is_filing = |p: &Profile<'_>| {
        p.is_about(Topic::TYPE) && p.distinct() > 1 && p.fill() > 0.7 && !p.is_bookkeeping()
    };
    // "Lake View Cabin, 2 beds" is no bed.
    let is_place = profiles.iter().filter_map(Profile::topic).any(|topic| topic.place);
    if title.counts.total < ENOUGH_ROWS || is_place || profiles.iter().any(is_filing) {
        return None;
    }
    if profiles.iter().any(|own| names_them_all(own, title)) {
        return None;
    }
    // A coffee with a column for its roast is no "Honey", however it tastes.
    let is_own = |kind: Cow<'_, str>| shown.iter().any(|goods| goods.types.has(&kind));
    if !shown.is_empty()
        && title.counts.share(|cell| title::known_type(cell).is_some_and(is_own)) < LEAST_FILL
    {
        return None;
    }
    let topic = Topic::known(Topic::TYPE);
    if opens_with_type(title) {
        return by_first_words(title);
    }
    if names_known_types(title) {
        return Some(Derived::part_of(topic, title.field, title::known_type));
    }
    // A car's title ends with its trim.
    let is_car = profiles.iter().any(|profile| profile.is_about(Topic::MILEAGE));
    let endings = Endings::of(title).filter(|_| !is_car)?;
    // Among goods of a known sort, their own styles are known too.
    if endings.shared.as_deref().and_then(title::known_type).is_some_and(|kind| {
        Goods::of_type(&kind).iter().any(|goods| goods.topics().next().is_some())
    }) {
        return None;
    }
    // Where most titles name one known type, only the words before it tell more.
    if endings.shared.is_none()
        && title.counts.share(|cell| title::known_type(cell).is_some()) >= LEAST_ENDINGS
    {
        return None;
    }
    Some(Derived::part_of(topic, title.field, |title| endings.kind(title)))
}

/// Whether every row is filed as what most titles call it. A "Drill kit w/ battery" is then no battery.
fn names_them_all(filing: &Profile<'_>, title: &Profile<'_>) -> bool {
    let only = filing.field.texts().exactly_one().ok().filter(|_| filing.is_about(Topic::TYPE));
    let is_named = |kind| title.counts.share(|cell| values::trailing_types(cell).contains(&kind));
    only.and_then(title::known_type).is_some_and(|kind| is_named(kind) > LEAST_FILL)
}

/// How many of a column's cells name each known type.
pub fn counts(column: &Profile<'_>) -> HashMap<Cow<'static, str>, usize> {
    let leads = opens_with_type(column);
    let kind = |cell| {
        leads.then(|| title::leading_type(cell)).flatten().or_else(|| title::known_type(cell))
    };
    let named = column.counts.cells.iter().filter_map(|&(cell, count)| Some((kind(cell)?, count)));
    named.into_grouping_map().sum()
}

/// Whether names put the type first, as "Funda para celular" does, and most in Spanish or Russian.
pub fn opens_with_type(column: &Profile<'_>) -> bool {
    let leading =
        column.counts.share(|cell| cell.contains(' ') && title::leading_type(cell).is_some());
    leading >= LEAST_OPENINGS
        && leading > 0.5 * column.counts.share(|cell| title::known_type(cell).is_some())
}

/// The known type that each title starts with, or else its first word if that recurs.
fn by_first_words(title: &Profile<'_>) -> Option<Derived> {
    let first = |title: &str| Some(title.split([' ', ',', '.']).next()?.to_lowercase());
    let mut words = title.field.texts().take(MAX_TITLES).filter_map(first).counts();
    words.retain(|word, &mut count| count > 1 && title::may_be_a_type(word));
    let kind = |title: &str| {
        let word = || first(title).filter(|word| words.contains_key(word));
        let word = || Some(text::capitalized(&word()?).into());
        title::leading_type(title).or_else(word).or_else(|| title::known_type(title))
    };
    let kinds = title.counts.cells.iter().filter_map(|&(cell, count)| Some((kind(cell)?, count)));
    let kinds = kinds.into_grouping_map().sum();
    let named = kinds.values().sum::<usize>() as f64;
    let are_kinds = named >= LEAST_FILL * title.counts.total as f64
        && kinds.values().all(|&count| count as f64 <= MOST_ALIKE * named);
    are_kinds.then(|| Derived::part_of(Topic::known(Topic::TYPE), title.field, kind))
}

fn names_known_types(title: &Profile<'_>) -> bool {
    let counts = counts(title);
    let named = counts.values().sum::<usize>() as f64 / title.counts.total as f64;
    // An "Air fryer oven" among air fryers is one of them, and an "Air fryer cover" is not.
    let is_accessory =
        |cell| title::known_type(cell).is_some_and(|own| cells().accessories.has(&own));
    let mentions = |name: &Cow<'_, str>| {
        // A "Tripod for cameras" is no camera, and a "Gaming chair" is a chair.
        let has = |cell| {
            let is_it =
                |own: &str| own.rsplit(' ').next().map(text::fold) == Some(text::fold(name));
            let named = values::find(&title::before_asides(cell));
            named.iter().any(|own| own.name == *name || is_it(&own.name))
        };
        let own = title.counts.cells.iter().filter(|(cell, _)| {
            has(cell) && (!is_accessory(cell) || cells().accessories.has(name))
        });
        own.map(|&(_, count)| count as f64).sum::<f64>() / title.counts.total as f64
    };
    let commonest = counts.iter().k_largest_by_key(3, |&(name, &count)| (count, name));
    named >= LEAST_FILL
        && commonest.map(|(name, _)| mentions(name)).all(|m| m <= MOST_ALIKE * named)
}

/// The few words that most titles end with: "Tote" and "Satchel", or the "Roller" and "Vertical"
/// before a "Blind" that nearly all have.
struct Endings {
    shared: Option<String>,
    kinds: HashSet<String>,
}

impl Endings {
    fn of(title: &Profile<'_>) -> Option<Self> {
        let titles = title.counts.cells.iter().map(|&(cell, _)| cell).collect_vec();
        let share = |count: usize| count as f64 / titles.len() as f64;
        let tally = |shared| titles.iter().filter_map(|title| last_word(title, shared)).counts();
        let shared = tally(None).into_iter().find(|&(_, n)| share(n) > MOST_ALIKE).map(|(w, _)| w);
        let mut kinds = tally(shared.as_deref());
        kinds.retain(|word, &mut count| {
            count > 2 && share(count) >= RAREST_ENDING && title::may_be_a_type(word)
        });
        let named = share(kinds.values().sum());
        let are_kinds = named >= LEAST_ENDINGS
            && kinds.values().all(|&count| share(count) <= MOST_ALIKE * named);
        are_kinds.then(|| Self { shared, kinds: kinds.into_keys().collect() })
    }

    fn kind(&self, title: &str) -> Option<String> {
        let word = last_word(title, self.shared.as_deref())?;
        self.kinds.contains(&word).then(|| text::capitalized(&word))
    }
}

/// In lower case. A title's first word is more likely its brand.
fn last_word(title: &str, shared: Option<&str>) -> Option<String> {
    let clause = title.split([',', '(', '|', ':']).next()?;
    let words = clause.split(' ').take_while(|word| !cells().asides.has(word)).skip(1);
    let words = words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect_vec();
    let is_shared = |word: &str| shared.is_some_and(|s| text::singular(s) == text::singular(word));
    // "Sneakers" and "Trainers" are shoes.
    let usual = |word: String| title::known_type(&word).map_or(word, |kind| kind.to_lowercase());
    words.into_iter().rev().map(usual).find(|word| !is_shared(word))
}
