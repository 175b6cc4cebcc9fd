//! Price lists that save room, brought to one full row for each product.

use itertools::Itertools;

use crate::import::cells::{NumberReader, quantity};
use crate::import::draft::Draft;
use crate::import::field::{BLANK, Field};
use crate::import::header::Header;
use crate::import::limits::Meter;
use crate::import::{ImportError, Table};
use crate::language::ladder::Ladder;
use crate::language::words::headers;
use crate::language::{Topic, Unit};

/// People lay out no longer lists than this.
const MAX_ROWS: usize = 20_000;

/// A product in each row of some columns.
struct Block<'a> {
    fields: Vec<&'a Field>,
    /// A row has no product where this is blank.
    needed: &'a Field,
    size: Option<String>,
}

pub fn unfold(mut table: Table, meter: &Meter) -> Result<Table, ImportError> {
    if table.len() > MAX_ROWS {
        return Ok(table);
    }
    for layout in [side_by_side, by_size] {
        if let Some((names, blocks)) = layout(&table) {
            table = stacked(&table, &names, &blocks, meter)?;
        }
    }
    fill_down(&mut table.fields);
    Ok(table)
}

/// "Name, Price, Name, Price"
fn side_by_side(table: &Table) -> Option<(Vec<String>, Vec<Block<'_>>)> {
    let fields = table.fields.iter().filter(|field| field.id_count() > 1).collect_vec();
    let repeats = |copy: &Field, field: &Field| {
        copy.name.strip_prefix(&field.name).is_some_and(|rest| rest.starts_with(" ("))
    };
    let width = fields.iter().position(|field| repeats(field, fields[0]))?;
    let (first, others) = fields.split_at(width);
    let is_priced = first.iter().any(|field| Header::new(&field.name).names_money());
    let is_repeated = others.len().is_multiple_of(width)
        && others.iter().zip(first.iter().cycle()).all(|(copy, field)| repeats(copy, field));
    let blocks = fields.chunks(width).map(|fields| Block {
        fields: fields.to_vec(),
        needed: fields[0],
        size: None,
    });
    let names = first.iter().map(|field| field.name.clone());
    (width > 1 && is_priced && is_repeated).then(|| (names.collect(), blocks.collect()))
}

/// "Name, Small, Large" or "Name, Price 250 g, Price 1 kg"
fn by_size(table: &Table) -> Option<(Vec<String>, Vec<Block<'_>>)> {
    let (prices, others): (Vec<_>, Vec<_>) =
        table.fields.iter().partition(|field| size_in(&field.name).is_some());
    let is_priced = others.iter().any(|field| Header::new(&field.name).names_money());
    if prices.len() < 2 || is_priced || !go_by_size(table, &prices) {
        return None;
    }
    let currency = prices[0].name.split(['(', ')', ' ']).find_map(money);
    let price = currency.map_or("Price".into(), |unit| format!("Price ({})", unit.symbol));
    let names = others.iter().map(|field| field.name.clone()).chain([price, "Size".into()]);
    let blocks = prices.iter().map(|&price| Block {
        fields: others.iter().copied().chain([price]).collect(),
        needed: price,
        size: size_in(&price.name),
    });
    Some((names.collect(), blocks.collect()))
}

/// The size that a header names, with nothing else but a word for the price.
fn size_in(name: &str) -> Option<String> {
    let is_price = |word: &&str| Topic::known(Topic::PRICE).headers.has(word);
    let words = name.split([' ', '_', '(', ')', '-']).filter(|word| !word.is_empty());
    let size = words.filter(|word| !is_price(word) && money(word).is_none()).join(" ");
    let measure = quantity(&size).and_then(|amount| Unit::named(amount.unit?));
    let is_step = |ladder: &Ladder| ladder.id == Topic::SIZE && ladder.step(&size).is_some();
    let is_size = measure.is_some_and(|unit| !unit.is_money())
        || headers().portions.has(&size)
        || Ladder::all().iter().any(is_step);
    is_size.then_some(size)
}

fn money(word: &str) -> Option<&'static Unit> {
    Unit::named(word).filter(|unit| unit.is_money())
}

/// Prices rise or fall with the size, as counts of stock do not.
fn go_by_size(table: &Table, fields: &[&Field]) -> bool {
    let readers = fields.iter().map(|field| NumberReader::new(table, field, None)).collect_vec();
    let steps = (0..table.len()).flat_map(|row| {
        let cells = fields.iter().zip(&readers);
        let numbers = cells.filter_map(move |(field, reader)| reader.number(field.cell(row)));
        numbers.tuple_windows().map(|(one, next)| one.cmp(&next))
    });
    let steps = steps.counts();
    let commonest = steps.iter().filter(|(step, _)| step.is_ne()).map(|(_, &count)| count).max();
    commonest.is_some_and(|count| 10 * count >= 9 * steps.values().sum::<usize>())
}

fn stacked(
    table: &Table,
    names: &[String],
    blocks: &[Block<'_>],
    meter: &Meter,
) -> Result<Table, ImportError> {
    let mut draft = Draft::new(table.report.clone(), meter.clone());
    names.iter().try_for_each(|name| draft.add_field(name).map(drop))?;
    let rows = table.row_numbers.iter().enumerate();
    for ((row, &number), block) in rows.cartesian_product(blocks) {
        // What has no price in any size is still listed.
        let is_blank = |block: &Block<'_>| block.needed.ids[row] == BLANK;
        let is_unpriced = std::ptr::eq(block, &blocks[0]) && blocks.iter().all(is_blank);
        if !is_blank(block) || is_unpriced {
            draft.start_row(number)?;
            let cells = block.fields.iter().map(|field| field.cell(row));
            let size = block.size.as_deref().filter(|_| !is_unpriced);
            cells.chain(size).enumerate().try_for_each(|(at, cell)| draft.set(at, cell))?;
        }
    }
    draft.finish()
}

/// A category that is written once holds until the next, and so does a name above its sizes.
fn fill_down(fields: &mut [Field]) {
    let is_about = |field: &Field, id| Header::new(&field.name).is_about(Topic::known(id));
    let full = || fields.iter().filter(|field| !field.ids.contains(&BLANK));
    let has_sizes = full().any(|field| is_about(field, Topic::SIZE))
        && full().any(|field| Header::new(&field.name).names_money());
    for field in fields.iter_mut().take(3) {
        let filled = field.ids.iter().filter(|&&id| id != BLANK).count();
        let is_name = || {
            let header = Header::new(&field.name);
            has_sizes && (header.is(&headers().name) || header.is_filler())
        };
        if field.ids[0] != BLANK
            && filled > 1
            && filled == field.texts().len()
            && 3 * filled <= 2 * field.ids.len()
            && (is_about(field, Topic::TYPE) && 3 * filled <= field.ids.len() || is_name())
        {
            let mut above = BLANK;
            for id in &mut field.ids {
                above = if *id == BLANK { above } else { *id };
                *id = above;
            }
        }
    }
}
