//! What a shop makes of typed words.

use super::Shop;
use crate::catalog::{Answer, AttributeId, ProductId};
use crate::language::text;
use crate::typed::{Need, Utterance, WordWish};

/// Where a product has the words of a wish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Description,
    Values,
    Name,
}

impl Shop {
    pub fn read(&self, line: &str, asking: Option<AttributeId>, _language: &str) -> Utterance {
        self.lexicon().read(&self.catalog, line, asking)
    }

    pub fn needs(&self) -> &[Need] {
        &[]
    }

    pub fn matches(&self, word: &WordWish) -> Vec<(ProductId, Strength)> {
        self.catalog.products().search(&word.phrase).map(|id| (id, Strength::Name)).collect()
    }

    /// If `line` answers an open doubt: the one reading that it names, or none of them.
    pub fn choose(
        &self,
        line: &str,
        readings: &[Answer],
        _language: &str,
    ) -> Option<Option<usize>> {
        let line = text::fold(line.trim());
        if ["no", "none", "neither", "none of these", "any", "skip"].contains(&line.as_str()) {
            return Some(None);
        }
        readings.iter().position(|answer| text::fold(&answer.attribute) == line).map(Some)
    }
}
