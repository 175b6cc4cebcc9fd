//! How attributes, values, wishes and products are put to a shopper.

use itertools::Itertools;

pub use crate::language::text::{capitalized, count, counted};

use crate::catalog::{Answer, Attribute, AttributeId, Bounds, Catalog, Code, Kind, NONE_LISTED};
use crate::catalog::{Prefer, ProductId, Value, Wish};
use crate::language::Number;
use crate::language::{Unit, text};

/// The longest name in a list, in characters.
const NAME_WIDTH: usize = 60;

/// The most items in one list.
const LIST_LENGTH: usize = 8;

pub fn catalog_name(catalog: &Catalog) -> String {
    match short(&catalog.model().name) {
        name if name.is_empty() => "Shop".into(),
        name => name,
    }
}

/// "2,160 laptops". The model gives no singular.
pub fn products(catalog: &Catalog, number: usize) -> String {
    match (number, &catalog.model().noun) {
        (1, _) => "one product".into(),
        (_, Some(noun)) => format!("{} {}", count(number), short(noun)),
        (_, None) => format!("{} products", count(number)),
    }
}

/// Text from a catalog, fit for a list.
pub fn short(name: &str) -> String {
    text::clip(&text::clean(name), NAME_WIDTH).into()
}

pub fn quoted(phrase: &str) -> String {
    format!("“{}”", short(phrase))
}

/// "a, b and c", with `last` as the joining word.
pub fn list(items: impl IntoIterator<Item = String>, last: &str) -> String {
    match capped(items).as_slice() {
        [rest @ .., end] if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        items => items.concat(),
    }
}

/// "a · b · c".
pub fn dotted(items: impl IntoIterator<Item = String>) -> String {
    capped(items).join(" · ")
}

/// The first few items, and then how many more there are.
pub fn capped(items: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut items = items.into_iter().collect_vec();
    if items.len() > LIST_LENGTH + 2 {
        let more = items.len() - LIST_LENGTH;
        items.truncate(LIST_LENGTH);
        items.push(format!("{more} more"));
    }
    items
}

/// What the attribute is called within a sentence. Abbreviations keep their capitals.
pub fn label(attribute: &Attribute) -> String {
    let lowered = |word: &str| match word.chars().filter(|c| c.is_uppercase()).count() {
        ..2 => word.to_lowercase(),
        _ => word.to_owned(),
    };
    let from_name = || attribute.name().split([' ', '_']).map(lowered).join(" ");
    short(&attribute.model().label.clone().unwrap_or_else(from_name))
}

pub fn question(attribute: &Attribute) -> String {
    if let Some(question) = &attribute.model().question {
        return text::clip(&text::clean(question), 200).into();
    }
    let label = label(attribute);
    match (attribute.kind(), attribute.prefer()) {
        (_, Prefer::Less) if attribute.is_price() => "What is your budget?".into(),
        _ if attribute.is_price() => "About how much would you like to spend?".into(),
        (Kind::Number, Prefer::More) => format!("How much {label} do you need, at least?"),
        (Kind::Number, Prefer::Less) => format!("How much {label} is fine, at most?"),
        (Kind::Ordered, Prefer::More) => format!("Which {label} do you need, at least?"),
        (Kind::Ordered, Prefer::Less) => format!("Which {label} is fine, at most?"),
        (Kind::Number | Kind::Span, _) if label.ends_with('s') => format!("How many {label}?"),
        (Kind::Number | Kind::Span, _) => format!("What {label} would suit you?"),
        _ if is_yes_or_no(attribute) => format!("Would you like {label}?"),
        _ => format!("Which {label} would you like?"),
    }
}

pub fn name(name: &str) -> String {
    if name.is_empty() { NONE_LISTED.into() } else { short(name) }
}

pub fn value(attribute: &Attribute, code: Code) -> String {
    match attribute.value(code) {
        Value::Empty => name(""),
        Value::Number(number) => attribute.show(number),
        Value::Span(lo, hi) => range(attribute, lo, hi),
        Value::Name(value) => name(value),
        Value::Tags(tags) => text::clip(&tags.join(", "), NAME_WIDTH).into(),
    }
}

/// A product's value, such that it reads on its own: "memory: 16 GB".
pub fn feature(catalog: &Catalog, product: ProductId, id: AttributeId) -> String {
    let (attribute, code) = (&catalog.attributes()[id], catalog.code(product, id));
    match attribute.value(code) {
        Value::Empty if attribute.is_price() => "no price listed".into(),
        _ if attribute.is_price() && !speaks_for_itself(attribute) => {
            format!("price: {}", value(attribute, code))
        }
        _ => labelled(attribute, value(attribute, code)),
    }
}

/// "16 GB or more", "not Acer".
pub fn wish(attribute: &Attribute, wish: &Wish, is_must: bool) -> String {
    let names = |names: &[String]| list(names.iter().map(|value| name(value)), "or");
    match wish {
        Wish::Between(Bounds { lo: Some(lo), hi: Some(hi) }) => {
            let is_rough = lo == hi && attribute.kind() == Kind::Number && !is_must;
            format!("{}{}", if is_rough { "about " } else { "" }, range(attribute, *lo, *hi))
        }
        Wish::Between(Bounds { lo: Some(lo), .. }) => format!("{} or more", attribute.show(*lo)),
        Wish::Between(Bounds { hi: Some(hi), .. }) => format!("up to {}", attribute.show(*hi)),
        Wish::Grades(Bounds { lo: Some(lo), hi: Some(hi) }) if lo == hi => name(lo),
        Wish::Grades(Bounds { lo: Some(lo), hi: Some(hi) }) => {
            format!("{} to {}", name(lo), name(hi))
        }
        Wish::Grades(Bounds { lo: Some(lo), .. }) => format!("at least {}", name(lo)),
        Wish::Grades(Bounds { hi: Some(hi), .. }) => format!("at most {}", name(hi)),
        Wish::OneOf(wanted) => names(wanted),
        Wish::NoneOf(unwanted) => format!("not {}", names(unwanted)),
        Wish::Any | Wish::Between(_) | Wish::Grades(_) => "no preference".into(),
    }
}

/// An answer, such that it reads on its own: "up to €900", "brand: not Acer (must)".
pub fn answer(catalog: &Catalog, answer: &Answer) -> String {
    let Some(id) = catalog.attribute_id(&answer.attribute) else { return short(&answer.attribute) };
    let attribute = &catalog.attributes()[id];
    let is_must = attribute.is_must(&answer.wish, answer.must);
    match wish(attribute, &answer.wish, is_must) {
        wish if answer.wish == Wish::Any => format!("{}: {wish}", label(attribute)),
        wish if is_must && !attribute.model().must => {
            format!("{} (must)", labelled(attribute, wish))
        }
        wish => labelled(attribute, wish),
    }
}

/// "Aster Air 14 · €649".
pub fn product(catalog: &Catalog, product: ProductId) -> String {
    [short(&catalog.products().get(product).title())]
        .into_iter()
        .chain(price(catalog, product))
        .join(" · ")
}

/// The same without its options, where it stands for all of its variants.
pub fn family(catalog: &Catalog, product: ProductId) -> String {
    [short(catalog.products().get(product).name)]
        .into_iter()
        .chain(price(catalog, product))
        .join(" · ")
}

pub fn price(catalog: &Catalog, product: ProductId) -> Option<String> {
    let id = catalog.price()?;
    let Value::Number(amount) = catalog.value(product, id) else { return None };
    Some(catalog.attributes()[id].show(amount))
}

/// How `other` differs from `base` on an attribute: "€50 more", "memory: 8 GB".
pub fn difference(catalog: &Catalog, base: ProductId, other: ProductId, id: AttributeId) -> String {
    let attribute = &catalog.attributes()[id];
    match (catalog.value(base, id), catalog.value(other, id)) {
        (Value::Number(base), Value::Number(other)) if attribute.is_price() => {
            let more = if other > base { "more" } else { "less" };
            let costs = if speaks_for_itself(attribute) { "" } else { "costs " };
            format!("{costs}{} {more}", attribute.show(other.distance(base)))
        }
        _ => feature(catalog, other, id),
    }
}

/// A line that a shopper could type about these attributes.
pub fn example(catalog: &Catalog, ids: impl IntoIterator<Item = AttributeId>) -> String {
    let typical = |id: AttributeId| {
        let (attribute, counts) = (&catalog.attributes()[id], &catalog.grid().strip(id).counts);
        let filled =
            (0..attribute.code_count()).filter(|&code| attribute.value(code) != Value::Empty);
        let value = attribute.value(filled.max_by_key(|&code| counts[code as usize])?);
        Some(match value {
            Value::Number(amount) if attribute.is_price() => {
                format!("under {}", attribute.show(rounded(amount, Prefer::Less)))
            }
            Value::Number(amount) | Value::Span(_, amount) => match attribute.show(amount) {
                shown if speaks_for_itself(attribute) => shown,
                shown => format!("{} {shown}", label(attribute)),
            },
            Value::Name(_) if is_yes_or_no(attribute) => format!("with {}", label(attribute)),
            Value::Name(value) => name(value),
            Value::Tags(tags) => name(tags.first()?),
            Value::Empty => return None,
        })
    };
    ids.into_iter().filter_map(typical).join(", ")
}

pub fn examples(catalog: &Catalog) -> String {
    example(catalog, 0..catalog.attributes().len().min(3))
}

pub fn typing_help(catalog: &Catalog) -> String {
    let examples = examples(catalog);
    format!(
        "Choose an answer, or type one or several wishes, such as “{examples}”. Add “must” to make one a hard \
         limit. You can also type “why”, “why not” and a product, “back”, “change”, “that's all” or “start over”."
    )
}

/// To two significant digits, on the side that still lets `amount` in.
pub fn rounded(amount: Number, prefer: Prefer) -> Number {
    let millionths = i128::from(amount.millionths());
    let step =
        10i128.pow(millionths.unsigned_abs().checked_ilog10().unwrap_or(0).saturating_sub(1));
    let nudge = match prefer {
        Prefer::More => 0,
        Prefer::Near => step / 2,
        Prefer::Less => step - 1,
    };
    Number::from_millionths((millionths + nudge).div_euclid(step) * step).unwrap_or(amount)
}

fn range(attribute: &Attribute, lo: Number, hi: Number) -> String {
    match attribute.show(hi) {
        shown if lo == hi => shown,
        // "2 to 6 players", where the ends are shown alike.
        shown
            if attribute.show(lo).strip_prefix(&lo.to_string())
                == shown.strip_prefix(&hi.to_string())
                && shown.starts_with(&hi.to_string()) =>
        {
            format!("{lo} to {shown}")
        }
        shown => format!("{} to {shown}", attribute.show(lo)),
    }
}

fn labelled(attribute: &Attribute, text: String) -> String {
    if speaks_for_itself(attribute) { text } else { format!("{}: {text}", label(attribute)) }
}

/// Whether an amount needs no label: "€649", "5 players".
fn speaks_for_itself(attribute: &Attribute) -> bool {
    let is_money = attribute.unit().is_some_and(Unit::is_money);
    is_money
        || attribute
            .model()
            .unit
            .as_ref()
            .is_some_and(|unit| label(attribute).ends_with(unit.as_str()) && unit.len() > 2)
}

fn is_yes_or_no(attribute: &Attribute) -> bool {
    attribute.names().len() <= 3 && attribute.name_index("yes").is_some()
}
