//! Decides what to ask about, among the columns that a saved model does not ask about yet.

use foldhash::HashSet;

use super::attribute::sources;
use crate::catalog::AttributeModel;
use crate::import::Table;
use crate::import::infer::{Inference, MAX_ASKED, MAX_KEPT, Reason, Skipped};
use crate::language::Topic;

pub struct Selection<'a> {
    pub table: &'a Table,
    pub asked: Vec<AttributeModel>,
    /// Known attributes that are neither asked nor among `skipped` yet.
    pub spare: Vec<AttributeModel>,
    pub skipped: Vec<Skipped>,
    /// Every name that an attribute has had.
    pub names: HashSet<String>,
    /// The headers that known attributes and roles read.
    pub used: HashSet<&'a String>,
}

impl Selection<'_> {
    /// Asks about what inference would ask about, while there is room, and skips the rest.
    pub fn extend(&mut self, fresh: &Inference) {
        for proposed in &fresh.model.attributes {
            let Some(attribute) = self.attribute_for(proposed) else { continue };
            if proposed.is_price() && !attribute.is_price() {
                self.skip(attribute, Reason::AnotherPrice);
            } else if attribute.is_price() || self.asked.len() < MAX_KEPT {
                let has_room = self.asked.iter().filter(|a| a.asked).count() < MAX_ASKED
                    || attribute.is_price();
                self.asked.push(AttributeModel { asked: attribute.asked && has_room, ..attribute });
            } else {
                self.skip(attribute, Reason::LessUseful);
            }
        }
        for skipped in &fresh.skipped {
            match skipped.attribute.as_ref().map(|proposed| self.attribute_for(proposed)) {
                Some(Some(attribute)) => self.skip(attribute, skipped.reason.clone()),
                None if !self.used.contains(&skipped.column) => self.skipped.push(skipped.clone()),
                _ => {}
            }
        }
        for attribute in std::mem::take(&mut self.spare) {
            self.skip(attribute, Reason::LessUseful);
        }
    }

    /// The spare attribute that reads the proposed one's column, or a new one if none reads it.
    fn attribute_for(&mut self, proposed: &AttributeModel) -> Option<AttributeModel> {
        let header = |attribute| Some(&self.table.field(sources(attribute).next()?)?.name);
        let wanted = header(proposed)?;
        match self.spare.iter().position(|spare| header(spare) == Some(wanted)) {
            Some(at) => Some(self.spare.remove(at)),
            None => (!self.used.contains(wanted)).then(|| self.introduce(proposed.clone())),
        }
    }

    /// A new attribute takes no name that another has had, or it would inherit that one's wishes.
    fn introduce(&mut self, mut attribute: AttributeModel) -> AttributeModel {
        let own = attribute.column.clone();
        let mut copy = 1;
        while !self.names.insert(attribute.column.clone()) {
            copy += 1;
            attribute.column = format!("{own} ({copy})");
            attribute.source = Some(own.clone());
        }
        if attribute.is_price() && self.asked.iter().any(AttributeModel::is_price) {
            (attribute.topic, attribute.must) = (Some(Topic::OTHER.into()), false);
        }
        if copy > 1 && attribute.topic().is_none() {
            attribute.label.get_or_insert(own.to_lowercase());
        }
        attribute
    }

    fn skip(&mut self, attribute: AttributeModel, reason: Reason) {
        let column = attribute.column.clone();
        self.skipped.push(Skipped { column, reason, attribute: Some(attribute) });
    }
}
