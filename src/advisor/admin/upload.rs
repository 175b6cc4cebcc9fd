//! Taking a catalog's file from an admin.

use super::{Admin, adjust};
use crate::advisor::catalogs::stored::{MEGABYTE, StoredCatalog, Version};
use crate::advisor::catalogs::{Draft, NewFiles, slug};
use crate::advisor::{Attachment, Failure, Response};
use crate::import::Limits;
use crate::language::{Joint, Number, Text};
use crate::msg;

pub const MAX_NAME_CHARS: usize = 40;
const MAX_MODEL_BYTES: usize = MEGABYTE;

/// A file that has yet to be downloaded. `fetch` must yield no more than `bytes`.
pub struct Upload<F> {
    pub name: String,
    pub bytes: usize,
    pub fetch: F,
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
        let (name, bytes) = (valid_name(name)?, table.bytes);
        table.check_size(Limits::UPLOAD.bytes)?;
        model.iter().try_for_each(|model| model.check_size(MAX_MODEL_BYTES))?;
        let shop = shop.map(adjust::shop_address).transpose()?;
        self.catalogs.stored(self.server).await?.check_room(&name, bytes)?;
        let job = async {
            let table = table.download().await?;
            let model = match model {
                Some(model) => Some(model.download().await?),
                None => None,
            };
            let import = self.import(name, table, model, shop);
            self.catalogs.imports.run(self.server, bytes, import).await
        };
        self.catalogs.downloads.run(self.server, bytes, job).await
    }

    async fn import(
        &self,
        name: String,
        table: Attachment,
        model: Option<Attachment>,
        shop: Option<String>,
    ) -> Result<Response, Failure> {
        let old = self.catalogs.stored(self.server).await?.catalogs.remove(&name);
        let mut files = NewFiles::new(self.server);
        let table = files.add(&table.name, table.bytes);
        let earlier = old.as_ref().map(|old| old.current.clone()).filter(|_| model.is_none());
        let kept_model = earlier.as_ref().is_some_and(|earlier| earlier.model.is_some());
        let version = match earlier {
            Some(earlier) => Version { table, ..earlier },
            None => {
                let model = model.map(|model| files.add(&model.name, model.bytes));
                Version { table, model, saved_model: None }
            }
        };
        let mut catalog = match &old {
            Some(old) => old.with_version(version),
            None => StoredCatalog::new(version),
        };
        catalog.adjustments.shop = shop.or(catalog.adjustments.shop);

        let note = kept_model.then(|| msg!("upload-kept-model"));
        let revision = match self.catalogs.revise(old, Draft { name, catalog, files }).await {
            Err(Failure::Refused(reason)) => {
                return Err(Text::list(Joint::Space, [reason].into_iter().chain(note)).into());
            }
            outcome => outcome?,
        };
        let mut card = self.install_or_ask(revision).await?;
        card.notes.extend(note);
        Ok(card.into())
    }
}

impl<F: Future<Output = Result<Vec<u8>, Failure>>> Upload<F> {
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

    async fn download(self) -> Result<Attachment, Failure> {
        Ok(Attachment { name: self.name, bytes: self.fetch.await? })
    }
}

fn valid_name(typed: &str) -> Result<String, Failure> {
    let name = Some(slug(typed)).filter(|n| (1..=MAX_NAME_CHARS).contains(&n.chars().count()));
    Ok(name.ok_or_else(|| msg!("refusal-name", limit = MAX_NAME_CHARS))?)
}
