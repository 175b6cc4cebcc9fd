//! What a lone shopper's card says of the other catalogs in its place.

use super::catalogs::{Offer, compute};
use super::naming::Naming;
use super::{Advisor, Caller, Ticket, Venue};
use crate::catalog::Fingerprint;
use crate::dialogue::{Card, Control, Fact, Outcome, Shop, Style};
use crate::import::MEGABYTE;
use crate::language::{Language, Text};
use crate::msg;
use crate::typed::Utterance;

/// How many terms of one line are looked for.
const MAX_TERMS: usize = 3;

/// How many catalogs are searched for a missing thing, and the largest file among them. A search
/// may have to read them first, while the shopper waits.
const MAX_SEARCHED: usize = 8;
const MAX_SEARCHED_BYTES: usize = 2 * MEGABYTE;

/// For a dialogue's first card: the other catalogs, and for an admin how to have one of their own.
pub fn list(card: &mut Card<Ticket>, caller: Caller, venue: Venue, offer: &Offer<'_>, own: &str) {
    if caller.manages_server
        && venue == Venue::Private
        && offer.names().all(|name| offer.is_sample(name))
    {
        card.gap();
        card.line(msg!("only-samples"));
    }
    if card.rows.len() < <Card>::MAX_ROWS {
        let others = offer.names().filter(|other| *other != own).map(|other| {
            let catalog = Fingerprint::of(other);
            Control::new(offer.title(other), Ticket::Switch { owner: caller.user, venue, catalog })
        });
        card.menu(msg!("other-catalogs"), false, others);
    }
}

/// The terms that another catalog may have: what this one plainly lacks, and what meant nothing in
/// a dialogue's first line.
pub fn lacking(outcome: &Outcome, was_blank: bool) -> Vec<String> {
    let missing = outcome.facts.iter().filter_map(|fact| match fact {
        Fact::Missing { term, .. } => Some(term),
        _ => None,
    });
    let is_first = was_blank || outcome.facts.contains(&Fact::Started);
    missing.chain(outcome.unclear.iter().filter(|_| is_first)).take(MAX_TERMS).cloned().collect()
}

/// Says that the catalog `name` has `term`, with a button that takes the `line` there, or only the
/// term if a ticket holds no more.
pub fn refer(
    card: &mut Card<Ticket>,
    caller: Caller,
    venue: Venue,
    offer: &Offer<'_>,
    (name, term): (&str, &str),
    line: &str,
) {
    let (owner, catalog, title) = (caller.user, Fingerprint::of(name), offer.title(name));
    let ticket = match [line, term].into_iter().find(|words| words.len() <= Ticket::MAX_WORDS) {
        Some(words) => Ticket::Search { owner, venue, catalog, words: words.into() },
        None => Ticket::Switch { owner, venue, catalog },
    };
    card.notes.push(msg!("other-catalog-has", words = Text::quoted(term), catalog = title.clone()));
    card.button(
        Control::new(msg!("other-catalog-look", catalog = title), ticket).styled(Style::Main),
    );
}

impl Advisor {
    /// If something is `lacking`: the other catalog that `line` names, or else one that has such a
    /// term, each with the words that it goes by.
    pub(super) async fn catalog_with<'a>(
        &self,
        offer: &'a Offer<'_>,
        own: &str,
        line: &'a str,
        lacking: &'a [String],
        language: &Language,
    ) -> Option<(&'a str, &'a str)> {
        if lacking.is_empty() {
            return None;
        }
        if let Some(named) = Naming::find(offer.spellings(language), line) {
            return (named.name != own).then_some((named.name, line));
        }
        let is_small = |name: &&str| {
            let stored = offer.stored.catalogs.get(*name);
            stored.is_none_or(|stored| stored.current.table.bytes <= MAX_SEARCHED_BYTES)
        };
        let others = offer.names().filter(|name| *name != own).filter(is_small);
        for name in others.take(MAX_SEARCHED).collect::<Vec<_>>() {
            // One that cannot be read is no reason to withhold this catalog's card.
            let Ok(other) = self.catalogs.load(offer, name).await else { continue };
            if let Some(term) = lacking.iter().find(|term| has(&other.shop, term, language)) {
                return Some((name, term));
            }
        }
        None
    }
}

fn has(shop: &Shop, term: &str, language: &Language) -> bool {
    let Utterance::Wishes(read) = compute(shop, || shop.read(term, None, language.code())) else {
        return false;
    };
    let is_firm = read.words.iter().any(|word| word.soft.is_none());
    let names_something = !read.answers.is_empty() || is_firm || read.example.is_some();
    names_something && read.missing.is_empty() && read.unclear.is_empty()
}
