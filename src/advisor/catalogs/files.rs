//! The contents of a catalog's files, on their way from the store or into it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::stored::StoredFile;
use crate::advisor::{Failure, ServerId, now};
use crate::language::text;
use crate::msg;
use crate::store::{Store, StoreError};

/// Contents by the file's id.
pub struct Files {
    pub server: ServerId,
    /// Stored only once their catalog has been seen to work.
    new: BTreeMap<String, Vec<u8>>,
    loaded: BTreeMap<String, Vec<u8>>,
}

impl Files {
    pub fn new(server: ServerId) -> Self {
        Self { server, new: BTreeMap::new(), loaded: BTreeMap::new() }
    }

    pub fn add(&mut self, name: &str, contents: Vec<u8>) -> StoredFile {
        let id = format!("{}-{}-{:08x}", self.server.0, now().0, fastrand::u32(..));
        let file = StoredFile { id, name: text::clean(name).into(), bytes: contents.len() };
        self.new.insert(file.id.clone(), contents);
        file
    }

    pub fn add_json(&mut self, name: &str, value: &impl Serialize) -> Result<StoredFile, Failure> {
        let json =
            serde_json::to_vec(value).map_err(|error| Failure::Internal(error.to_string()))?;
        Ok(self.add(name, json))
    }

    pub fn is_new(&self, file: &StoredFile) -> bool {
        self.new.contains_key(&file.id)
    }

    pub async fn load(&mut self, store: &dyn Store, file: &StoredFile) -> Result<(), Failure> {
        if !self.is_new(file) {
            self.loaded.insert(file.id.clone(), read(store, file).await?);
        }
        Ok(())
    }

    pub fn unload(&mut self) {
        self.loaded.clear();
    }

    /// Empty unless the file was added or loaded.
    pub fn get(&self, file: &StoredFile) -> &[u8] {
        self.new.get(&file.id).or(self.loaded.get(&file.id)).map_or(&[], Vec::as_slice)
    }

    pub fn json<T: DeserializeOwned>(&self, file: &StoredFile) -> Result<T, Failure> {
        serde_json::from_slice(self.get(file))
            .map_err(|error| Failure::Unreadable(format!("the file {}: {error}", file.id)))
    }

    pub async fn save(self, store: &dyn Store) -> Result<(), Failure> {
        for (id, contents) in self.new {
            store.put_file(&id, contents).await?;
        }
        Ok(())
    }
}

pub async fn read(store: &dyn Store, file: &StoredFile) -> Result<Vec<u8>, Failure> {
    match store.get_file(&file.id).await {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) | Err(StoreError::DamagedFile(_)) => {
            tracing::error!("the stored file {} is missing or altered", file.id);
            Err(msg!("refusal-file-damaged").into())
        }
        Err(error) => Err(error.into()),
    }
}
