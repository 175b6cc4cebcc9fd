//! A catalog's statistics, as a card with a chart.

use super::{Admin, chart};
use crate::advisor::wording;
use crate::advisor::{Attachment, Failure, Response};
use crate::catalog::Fingerprint;
use crate::dialogue::Card;

/// How many entries each list shows.
const TOP: usize = 5;

impl Admin<'_> {
    pub async fn stats(&self, name: Option<&str>) -> Result<Response, Failure> {
        let name = self.advisor.offer(Some(self.server)).await?.choose(name)?;
        let tally = self.advisor.save_tally((self.server, Fingerprint::of(&name))).await?;
        let mut card = Card::new("Statistics", name);
        if tally.started == 0 {
            card.line("Nobody has started a dialogue yet. /catalog panel posts a button that invites them to.");
            return Ok(card.into());
        }
        let started = wording::counted(tally.started as usize, "dialogue");
        let mean = (tally.settled > 0).then(|| {
            format!(", after {:.1} answers on average", tally.answers as f64 / tally.settled as f64)
        });
        card.line(format!(
            "{started} started, {} settled{}.",
            wording::count(tally.settled as usize),
            mean.unwrap_or_default()
        ));

        let mut sections = vec![(
            "Dialogues",
            vec![("Started".into(), tally.started), ("Settled".into(), tally.settled)],
        )];
        let lists = [
            ("Where shoppers leave", &tally.stopped),
            ("Top picks", &tally.picks),
            ("Wishes that went unmet", &tally.unmet),
        ];
        for (heading, entries) in lists.map(|(heading, counts)| (heading, counts.top(TOP))) {
            if !entries.is_empty() {
                card.gap();
                card.line(format!("{heading}:"));
                card.lines(
                    entries
                        .iter()
                        .map(|(name, times)| format!("• {} ({times})", wording::short(name))),
                );
                sections.push((heading, entries));
            }
        }
        let bytes = tokio::task::spawn_blocking(move || chart::draw(&sections)).await?;
        let bytes =
            bytes.map_err(|error| Failure::Internal(format!("cannot draw a chart: {error}")))?;
        Ok(Response {
            files: vec![Attachment { name: "statistics.png".into(), bytes }],
            ..card.into()
        })
    }
}
