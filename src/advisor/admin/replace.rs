//! Putting a version of a catalog on offer: asking first where that is risky, and undoing it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::access::OwnCatalog;
use super::{Admin, cards, concerns, overview};
use crate::advisor::catalogs::{Draft, Revision};
use crate::advisor::{AdminAction, Failure, Response, Ticket};
use crate::catalog::{Catalog, Fingerprint};
use crate::dialogue::{Card, Control, Style};
use crate::engine::simulate::{self, Questioner};
use crate::language::{Joint, Text};
use crate::msg;

/// The expected number of questions is taken from this many simulated shoppers, or from as many as
/// begin within the time.
const TRIAL_SHOPPERS: usize = 100;
const TRIAL_TIME: Duration = Duration::from_millis(500);

impl Admin<'_> {
    /// Brings back the version before the last replacement.
    pub async fn undo(&self, name: &str) -> Result<Response, Failure> {
        let previous = self.find(name).await?.1.previous;
        self.install_kept(name, previous.ok_or_else(|| msg!("refusal-no-undo"))?.id()).await
    }

    /// Keeps a revision for "Replace", and shows what it would change.
    pub(super) async fn ask(
        &self,
        revision: Revision,
        can_merge: bool,
    ) -> Result<Card<Ticket>, Failure> {
        let (name, id) = (&revision.draft.name, revision.draft.catalog.current.id());
        let ticket = cards::ticket_for(name);
        let mut card = Card::new("", msg!("replace-title", name = name));
        if let Some(changes) = &revision.changes {
            let examples = Text::list(Joint::And, changes.examples.clone()).filled();
            let (gone, count) = (changes.gone, changes.before);
            card.lines(examples.map(|examples| {
                msg!("replace-removes", gone = gone, count = count, examples = examples)
            }));
            card.lines(cards::changes(changes));
        }
        card.gap();
        card.line(msg!("replace-waiting"));
        card.buttons([
            Control::new(msg!("replace-confirm"), ticket(AdminAction::Install(id)))
                .styled(Style::Danger)
                .into(),
            Control::new(msg!("replace-merge"), ticket(AdminAction::Merge(id))).only_if(can_merge),
            Control::new(msg!("replace-cancel"), ticket(AdminAction::Discard(id))).into(),
        ]);
        self.catalogs.propose(revision).await?;
        Ok(card)
    }

    /// Puts the proposed or the previous version on offer.
    pub(super) async fn install_kept(
        &self,
        name: &str,
        id: Fingerprint,
    ) -> Result<Response, Failure> {
        let find = async || {
            let (name, old) = self.find(name).await?;
            let catalog = old.with_kept(id).ok_or_else(|| match old.current.id() == id {
                true => msg!("refusal-on-offer-already"),
                false => msg!("refusal-version-gone"),
            })?;
            Ok::<_, Failure>((Draft::of_stored(self.server, &name, catalog), old))
        };
        let bytes = find().await?.0.catalog.current.table.bytes;
        let job = async {
            let (draft, old) = find().await?;
            self.install(self.catalogs.revise(Some(old), draft).await?).await
        };
        Ok(self.catalogs.imports.run(self.server, bytes, job).await?.into())
    }

    pub(super) async fn discard(&self, name: &str, id: Fingerprint) -> Result<Response, Failure> {
        self.set(|stored| {
            if let Some(catalog) = stored.catalogs.get_mut(name) {
                catalog.proposed.take_if(|proposal| proposal.version.id() == id);
            }
        })
        .await?;
        self.overview(name, 0).await
    }

    pub(super) async fn install(&self, revision: Revision) -> Result<Card<Ticket>, Failure> {
        let (name, loaded) = (revision.draft.name.clone(), Arc::clone(&revision.loaded));
        let changes =
            revision.changes.as_ref().map(|changes| cards::sentences(cards::changes(changes)));
        let replaced = changes.map(|changes| msg!("replace-done", changes = changes));
        let stored = self.catalogs.install(revision).await?;
        let notes = tokio::task::block_in_place(|| {
            if concerns::show_misreading(&concerns::of(&loaded)) {
                return replaced.into_iter().chain([msg!("upload-misread")]).collect();
            }
            let questions = expected_questions(&loaded.shop.catalog);
            vec![
                replaced.unwrap_or(msg!("upload-added")),
                msg!("upload-expectation", count = questions),
            ]
        });
        let card = Card { notes, ..overview::card(&OwnCatalog { name, stored, loaded }, 0) };
        Ok(card)
    }
}

fn expected_questions(catalog: &Catalog) -> usize {
    let (start, mut shoppers, mut questions) = (Instant::now(), 0, 0);
    for ideal in simulate::sample(catalog, TRIAL_SHOPPERS) {
        questions += simulate::run(catalog, &[ideal], Questioner::Inn, 0).questions;
        shoppers += 1;
        if start.elapsed() > TRIAL_TIME {
            break;
        }
    }
    (questions as f64 / f64::from(shoppers)).round().max(1.0) as usize
}
