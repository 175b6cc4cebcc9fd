//! The year in a date of release, the two halves of "4.3 ★ 1,020 ratings", the count in
//! "2K+ bought last month", and the "M" or the 40 cm of "M - 30 x 40 cm".

use itertools::Itertools;

use super::column::Derived;
use crate::import::cells;
use crate::import::infer::profile::{BEST_MARK, Profile};
use crate::import::infer::shape::{MOST, Shape};
use crate::language::ladder::Ladder;
use crate::language::{DecimalMark, Digits, Topic, words};

/// More sizes than this are too many to choose among.
const MAX_SIZES: usize = 20;

/// Where this share of the variants have a size such as M, the numbers of the others are sizes too.
const LETTERED: f64 = 0.25;

pub fn derive(profiles: &[Profile<'_>]) -> Vec<Derived> {
    let lacks = |topic| !profiles.iter().any(|p| p.is_about(topic) && p.shape == Shape::Numbers);
    let candidates = profiles
        .iter()
        .filter(|p| matches!(p.shape, Shape::Dates | Shape::Names | Shape::Lists(_)));
    let mut derived = Vec::new();
    let mut take = |id,
                    is_source: &dyn Fn(&Profile<'_>) -> bool,
                    part: fn(&str) -> Option<&str>| {
        let has_part =
            |p: &&Profile<'_>| is_source(p) && p.counts.share(|c| part(c).is_some()) >= MOST;
        let source = candidates.clone().find(has_part).filter(|_| lacks(id));
        derived.extend(source.map(|source| Derived::part_of(Topic::known(id), source.field, part)));
    };
    let says = |profile: &Profile<'_>, id| profile.header.is_about(Topic::known(id));
    let is_rated =
        |p: &Profile<'_>| says(p, Topic::RATING) || p.counts.share(|c| c.contains('★')) >= MOST;
    take(Topic::YEAR, &|profile| says(profile, Topic::YEAR), year);
    take(Topic::RATING, &is_rated, |cell| Some(rating(cell)?.0));
    take(Topic::RATING_COUNT, &is_rated, |cell| rating(cell)?.1);
    let is_measured = |p: &Profile<'_>| {
        p.is_about(Topic::SIZE) && p.shape == Shape::Names && p.distinct() > MAX_SIZES
    };
    take(Topic::SIZE, &is_measured, lettered_size);
    let has_size = profiles.iter().any(|own| own.is_about(Topic::SIZE));
    let is_variant = |p: &Profile<'_>| {
        p.header.is(&words::headers().variant)
            && !has_size
            && p.counts.share(|cell| cell.split(" / ").any(is_lettered)) > LETTERED
    };
    take(Topic::SIZE, &is_variant, variant_size);
    let has_sides =
        |p: &&Profile<'_>| is_measured(p) && p.counts.share(|c| longest_side(c).is_some()) >= MOST;
    let (sides, overall) = (candidates.clone().find(has_sides), Topic::known(Topic::OVERALL_SIZE));
    derived.extend(sides.map(|source| Derived::part_of(overall, source.field, longest_side)));
    let counts_sales = |p: &&Profile<'_>| p.counts.share(|c| sales(c).is_some()) >= 0.5;
    let sales_count = candidates.clone().find(counts_sales).filter(|_| lacks(Topic::POPULARITY));
    let popularity = Topic::known(Topic::POPULARITY);
    derived.extend(sales_count.map(|source| Derived::part_of(popularity, source.field, sales)));
    derived
}

fn lettered_size(cell: &str) -> Option<&str> {
    let (first, measures) = cell.split_once([' ', ':', '(', '|'])?;
    (is_lettered(first) && measures.contains(char::is_numeric)).then_some(first)
}

/// The "M" of "Blue / M", or the 40 of "Blue / 40".
fn variant_size(cell: &str) -> Option<&str> {
    cell.split(" / ").find(|part| is_lettered(part) || Digits::read(part).is_some())
}

fn is_lettered(size: &str) -> bool {
    Ladder::all().iter().any(|ladder| ladder.id == Topic::SIZE && ladder.step(size).is_some())
}

/// Of "235*235*270mm" or "60 x 90 cm", with its unit.
fn longest_side(cell: &str) -> Option<String> {
    let sides = cell.split(['x', 'X', '×', '*']).map(|side| cells::embedded(side.trim()).next());
    let sides: Vec<_> = sides.take(3).collect::<Option<_>>()?;
    let unit = sides.iter().find_map(|side| side.unit).filter(|_| sides.len() > 1)?;
    let length = |digits| Digits::read(digits)?.assuming(DecimalMark::Point);
    Some(format!("{} {}", sides.iter().filter_map(|side| length(side.digits)).max()?, unit.symbol))
}

fn sales(cell: &str) -> Option<String> {
    let (count, rest) = cell.split_once(' ')?;
    words::cells().sales.has(rest.split(' ').next()?).then_some(())?;
    let count = count.trim_end_matches('+').to_lowercase();
    cells::quantity(&count).is_some().then_some(count)
}

fn year(cell: &str) -> Option<&str> {
    let mut numbers = cell.split(|c: char| !c.is_ascii_digit());
    numbers.find(|digits| digits.len() == 4 && matches!(&digits[..2], "18" | "19" | "20"))
}

/// The mark, and how many gave it. The 5 of "4.3 out of 5 (12)" is neither.
fn rating(cell: &str) -> Option<(&str, Option<&str>)> {
    let numbers = cells::embedded(cell).take(3).collect_vec();
    let (mark, others) = numbers.split_first()?;
    Digits::read(mark.digits)?.assuming(DecimalMark::Point).filter(|&n| n <= BEST_MARK.into())?;
    let count = others.last().map(|count| {
        let has_thousands = cell[count.end..].starts_with(['k', 'K']);
        &cell[count.start..count.end + usize::from(has_thousands)]
    });
    Some((mark.digits, count))
}
