//! Names that have a well-known order: sizes, grades and months.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::profile::Profile;
use crate::catalog::{Kind, Prefer};
use crate::import::Table;
use crate::import::cells::{self, NumberReader};
use crate::import::vocabulary::{self, Words};
use crate::language::text;

/// The most steps that a shopper can be shown in order.
pub const MAX_STEPS: usize = 80;

/// From the lowest step up, each with its spellings, and the side that shoppers favour.
#[rustfmt::skip]
const LADDERS: &[(&[Words], Prefer)] = &[
    (&["xxs 2xs", "xs xsmall extrasmall", "s small klein petit", "m medium mittel moyen", "l large groß gross grand",
       "xl xlarge extralarge", "xxl 2xl xxlarge", "xxxl 3xl", "4xl", "5xl"], Prefer::Near),
    (&["none", "verylow", "low light mild niedrig gering faible bajo baja basso laag",
       "medium moderate mid mittel moyen medio media gemiddeld",
       "high heavy strong dark hot hoch fort eleve alto alta hoog", "veryhigh"], Prefer::Near),
    (&["veryeasy", "easy beginner leicht einfach facile facil", "medium moderate intermediate mittel moyen",
       "hard difficult advanced schwer difficile dificil", "veryhard expert"], Prefer::Near),
    (&["poor", "fair acceptable akzeptabel", "average", "good gut bon bueno", "verygood sehrgut tresbon muybueno",
       "excellent premium", "likenew wieneu mint ideal", "new neu neuf nuevo"], Prefer::More),
];

const ENERGY: Words = "energy efficiency energie energieklasse effizienzklasse energetique energetica energetico energielabel";
const ENERGY_CLASSES: [Words; 10] = ["g", "f", "e", "d", "c", "b", "a", "a+", "a++", "a+++"];

#[rustfmt::skip]
const CYCLES: &[&str] = &[
    "January February March April May June July August September October November December",
    "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "januari februari maart april mei juni juli augustus september oktober november december",
    "Spring Summer Autumn Winter",
    "Spring Summer Fall Winter",
];

/// What shoppers call a screen's resolution.
#[rustfmt::skip]
const RESOLUTIONS: [(&str, &[&str]); 6] = [
    ("1920x1080", &["1080p", "Full HD", "FHD"]), ("2560x1440", &["1440p", "QHD", "WQHD", "2K"]),
    ("3440x1440", &["UWQHD"]), ("3840x2160", &["2160p", "4K", "UHD"]),
    ("5120x2880", &["5K"]), ("7680x4320", &["8K"]),
];

/// The order of a column's names.
pub struct Scale {
    pub kind: Kind,
    pub values: Vec<String>,
    pub prefer: Prefer,
}

/// The scale on which every cell of the column lies.
pub fn find(table: &Table, profile: &Profile<'_>) -> Option<Scale> {
    if !(2..=MAX_STEPS).contains(&profile.distinct()) {
        return None;
    }
    let names = profile.field.texts().map(|name| text::clean(name).into_owned());
    let names = names.unique_by(|name| cells::loose(name)).collect_vec();
    if names.iter().any(|name| cells::is_unlimited(name)) {
        let reader = NumberReader::new(table, profile.field, profile.header.unit.as_deref());
        let amount = |name: &str| reader.number(name)?.millionths().try_into().ok();
        let rank =
            |name: &str| if cells::is_unlimited(name) { Some(u64::MAX) } else { amount(name) };
        return ordered(&names, Prefer::More, rank);
    }
    let energy = profile.header.mentions(ENERGY).then_some((&ENERGY_CLASSES[..], Prefer::More));
    let mut ladders = energy.iter().chain(LADDERS);
    let on_ladder =
        ladders.find_map(|&(steps, prefer)| ordered(&names, prefer, |name| step(steps, name)));
    on_ladder
        .or_else(|| ordered(&names, Prefer::Less, price_band))
        .or_else(|| ordered(&names, Prefer::Near, area))
        .or_else(|| cycle(&names))
}

/// The everyday names of those steps that have any.
pub fn aliases(steps: &[String]) -> BTreeMap<String, Vec<String>> {
    let known = steps.iter().filter_map(|step| {
        let (_, aliases) = RESOLUTIONS.iter().find(|(size, _)| sides(size) == sides(step))?;
        Some((step.clone(), aliases.iter().map(|&alias| alias.into()).collect()))
    });
    known.collect()
}

/// Two names are as good as unordered.
fn ordered(names: &[String], prefer: Prefer, rank: impl Fn(&str) -> Option<u64>) -> Option<Scale> {
    let ranked: Option<Vec<_>> = names.iter().map(|name| Some((rank(name)?, name))).collect();
    let values = ranked?.into_iter().sorted().map(|(_, name)| name.clone()).collect_vec();
    (values.len() > 2).then_some(Scale { kind: Kind::Ordered, values, prefer })
}

fn step(steps: &[Words], name: &str) -> Option<u64> {
    let name = cells::loose(name).replace('-', "");
    steps.iter().position(|spellings| vocabulary::lists(spellings, &name)).map(|at| at as u64)
}

/// Of a guide's "$$$".
fn price_band(name: &str) -> Option<u64> {
    name.chars().all(|c| "$€£".contains(c)).then(|| name.chars().count() as u64)
}

fn area(name: &str) -> Option<u64> {
    sides(name).map(|(width, height)| width * height)
}

/// Of a size such as "1920x1080".
fn sides(name: &str) -> Option<(u64, u64)> {
    let (width, height) = name.split_once(['x', '×'])?;
    let side = |text: &str| text.trim().parse::<u32>().ok().map(u64::from);
    side(width).zip(side(height))
}

fn cycle(names: &[String]) -> Option<Scale> {
    let has = |cycle: &str, name| cycle.split(' ').map(cells::loose).contains(&cells::loose(name));
    let cycle = CYCLES.iter().find(|cycle| names.iter().all(|name| has(cycle, name)))?;
    let values = cycle.split(' ').map(str::to_owned).collect();
    Some(Scale { kind: Kind::Cycle, values, prefer: Prefer::Near })
}
