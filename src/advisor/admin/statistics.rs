//! A catalog's statistics, as a card with a chart and a table.

use std::borrow::Cow;

use itertools::Itertools;

use super::{Admin, chart};
use crate::advisor::clock::today;
use crate::advisor::statistics::{Counts, Statistics, Unmet};
use crate::advisor::{Attachment, Failure, Response};
use crate::catalog::{Catalog, Fingerprint};
use crate::dialogue::Card;
use crate::language::{Language, Number, Text};
use crate::msg;

/// How many entries of each list the card and the chart show.
const TOP: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    /// Today, in UTC, is the last of them.
    Days(u16),
    AllTime,
}

/// A heading, and a count for each entry, the highest first.
type Section = (Text, Vec<(Text, i64)>);

impl Admin<'_> {
    /// The files are in `language`.
    pub async fn statistics(
        &self,
        name: Option<&str>,
        period: Period,
        language: &'static Language,
    ) -> Result<Response, Failure> {
        let offer = self.offer().await?;
        let name = offer.choose(name)?;
        let since = match period {
            Period::Days(days) => today().checked_sub(time::Duration::days(i64::from(days) - 1)),
            Period::AllTime => None,
        };
        let sum = self.advisor.statistics.sum((self.server, Fingerprint::of(&name)), since).await?;
        let mut card = Card::new(msg!("statistics-context", period = period.label()), &name);
        if sum.started == 0 && sum.settled == 0 {
            card.line(msg!("statistics-none"));
            return Ok(card.into());
        }
        let mean = (10.0 * sum.answers as f64 / sum.settled as f64).round() / 10.0;
        card.line(match Number::from_f64(mean).filter(|_| sum.settled > 0) {
            Some(mean) => {
                msg!(
                    "statistics-settled",
                    started = sum.started,
                    settled = sum.settled,
                    mean = mean
                )
            }
            None => msg!("statistics-unsettled", started = sum.started),
        });

        let sections = sections(&sum, &self.catalogs.load(&offer, &name).await?.shop.catalog);
        for (heading, entries) in &sections[1..] {
            card.gap();
            card.line(msg!("statistics-heading", heading = heading.clone()));
            let item = |(name, times): &(Text, i64)| {
                msg!("overview-item", name = name.clone(), detail = *times)
            };
            card.lines(entries.iter().take(TOP).map(item));
        }
        let files = tokio::task::spawn_blocking(move || files(&sections, language)).await?;
        let files = files.map_err(|e| Failure::Internal(format!("cannot draw statistics: {e}")))?;
        Ok(Response { files, ..card.into() })
    }
}

impl Period {
    pub fn label(self) -> Text {
        match self {
            Self::Days(days) => msg!("period-days", days = u32::from(days)),
            Self::AllTime => msg!("period-all"),
        }
    }
}

/// The dialogues first, and then each list that has entries.
fn sections(sum: &Statistics, catalog: &Catalog) -> Vec<Section> {
    let dialogues =
        vec![(msg!("statistics-started"), sum.started), (msg!("statistics-ended"), sum.settled)];
    let stop =
        |stop: &Option<String>| stop.as_deref().map_or(msg!("statistics-dead-end"), Text::short);
    let wish = |unmet: &Unmet| match unmet {
        Unmet::Wish(answer) => crate::dialogue::describe::answer(catalog, answer),
        Unmet::InEnglish(wish) => Text::short(wish),
    };
    let sections = [
        (msg!("statistics-dialogues"), dialogues),
        (msg!("statistics-stopped"), entries(&sum.stopped, stop)),
        (msg!("statistics-picks"), entries(&sum.picks, |name| Text::short(name))),
        (msg!("statistics-unmet"), entries(&sum.unmet, wish)),
        (msg!("statistics-missing"), entries(&sum.missing, |term| Text::short(term))),
    ];
    sections.into_iter().filter(|(_, entries)| !entries.is_empty()).collect()
}

/// Keys that read the same are one entry, as a wish and its sentence from release 0.1 are.
fn entries<K: Clone + PartialEq>(
    counts: &Counts<K>,
    name: impl Fn(&K) -> Text,
) -> Vec<(Text, i64)> {
    let named = counts.ranked().map(|(key, times)| (name(key), times));
    let alike = named
        .into_group_map_by(|(name, _)| name.in_english())
        .into_iter()
        .sorted_by(|a, b| a.0.cmp(&b.0));
    let merged = alike.filter_map(|(_, all)| all.into_iter().reduce(|a, b| (a.0, a.1 + b.1)));
    merged.sorted_by_key(|&(_, times)| -times).collect()
}

fn files(sections: &[Section], language: &Language) -> anyhow::Result<Vec<Attachment>> {
    let say = |text: &Text| language.render(text);
    // The byte order mark makes Excel read it as UTF-8.
    let mut table = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let header =
        [msg!("statistics-csv.list"), msg!("statistics-csv.entry"), msg!("statistics-csv.count")];
    table.write_record(header.iter().map(say))?;
    let mut bars = Vec::new();
    for (heading, entries) in sections {
        let (heading, entries) = (say(heading), entries.iter().map(|(name, n)| (say(name), *n)));
        for (name, times) in entries.clone() {
            table.write_record([&*heading, &*inert(&name), &*times.to_string()])?;
        }
        bars.push((heading, entries.take(TOP).collect()));
    }
    Ok(vec![
        Attachment { name: "statistics.png".into(), bytes: chart::draw(&bars)? },
        Attachment { name: "statistics.csv".into(), bytes: table.into_inner()? },
    ])
}

/// A cell that a spreadsheet takes as text. It would run one that begins like a formula, and may
/// split a line at a semicolon.
fn inert(cell: &str) -> Cow<'_, str> {
    let is_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    if !cell.split(';').any(is_formula) {
        return cell.into();
    }
    cell.split(';')
        .map(|part| if is_formula(part) { format!("'{part}") } else { part.into() })
        .join(";")
        .into()
}
