//! Reading a server's catalog from its files, of which some may not be stored yet.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::{Either, Itertools};

use super::loaded::{self, LoadedCatalog};
use super::stored::{StoredCatalog, StoredFile};
use super::{marks, name};
use crate::advisor::{Failure, ServerId, now};
use crate::catalog::Catalog;
use crate::import::{self, Limits, Table};
use crate::language::text;
use crate::msg;
use crate::store::{Store, StoreError};

/// A catalog as it would be stored.
pub struct Draft {
    pub name: String,
    pub catalog: StoredCatalog,
    pub files: NewFiles,
}

/// Files that have an id, and are stored only once their catalog has been seen to work.
pub struct NewFiles {
    pub server: ServerId,
    contents: Contents,
}

/// The contents of files, by id.
type Contents = BTreeMap<String, Vec<u8>>;

impl NewFiles {
    pub fn new(server: ServerId) -> Self {
        Self { server, contents: BTreeMap::new() }
    }

    pub fn add(&mut self, name: &str, contents: Vec<u8>) -> StoredFile {
        let id = format!("{}-{}-{:08x}", self.server.0, now().0, fastrand::u32(..));
        let file = StoredFile { id, name: text::clean(name).into(), bytes: contents.len() };
        self.contents.insert(file.id.clone(), contents);
        file
    }

    pub async fn save(self, store: &dyn Store) -> Result<(), Failure> {
        for (id, contents) in self.contents {
            store.put_file(&id, contents).await?;
        }
        Ok(())
    }
}

impl Draft {
    /// A draft whose files are all in the store.
    pub fn of_stored(server: ServerId, name: &str, catalog: StoredCatalog) -> Self {
        Self { name: name.into(), catalog, files: NewFiles::new(server) }
    }

    /// Reads the catalog, and completes the draft with what that has settled. `before` is the
    /// catalog whose table this one's replaces.
    pub async fn read(
        mut self,
        store: &dyn Store,
        before: Option<Arc<LoadedCatalog>>,
    ) -> Result<(Self, LoadedCatalog), Failure> {
        let mut stored = Contents::new();
        for file in self.catalog.current.files() {
            if !self.files.contents.contains_key(&file.id) {
                stored.insert(file.id.clone(), read_file(store, file).await?);
            }
        }
        loaded::read(move || {
            let catalog = self.build(stored, before.as_ref().map(|before| &before.shop.catalog))?;
            Ok((self, catalog))
        })
        .await?
    }

    fn build(
        &mut self,
        stored: Contents,
        before: Option<&Catalog>,
    ) -> Result<LoadedCatalog, Failure> {
        let StoredCatalog { current: version, adjustments, .. } = &mut self.catalog;
        let contents = |file: &StoredFile| {
            stored.get(&file.id).unwrap_or_else(|| &self.files.contents[&file.id]).as_slice()
        };
        let table = Table::read(contents(&version.table), &version.table.name, Limits::UPLOAD)?;
        let (mut model, skipped) = match &version.model {
            Some(file) => (import::parse_model(contents(file))?, Vec::new()),
            None => import::infer(&table, "").map(|inferred| (inferred.model, inferred.skipped))?,
        };
        drop(stored);
        if model.name.is_empty() {
            model.name = name::title(&self.name);
        }
        model.data.clone_from(&version.table.name);
        model.shop = adjustments.shop.clone().or(model.shop);

        let on = model.attributes.drain(..).map(|attribute| (attribute, true));
        let off = skipped.iter().filter_map(|skipped| Some((skipped.attribute.clone()?, false)));
        let columns = on.chain(off).map(|(attribute, is_on)| adjustments.apply(attribute, is_on));
        let (on, switched_off): (Vec<_>, _) = columns.partition_map(|(attribute, is_on)| {
            if is_on { Either::Left(attribute) } else { Either::Right(attribute) }
        });
        let skipped = skipped.into_iter().filter(|s| on.iter().all(|a| a.column != s.column));
        let skipped = skipped.map(|s| (s.column, s.reason.to_string().into())).collect();
        model.attributes = on;

        if let Some(before) = before.filter(|_| !adjustments.sold_out.is_empty()) {
            let all = import::build(&table, model.clone(), &[])?.catalog;
            adjustments.sold_out =
                marks::follow(&adjustments.sold_out, before.products(), all.products());
        }
        let sold_out = adjustments.sold_out.iter().map(|mark| mark.identity).collect_vec();
        let imported = import::build(&table, model, &sold_out)?;
        drop(table);
        Ok(LoadedCatalog { switched_off, skipped, ..LoadedCatalog::new(imported) })
    }
}

pub async fn read_file(store: &dyn Store, file: &StoredFile) -> Result<Vec<u8>, Failure> {
    match store.get_file(&file.id).await {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) | Err(StoreError::DamagedFile(_)) => {
            tracing::error!("the stored file {} is missing or altered", file.id);
            Err(msg!("refusal-file-damaged").into())
        }
        Err(error) => Err(error.into()),
    }
}
