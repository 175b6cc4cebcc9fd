//! Reading a server's catalog from its files, of which some may not be stored yet.

use std::sync::Arc;

use itertools::{Either, Itertools};

use super::files::Files;
use super::loaded::{self, LoadedCatalog};
use super::marks::{self, Mark};
use super::stored::StoredCatalog;
use super::{adjustments, name};
use crate::advisor::clock::today;
use crate::advisor::{Failure, ServerId};
use crate::catalog::{AttributeModel, Catalog, Fingerprint, Model};
use crate::import::{self, Edit, Limits, Outline, Reason, SavedModel, Table, Update};
use crate::language::Text;
use crate::msg;
use crate::store::Store;

/// A catalog as it would be stored.
pub struct Draft {
    pub name: String,
    pub catalog: StoredCatalog,
    pub files: Files,
    /// Prices and stock to merge in.
    pub update: Option<Update>,
    /// The SKUs of that update which the catalog turned out to lack.
    pub unknown_skus: Vec<String>,
}

impl Draft {
    pub fn new(name: &str, catalog: StoredCatalog, files: Files) -> Self {
        Self { name: name.into(), catalog, files, update: None, unknown_skus: Vec::new() }
    }

    /// A draft whose files are all in the store.
    pub fn of_stored(server: ServerId, name: &str, catalog: StoredCatalog) -> Self {
        Self::new(name, catalog, Files::new(server))
    }

    /// Reads the catalog, and completes the draft with what that has settled. `before` is the
    /// catalog that this one replaces.
    pub async fn read(
        mut self,
        store: &dyn Store,
        before: Option<Arc<LoadedCatalog>>,
    ) -> Result<(Self, LoadedCatalog), Failure> {
        let version = &self.catalog.current;
        let model = version.saved_model.as_ref().or(version.model.as_ref());
        for file in [&version.table].into_iter().chain(model).chain(&version.update) {
            self.files.load(store, file).await?;
        }
        loaded::read(move || {
            let catalog = self.build(before.as_ref().map(|before| &before.shop.catalog))?;
            Ok((self, catalog))
        })
        .await?
    }

    fn build(&mut self, before: Option<&Catalog>) -> Result<LoadedCatalog, Failure> {
        let (file, sheets) = (&self.catalog.current.table, self.sheets()?);
        let bytes = self.files.get(file);
        // What a server has stored must open, however many words it has.
        let words = if self.files.is_new(file) { Limits::UPLOAD } else { Limits::DISK }.words;
        let limits = Limits { words, ..Limits::UPLOAD };
        let mut table = Table::read_sheets(bytes, &file.name, limits, today(), &sheets)?;
        let mut saved = self.fitted_model(&table, before)?;
        let mut idle_edits =
            import::apply_edits(&table, &mut saved, &self.catalog.adjustments.edits);
        import::keep_names(&table, &mut saved, &self.catalog.adjustments.undone);
        saved.attributes_mut().for_each(|attribute| self.catalog.adjustments.keep_unit(attribute));
        let SavedModel { mut model, skipped, .. } = saved;

        let adjustments = &self.catalog.adjustments;
        if model.name.is_empty() {
            model.name = name::title(&self.name);
        }
        model.data.clone_from(&self.catalog.current.table.name);
        model.shop = adjustments.shop.clone().or(model.shop);
        let on =
            std::mem::take(&mut model.attributes).into_iter().map(|attribute| (attribute, true));
        let off = skipped.iter().filter_map(|skipped| Some((skipped.attribute.clone()?, false)));
        let columns = on.chain(off).map(|(attribute, is_on)| adjustments.apply(attribute, is_on));
        let (on, switched_off): (Vec<_>, _) =
            columns.partition_map(|(attribute, is_on)| match is_on {
                true => Either::Left(attribute),
                false if model.relies_on(&attribute) => {
                    Either::Left(AttributeModel { asked: false, ..attribute })
                }
                false => Either::Right(attribute),
            });
        let skipped = skipped.into_iter().filter(|s| on.iter().all(|a| a.column != s.column));
        // An export has room for columns that the owner's file never had.
        let skipped = skipped.filter(|s| s.reason != Reason::Empty);
        let skipped = skipped.map(|s| (s.column, s.reason.text())).collect();
        model.attributes = on;

        self.apply_updates(&mut table, &model)?;
        self.files.unload();
        let marks = &mut self.catalog.adjustments.sold_out;
        if let Some(before) = before.filter(|_| !marks.is_empty()) {
            *marks = follow_marks(marks, before, &table, &model)?;
        }
        let outline = Outline::of(&table, &model);
        let sold_out = marks.iter().map(|mark| mark.identity).collect_vec();
        let imported = import::rebuild(&table, model, &sold_out, before)?;
        drop(table);
        idle_edits.extend(idle_boosts(&self.catalog.adjustments.edits, &imported.catalog));
        let mut catalog = LoadedCatalog {
            switched_off,
            skipped,
            outline,
            idle_edits,
            ..LoadedCatalog::new(imported)
        };
        catalog.shop.storefront = self.catalog.adjustments.storefront();
        Ok(catalog)
    }

    /// The sheets that an admin chose, or else those that the model file names.
    fn sheets(&self) -> Result<Vec<String>, Failure> {
        let StoredCatalog { current: version, adjustments, .. } = &self.catalog;
        Ok(match (adjustments.sheets(), &version.model, &version.saved_model) {
            (Some(sheets), ..) => sheets.to_vec(),
            (None, None, _) => Vec::new(),
            (None, Some(_), Some(saved)) => self.files.json::<SavedModel>(saved)?.model.sheets,
            (None, Some(file), None) => import::parse_model(self.files.get(file))?.sheets,
        })
    }

    /// The saved model as it fits the table. It is saved anew with each new table.
    fn fitted_model(
        &mut self,
        table: &Table,
        before: Option<&Catalog>,
    ) -> Result<SavedModel, Failure> {
        let StoredCatalog { current: version, adjustments, .. } = &mut self.catalog;
        let is_new_table = self.files.is_new(&version.table);
        let mut given_unit = Vec::new();
        let fitted = match (&version.saved_model, &version.model) {
            (Some(file), _) => {
                let mut saved: SavedModel = self.files.json(file)?;
                // Stored wishes are in the unit that an admin gave, whatever this table says.
                for attribute in saved.attributes_mut() {
                    if adjustments.give_unit(attribute) {
                        given_unit.push(attribute.column.clone());
                    }
                }
                import::fit(table, &saved)?
            }
            (None, Some(file)) => {
                SavedModel::written(table, import::parse_model(self.files.get(file))?)?
            }
            (None, None) => inferred(table, before)?,
        };
        if is_new_table || version.saved_model.is_none() {
            // Without the admin's units, which could otherwise never be undone.
            let mut saved = fitted.clone();
            for attribute in saved.attributes_mut().filter(|own| given_unit.contains(&own.column)) {
                (attribute.unit, attribute.source_unit) = (None, None);
            }
            version.saved_model = Some(self.files.add_json("model.json", &saved)?);
        }
        Ok(fitted)
    }

    fn apply_updates(&mut self, table: &mut Table, model: &Model) -> Result<(), Failure> {
        let file = &mut self.catalog.current.update;
        let mut update: Option<Update> = file.as_ref().map(|f| self.files.json(f)).transpose()?;
        if let Some(later) = self.update.take() {
            let merged = update.unwrap_or_default().merge(&later, table, model);
            if merged.known == 0 {
                return Err(msg!("refusal-no-sku-known").into());
            }
            *file = Some(self.files.add_json("update.json", &merged.update)?);
            (update, self.unknown_skus) = (Some(merged.update), merged.unknown);
        }
        update.inspect(|update| update.apply(table, model));
        Ok(())
    }
}

/// Stored wishes hold bare amounts, so an attribute that the catalog had `before` keeps its unit.
fn inferred(table: &Table, before: Option<&Catalog>) -> Result<SavedModel, Failure> {
    let mut saved = SavedModel::inferred(table, "")?;
    for old in before.iter().flat_map(|before| &before.model().attributes) {
        let new = saved.attributes_mut().find(|new| new.column == old.column);
        if let Some((new, unit)) = new.zip(old.unit.as_ref()) {
            adjustments::convert(new, unit);
        }
    }
    Ok(saved)
}

/// The boosts of products that are not on sale under that name.
fn idle_boosts(edits: &[Edit], catalog: &Catalog) -> impl Iterator<Item = (Edit, Text)> {
    let is_absent =
        |name: &str| catalog.products().in_family(Fingerprint::of(name)).next().is_none();
    let idle =
        edits.iter().filter(move |edit| matches!(edit, Edit::Boost(name) if is_absent(name)));
    idle.map(|edit| (edit.clone(), msg!("edit-no-product")))
}

/// Keeps marks to their products, also where other columns name them now.
fn follow_marks(
    marks: &[Mark],
    before: &Catalog,
    table: &Table,
    model: &Model,
) -> Result<Vec<Mark>, Failure> {
    let build = |model| import::build(table, model, &[]).map(|imported| imported.catalog);
    let (all, Model { title, options, .. }) = (build(model.clone())?, before.model());
    let as_before = Model { title: title.clone(), options: options.clone(), ..model.clone() };
    Ok(match (*title != model.title).then(|| build(as_before).ok()).flatten() {
        Some(old) => {
            let marks = marks::follow(marks, before.products(), old.products());
            marks::retitle(&marks, old.products(), all.products())
        }
        None => marks::follow(marks, before.products(), all.products()),
    })
}
