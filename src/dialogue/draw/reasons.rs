//! Why a product is the pick among those that fit, in facts from the catalog.

use itertools::Itertools;

use super::viewer::Viewer;
use crate::catalog::{Best, Kind, Leaning, ProductId, Signal, Value};
use crate::dialogue::describe;
use crate::language::{Joint, Text, Topic};
use crate::msg;

/// How many facts are given.
const FACTS: usize = 3;

/// A value is worth a mention if it beats this many in a hundred of the products in play.
const NOTABLE: u32 = 60;

impl Viewer<'_> {
    /// For a lone shopper, unless their wishes alone single the pick out.
    pub(super) fn reason(&self, pick: ProductId) -> Option<Text> {
        let (catalog, query) = (self.catalog(), &self.situation.query);
        let leaning = query.leaning(self.seat);
        if self.signals().next().is_none() || leaning == Leaning::Cheapest {
            // Only the wishes count towards a tie, whatever the leaning.
            let mut plain = query.clone();
            plain.lean(self.seat, if catalog.merit().is_none() { Leaning::Value } else { leaning });
            let count = Some(plain.count_as_good_as(pick)).filter(|&count| count > 1)?;
            let rule = catalog.model().tie_break.as_ref();
            let by_price = rule.filter(|rule| {
                catalog.price().is_some_and(|id| self.attribute(id).name() == rule.column)
            });
            return Some(match (leaning, by_price.map(|rule| rule.best)) {
                (Leaning::Cheapest, Some(Best::Lowest | Best::Typical)) => {
                    msg!("why-cheapest", count = count)
                }
                (Leaning::Best, Some(Best::Typical)) if plain.picks().next() != Some(pick) => {
                    msg!("why-upmarket", count = count)
                }
                (_, Some(Best::Typical)) => msg!("why-typical", count = count),
                (_, best) => {
                    msg!("why-no-merit", count = count, cheapest = best == Some(Best::Lowest))
                }
            });
        }
        let count: u32 = query.census(0).iter().sum();
        let facts = self
            .signals()
            .filter_map(|signal| self.credential(signal, pick).or_else(|| self.lead(signal, pick)));
        // Two columns may hold one rating.
        let facts = Text::list(Joint::Dot, facts.dedup().take(FACTS)).filled();
        let (products, value) = (
            describe::products(catalog, count as usize),
            leaning == Leaning::Value && catalog.price().is_some(),
        );
        (count > 1).then(|| match facts {
            Some(facts) => msg!("why-merit", products = products, value = value, facts = facts),
            None => msg!("why-merit-overall", products = products, value = value),
        })
    }

    /// What others think of a product, and how recent it is.
    pub(super) fn credentials(&self, product: ProductId) -> Vec<Text> {
        self.signals().filter_map(|signal| self.credential(signal, product)).collect()
    }

    /// The signals on which `other` is worse than `base`, the heaviest first.
    pub(super) fn drawbacks(
        &self,
        base: ProductId,
        other: ProductId,
    ) -> impl Iterator<Item = Text> {
        let worse = self.signals().filter(move |signal| {
            let [ours, theirs] = [base, other].map(|product| self.standing_on(signal, product));
            theirs < ours
        });
        worse.map(move |signal| describe::feature(self.catalog(), other, signal.attribute))
    }

    /// A number that is greater for the product that does better on a signal.
    pub(super) fn standing_on(&self, signal: &Signal, product: ProductId) -> Option<f64> {
        let (catalog, attribute) = (self.catalog(), self.attribute(signal.attribute));
        let code = catalog.code(product, signal.attribute);
        let standing = match attribute.value(code) {
            Value::Empty => return None,
            Value::Name(name) if attribute.is_yes_or_no() => {
                name.eq_ignore_ascii_case("yes").into()
            }
            Value::Name(_) if attribute.kind() == Kind::Category => {
                catalog.grades(signal.attribute)?[code as usize]?.into()
            }
            Value::Tags(tags) => tags.len() as f64,
            _ => code.into(),
        };
        Some(if signal.less_is_better { -standing } else { standing })
    }

    pub(super) fn signals(&self) -> impl Iterator<Item = &Signal> {
        self.catalog().merit().into_iter().flat_map(|merit| &merit.signals)
    }

    /// "Rated 4.6 by 17,000". A signal that shoppers are asked about is on the card already.
    fn credential(&self, signal: &Signal, product: ProductId) -> Option<Text> {
        let (catalog, attribute) = (self.catalog(), self.attribute(signal.attribute));
        let Value::Number(number) = catalog.value(product, signal.attribute) else { return None };
        let votes = signal.count.and_then(|id| match catalog.value(product, id) {
            Value::Number(votes) => Some(votes.to_f64() as i64),
            _ => None,
        });
        let is_a_count = self.signals().any(|other| other.count == Some(signal.attribute));
        match (attribute.topic().map(|topic| &*topic.id), votes) {
            (_, Some(votes)) => {
                Some(msg!("fact-rated-by", rating = attribute.amount(number), count = votes))
            }
            (Some(Topic::RATING), _) => Some(msg!("fact-rated", rating = attribute.amount(number))),
            (Some(Topic::RANK), _) => Some(msg!("fact-ranked", rank = number)),
            (Some(Topic::YEAR), _) => Some(msg!("fact-year", year = number)),
            (Some(Topic::POPULARITY), _) if !is_a_count => {
                Some(describe::feature(catalog, product, signal.attribute))
            }
            _ => None,
        }
    }

    /// "The most memory (16 GB)", or how many of the products in play it beats there.
    fn lead(&self, signal: &Signal, product: ProductId) -> Option<Text> {
        let (id, attribute) = (signal.attribute, self.attribute(signal.attribute));
        let own = self.catalog().code(product, id) as usize;
        let is_a_count = self.signals().any(|other| other.count == Some(id));
        if is_a_count
            || attribute.value(own as u32) == Value::Empty
            || !matches!(attribute.kind(), Kind::Number | Kind::Ordered)
        {
            return None;
        }
        let mut census = self.situation.query.census(id);
        census.pop();
        let [lower, higher] =
            [&census[..own], &census[own + 1..]].map(|part| part.iter().sum::<u32>());
        let (beaten, beating) =
            if signal.less_is_better { (higher, lower) } else { (lower, higher) };
        let share =
            (100 * u64::from(beaten) / u64::from(lower + higher + census[own]).max(1)) as u32;
        let (label, value) = (attribute.label(), describe::value(attribute, own as u32));
        match beating {
            0 if beaten > 0 => {
                Some(msg!("fact-top", label = label, value = value, less = signal.less_is_better))
            }
            _ if share >= NOTABLE => {
                Some(msg!("fact-beats", label = label, value = value, percent = share))
            }
            _ => None,
        }
    }
}
