//! `surepick inspect`: what was read from a catalog, and how it was understood.

use std::io::Write;

use comfy_table::{ContentArrangement, Table, presets};
use itertools::Itertools;
use serde_json::json;

use crate::catalog::{AttributeId, Best, Catalog, Kind, Model, Prefer, Scale};
use crate::import::{Examined, Imported, Skipped};
use crate::language::{Number, text};

/// The width of a table when the output is not a terminal.
const PIPE_WIDTH: u16 = 120;

/// How many of an attribute's names the JSON lists.
const MAX_VALUES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// For people.
    Table,
    /// For scripts.
    Json,
    /// A model file that gives the same catalog.
    Model,
}

pub fn run(catalog: &str, format: Format, out: &mut impl Write) -> anyhow::Result<()> {
    let Examined { imported, skipped, data } = super::catalog::examine(catalog)?;
    match format {
        Format::Table => write_summary(&imported, &skipped, out)?,
        Format::Json => writeln!(out, "{:#}", to_json(&imported, &skipped))?,
        Format::Model => {
            let model = Model { data, ..imported.catalog.model().clone() };
            write!(out, "{}", toml::to_string(&model)?)?;
        }
    }
    Ok(())
}

fn write_summary(
    imported: &Imported,
    skipped: &[Skipped],
    out: &mut impl Write,
) -> std::io::Result<()> {
    let Imported { catalog, report, .. } = imported;
    writeln!(out, "{}", text::clean(&catalog.model().name))?;
    writeln!(out, "{}\n", report.lines().join("\n"))?;
    for (role, columns) in roles(catalog.model()) {
        writeln!(out, "{role:<10} {}", text::clean(&columns))?;
    }
    if !catalog.model().goods.is_empty() {
        writeln!(out, "{:<10} {}", "Goods", catalog.model().goods.join(", "))?;
    }
    writeln!(out, "{:<10} {}", "Merit", text::clean(&merit(catalog)))?;
    writeln!(out, "{:<10} {}\n", "Example", catalog.products().get(0).title())?;

    let mut table = Table::new();
    table
        .load_style(presets::UTF8_HORIZONTAL_ONLY)
        .set_content_arrangement(ContentArrangement::Dynamic);
    table.set_width(table.width().unwrap_or(PIPE_WIDTH));
    table.set_header(["Column", "Kind", "Weight", "Values", "Empty", "Question"]);
    for (id, attribute) in catalog.attributes().iter().enumerate() {
        let model = attribute.model();
        let cells = [
            model.column.clone(),
            kind(catalog, id),
            model.weight.to_string(),
            values(catalog, id),
            catalog.count_empty(id).to_string(),
            attribute.question().in_english(),
        ];
        table.add_row(cells.map(|cell| text::clean(&cell).into_owned()));
    }
    writeln!(out, "{}", table.trim_fmt())?;

    if !skipped.is_empty() {
        writeln!(out, "\nSkipped")?;
    }
    for reason in skipped.iter().map(|column| column.reason.to_string()).unique() {
        let columns = skipped.iter().filter(|column| column.reason.to_string() == reason);
        writeln!(out, "  {reason}: {}", columns.map(|column| &column.column).join(", "))?;
    }
    Ok(())
}

fn roles(model: &Model) -> impl Iterator<Item = (&'static str, String)> {
    let ties = model.tie_break.as_ref().map(|rule| {
        let best = match rule.best {
            Best::Lowest => "lowest",
            Best::Highest => "highest",
            Best::Typical => "most typical",
        };
        format!("{best} {}", rule.column)
    });
    let roles = [
        ("Title", Some(model.title.names().join(" + "))),
        ("Options", Some(model.options.names().join(" + "))),
        ("Text", Some(model.description.names().join(" + "))),
        ("Id", model.id.clone()),
        ("Link", model.url.clone()),
        ("Picture", model.image.clone()),
        ("Cart", model.cart.clone()),
        ("Available", model.available.clone()),
        ("Price", model.price.clone()),
        ("Was", model.former_price.clone()),
        ("Ties go to", ties),
    ];
    roles.into_iter().filter_map(|(role, columns)| Some((role, columns.filter(|c| !c.is_empty())?)))
}

/// What merit is made of, with each signal's share.
fn merit(catalog: &Catalog) -> String {
    let Some(merit) = catalog.merit() else {
        return "none: nothing tells how good a product is".into();
    };
    let name = |id: AttributeId| catalog.attributes()[id].name();
    let parts = merit.signals.iter().map(|signal| {
        let count = signal.count.map(|id| format!(" by {}", name(id))).unwrap_or_default();
        let side = if signal.less_is_better { "less" } else { "more" };
        format!("{}{count} ({side}, {}%)", name(signal.attribute), merit.percent(signal.weight))
    });
    let rate = format!("the going rate ({}%)", merit.percent(merit.going_rate));
    parts.chain((merit.going_rate > 0).then_some(rate)).join(", ")
}

fn kind(catalog: &Catalog, id: AttributeId) -> String {
    let model = catalog.attributes()[id].model();
    let kind = format!("{:?}", model.kind).to_lowercase();
    let traits = [
        (true, kind.as_str()),
        (model.prefer == Prefer::Less, "less"),
        (model.prefer == Prefer::More, "more"),
        (model.scale == Scale::Log, "log"),
        (!model.asked, "typed only"),
        (model.must, "must"),
    ];
    traits.into_iter().filter_map(|(applies, word)| applies.then_some(word)).join(", ")
}

fn values(catalog: &Catalog, id: AttributeId) -> String {
    let attribute = &catalog.attributes()[id];
    if let Some((min, max)) = attribute.range() {
        return format!("{} to {}", attribute.show(min), attribute.show(max));
    }
    let names = attribute.names().iter().filter(|name| !name.is_empty()).collect_vec();
    match (attribute.kind(), &names[..]) {
        (Kind::Ordered | Kind::Cycle, [first, .., last]) => format!("{first} to {last}"),
        _ => format!("{}: {}", names.len(), text::clip(&names.iter().take(9).join(", "), 28)),
    }
}

fn to_json(imported: &Imported, skipped: &[Skipped]) -> serde_json::Value {
    let Imported { catalog, report, .. } = imported;
    let number = |number: Number| match number.is_whole() {
        true => json!(number.millionths() / Number::SCALE),
        false => json!(number.to_f64()),
    };
    let attributes = catalog.attributes().iter().enumerate().map(|(id, attribute)| {
        let (model, range) = (attribute.model(), attribute.range());
        json!({
            "column": model.column,
            "kind": model.kind,
            "prefer": model.prefer,
            "must": model.must,
            "weight": model.weight,
            "scale": model.scale,
            "unit": model.unit,
            "topic": attribute.topic().map(|topic| &topic.id),
            "asked": model.asked,
            "label": attribute.label().in_english(),
            "question": attribute.question().in_english(),
            "missing": catalog.count_empty(id),
            "values": attribute.names().iter().filter(|name| !name.is_empty()).take(MAX_VALUES).collect_vec(),
            "min": range.map(|(min, _)| number(min)),
            "max": range.map(|(_, max)| number(max)),
        })
    });
    let skipped =
        skipped.iter().map(|s| json!({"column": s.column, "reason": s.reason.to_string()}));
    let model = catalog.model();
    json!({
        "name": model.name,
        "products": catalog.products().len(),
        "title": model.title.names(),
        "options": model.options.names(),
        "description": model.description.names(),
        "example": catalog.products().get(0).title(),
        "goods": model.goods,
        "id": model.id,
        "url": model.url,
        "image": model.image,
        "available": model.available,
        "price": model.price,
        "former_price": model.former_price,
        "cart": model.cart,
        "attributes": attributes.collect_vec(),
        "merit": model.merit,
        "skipped": skipped.collect_vec(),
        "notes": report.lines(),
    })
}
