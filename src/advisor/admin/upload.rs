//! Taking a catalog's file from an admin.

use super::{Admin, adjust, cards};
use crate::advisor::catalogs::stored::{Fetch, StoredCatalog, Version};
use crate::advisor::catalogs::{Draft, Files, slug};
use crate::advisor::{Attachment, Failure, Response, now};
use crate::import::{Limits, MEGABYTE};
use crate::language::{Number, Text};
use crate::msg;

pub const MAX_NAME_CHARS: usize = 40;
const MAX_MODEL_BYTES: usize = MEGABYTE;

/// A file that has yet to be downloaded. `fetch` must yield no more than `bytes`.
pub struct Upload<F> {
    pub name: String,
    pub bytes: usize,
    pub fetch: F,
}

/// All that came with one `/catalog add`.
pub struct Arrival {
    pub table: Attachment,
    pub model: Option<Attachment>,
    pub shop: Option<String>,
    pub fetch: Option<Box<Fetch>>,
}

impl Admin<'_> {
    /// Nothing is changed unless the new catalog can be read whole.
    pub async fn add<F>(
        &self,
        name: &str,
        table: Upload<F>,
        model: Option<Upload<F>>,
        shop: Option<&str>,
    ) -> Result<Response, Failure>
    where
        F: Future<Output = Result<Vec<u8>, Failure>>,
    {
        let bytes = table.bytes;
        table.check_size(Limits::UPLOAD.bytes)?;
        let (name, shop) = self.check_addition(name, bytes, model.as_ref(), shop).await?;
        let job = async {
            let (table, model) = (table.download().await?, download_any(model).await?);
            self.import(&name, Arrival { table, model, shop, fetch: None }).await
        };
        self.catalogs.downloads.run(self.server, bytes, job).await
    }

    /// Refuses what it can before anything is downloaded. Gives the proper name and shop address.
    pub(super) async fn check_addition<F>(
        &self,
        name: &str,
        bytes: usize,
        model: Option<&Upload<F>>,
        shop: Option<&str>,
    ) -> Result<(String, Option<String>), Failure> {
        let name = Some(slug(name)).filter(|n| (1..=MAX_NAME_CHARS).contains(&n.chars().count()));
        let name = name.ok_or_else(|| msg!("refusal-name", limit = MAX_NAME_CHARS))?;
        model.map_or(Ok(()), |model| model.check_size(MAX_MODEL_BYTES))?;
        self.catalogs.stored(self.server).await?.check_room(&name, bytes)?;
        Ok((name, shop.map(adjust::shop_address).transpose()?))
    }

    pub(super) async fn import(&self, name: &str, arrival: Arrival) -> Result<Response, Failure> {
        let bytes = arrival.table.bytes.len();
        let job = async {
            let old = self.catalogs.to_replace(self.server, name).await?;
            let is_bare_upload = arrival.model.is_none() && arrival.fetch.is_none();
            let partial = match &old {
                Some(old) if is_bare_upload => self.as_partial(name, old, &arrival.table).await?,
                _ => None,
            };
            match (old, partial) {
                (Some(old), Some(partial)) if !partial.has_more => {
                    self.merge(name, old, partial).await
                }
                (old, partial) => self.replace(name, old, arrival, partial.is_some()).await,
            }
        };
        self.catalogs.imports.run(self.server, bytes, job).await
    }

    async fn replace(
        &self,
        name: &str,
        old: Option<StoredCatalog>,
        Arrival { table, model, shop, fetch }: Arrival,
        can_merge: bool,
    ) -> Result<Response, Failure> {
        let mut files = Files::new(self.server);
        let mut version = Version::new(files.add(&table.name, table.bytes));
        let earlier = old.as_ref().map(|old| &old.current);
        let had_address = earlier.is_some_and(|earlier| earlier.fetch.is_some());
        let mut notes =
            Vec::from_iter((had_address && fetch.is_none()).then(|| msg!("upload-ends-refreshes")));
        version.fetch = fetch;
        if let Some(model) = model {
            version.model = Some(files.add(&model.name, model.bytes));
        } else if let Some(Version { model, saved_model, .. }) = earlier.cloned() {
            (version.model, version.saved_model) = (model, saved_model);
        }
        let kept_model = version.model.as_ref().filter(|file| !files.is_new(file));
        let kept_model = kept_model.map(|_| msg!("upload-kept-model"));

        let mut catalog = match &old {
            Some(old) => old.with_version(version),
            None => StoredCatalog::new(version),
        };
        catalog.adjustments.shop = shop.or(catalog.adjustments.shop);
        if catalog.current.fetch.is_some() {
            catalog.refresh.due = now().after(self.advisor.online()?.refresh_every);
        }
        let revision = match self.catalogs.revise(old, Draft::new(name, catalog, files)).await {
            Err(Failure::Refused(reason)) => {
                return Err(cards::sentences([reason].into_iter().chain(kept_model)).into());
            }
            outcome => outcome?,
        };
        notes.extend(kept_model);
        let mut card = match revision.is_risky() {
            true => self.ask(revision, can_merge).await?,
            false => self.install(revision).await?,
        };
        card.notes.append(&mut notes);
        Ok(card.into())
    }
}

impl<F> Upload<F> {
    fn check_size(&self, limit: usize) -> Result<(), Failure> {
        if self.bytes <= limit {
            return Ok(());
        }
        // Rounded up, so that it never reads the same as the limit.
        let tenths = (self.bytes * 10).div_ceil(MEGABYTE);
        let size = Number::from_f64(tenths as f64 / 10.0).unwrap_or(Number::MAX);
        let (file, limit) = (Text::quoted(&self.name), limit / MEGABYTE);
        Err(msg!("refusal-too-large", file = file, size = size, limit = limit).into())
    }
}

impl<F: Future<Output = Result<Vec<u8>, Failure>>> Upload<F> {
    async fn download(self) -> Result<Attachment, Failure> {
        Ok(Attachment { name: self.name, bytes: self.fetch.await? })
    }
}

pub async fn download_any<F>(upload: Option<Upload<F>>) -> Result<Option<Attachment>, Failure>
where
    F: Future<Output = Result<Vec<u8>, Failure>>,
{
    futures::future::OptionFuture::from(upload.map(Upload::download)).await.transpose()
}
