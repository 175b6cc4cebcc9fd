//! Taking a catalog from an address.

use std::ops::ControlFlow::{Break, Continue};

use super::upload::{self, Arrival, Upload};
use super::{Admin, cards, overview};
use crate::advisor::catalogs::Revision;
use crate::advisor::catalogs::stored::Fetch;
use crate::advisor::{Attachment, Failure, Response, now};
use crate::msg;
use crate::source::{Address, Progress};

impl Admin<'_> {
    /// As [`add`](Self::add), from a shop, a feed, a sheet or a file that is then kept fresh.
    pub async fn add_address<F>(
        &self,
        name: &str,
        address: &str,
        model: Option<Upload<F>>,
        shop: Option<&str>,
        progress: Progress<'_>,
    ) -> Result<Response, Failure>
    where
        F: Future<Output = Result<Vec<u8>, Failure>>,
    {
        let (online, address) = (self.advisor.online()?, Address::parse(address)?);
        let (name, shop) = self.check_addition(name, 0, model.as_ref(), shop).await?;
        let job = async {
            let model = upload::download_any(model).await?;
            let fetched = online.fetcher.discover(&address, progress).await?;
            let fetch = Some(Fetch::of(&fetched, now()));
            progress(msg!("progress-reading"));
            let table = Attachment { name: fetched.file_name(), bytes: fetched.bytes };
            self.import(&name, Arrival { table, model, shop, fetch }).await
        };
        online.fetches.run(self.server, 0, job).await
    }

    pub async fn refresh(&self, name: &str, progress: Progress<'_>) -> Result<Response, Failure> {
        let name = self.find(name).await?.0;
        let decide = async |revision: Revision| match revision.is_held() {
            true => self.ask(revision, false).await.map(Break),
            false => {
                let changes = revision.changes.as_ref().map(cards::changes).unwrap_or_default();
                self.catalogs.install(revision).await.map(|_| Continue(changes))
            }
        };
        let job = self.advisor.refresh(self.server, &name, progress, decide);
        let news = match self.advisor.online()?.fetches.run(self.server, 0, job).await? {
            Some(Break(question)) => return Ok(question.into()),
            Some(Continue(changes)) => msg!("refresh-done", changes = cards::sentences(changes)),
            None => msg!("refresh-unchanged"),
        };
        let mut card = overview::card(&self.load(&name).await?, 0);
        card.notes.push(news);
        Ok(card.into())
    }
}
