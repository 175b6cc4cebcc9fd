//! A catalog, ready to be talked about.

use std::sync::OnceLock;

use crate::catalog::Catalog;
use crate::typed::Lexicon;

#[derive(Debug)]
pub struct Shop {
    pub catalog: Catalog,
    lexicon: OnceLock<Lexicon>,
}

impl Shop {
    pub fn new(catalog: Catalog) -> Self {
        Self { catalog, lexicon: OnceLock::new() }
    }

    /// Builds now every index that would otherwise be built on first use.
    pub fn prepared(self) -> Self {
        self.lexicon();
        self
    }

    /// Roughly how much memory it holds once it is [prepared](Self::prepared).
    pub fn bytes(&self) -> usize {
        self.catalog.bytes()
    }

    pub(super) fn lexicon(&self) -> &Lexicon {
        self.lexicon.get_or_init(|| Lexicon::new(&self.catalog))
    }
}
