//! What a column's header and a sample of its cells show.

use itertools::Itertools;

use super::sample::CellCounts;
use super::shape::{MOST, Shape};
use crate::import::Table;
use crate::import::cells::NumberReader;
use crate::import::field::{BLANK, Field, TextId};
use crate::import::header::Header;
use crate::import::shop::is_promotion;
use crate::import::topics::{self, Evidence, Meaning};
use crate::language::words::{self, headers};
use crate::language::{Holds, Number, Topic, Unit, text, values};

/// The highest mark of a rating that its header does not call one.
pub const BEST_MARK: i32 = 10;

/// More brands than a comparison of one product from each has.
pub const MANY_BRANDS: usize = 30;

/// Fewer rows than this nest by chance.
const ENOUGH_ROWS: usize = 20;

const NEARLY_ALL: f64 = 0.95;

pub struct Profile<'a> {
    pub field: &'a Field,
    /// Among the table's columns.
    pub place: usize,
    pub header: Header,
    pub shape: Shape,
    /// The cells of the sampled rows. Every profile of a table samples the same rows.
    pub sample: Vec<TextId>,
    pub counts: CellCounts<'a>,
    /// As the header or the cells state it.
    pub unit: Option<String>,
    /// For a column of numbers, the one in each sampled row.
    pub numbers: Vec<Option<Number>>,
    /// The same in rising order.
    pub sorted: Vec<Number>,
    pub meaning: Meaning,
    /// Whether the other columns show it to be the shop's own record.
    pub is_record: bool,
    /// Whether they show it to be a subtitle.
    pub says_what_it_is: bool,
}

impl<'a> Profile<'a> {
    pub fn new(table: &'a Table, place: usize, rows: &[usize]) -> Self {
        let field = &table.fields[place];
        let sample = rows.iter().map(|&row| field.ids[row]).collect_vec();
        let filled = sample.iter().copied().filter(|&id| id != BLANK).sorted_unstable();
        let total = filled.len();
        let tally = filled.dedup_with_count().collect_vec();
        let cells = tally.iter().map(|&(count, id)| (field.text(id), count)).collect();
        let counts = CellCounts { cells, total };
        let header = Header::new(&field.name);
        let reader = NumberReader::new(table, field, header.unit.as_deref());
        let shape = Shape::of(&counts, &header, &reader);

        let unit = shape.is_numeric().then(|| header.unit.as_deref().or(reader.unit())).flatten();
        // Drives of 512 GB and of 2 TB read best in the smaller unit.
        let unit = unit.map(|unit| if unit == "TB" && header.unit.is_none() { "GB" } else { unit });
        let unit = unit.map(str::to_owned);
        let numbers = match shape {
            Shape::Numbers => {
                let reader = NumberReader::new(table, field, unit.as_deref());
                let read = tally.iter().map(|&(_, id)| reader.number(field.text(id))).collect_vec();
                let place = |id| tally.binary_search_by_key(id, |&(_, id)| id).ok();
                sample.iter().map(|id| read[place(id)?]).collect()
            }
            _ => Vec::new(),
        };
        let sorted = numbers.iter().flatten().copied().sorted_unstable().collect();
        let meaning = Meaning::Unknown;
        let mut profile = Self {
            field,
            place,
            shape,
            header,
            sample,
            counts,
            unit,
            numbers,
            sorted,
            meaning,
            is_record: table.saving == Some(place),
            says_what_it_is: false,
        };
        profile.meaning = profile.find_meaning();
        profile
    }

    pub fn name(&self) -> &'a str {
        &self.field.name
    }

    pub fn is(&self, other: Option<&Self>) -> bool {
        other.is_some_and(|other| other.name() == self.name())
    }

    pub fn topic(&self) -> Option<&'static Topic> {
        self.meaning.topic()
    }

    pub fn is_about(&self, topic: &str) -> bool {
        self.topic().is_some_and(|own| own.id == topic)
    }

    pub fn is_unnamed(&self) -> bool {
        self.name() == format!("Column {}", self.place + 1)
    }

    /// Whether it goes on where a name such as "Aster Club" ends: "Men's Running Socks".
    pub fn is_subtitle(&self) -> bool {
        (self.header.is(&headers().subtitle) || self.says_what_it_is) && self.shape.is_text()
    }

    /// The share of its cells that name a well-known type.
    pub fn share_of_types(&self) -> f64 {
        self.counts.share(|cell| values::find(cell).iter().any(|own| own.topic.id == Topic::TYPE))
    }

    /// Whether it only says who makes a part, as "Processor brand" does.
    pub fn names_makers(&self) -> bool {
        !self.is_about(Topic::BRAND) && self.header.has_word(&Topic::known(Topic::BRAND).headers)
    }

    /// Whether it gives nearly every product the same well-known brand.
    pub fn is_of_a_known_brand(&self) -> bool {
        self.is_about(Topic::BRAND)
            && self.counts.top_share() > NEARLY_ALL
            && self.counts.share(values::is_brand) > NEARLY_ALL
    }

    pub fn is_derived(&self) -> bool {
        !self.field.sources.is_empty()
    }

    /// Whether it is the shop's own record, and says nothing of the product.
    pub fn is_bookkeeping(&self) -> bool {
        // "Year published" is the product's own, though "published" is a shop's word.
        let is_known = self.topic().is_some_and(|topic| self.header.is(&topic.headers));
        if self.is_about(Topic::PACK_SIZE) && self.header.is(&headers().stock_or_state) {
            return false;
        }
        self.header.has_phrase(&headers().bookkeeping) && !is_known
            || self.is_record
            || self.topic().is_none()
                && self.header.length() > 1
                && self.header.has_word(&headers().state)
            || self.name().starts_with('_') && !is_known
            || self.is_about(Topic::TYPE)
                && self.field.texts().all(|cell| words::cells().record_types.has(cell))
            || self.is_about(Topic::TYPE) && self.counts.share(is_promotion) > MOST
            || self.shape != Shape::Numbers && self.is_about_a_price()
            || self.shape == Shape::YesNo && self.header.is(&headers().promotion)
            || self.shape == Shape::Numbers
                && (self.header.mentions(&headers().statistics) || self.header.is(&headers().link))
    }

    /// As "price.symbol" is.
    fn is_about_a_price(&self) -> bool {
        self.name().split_once('.').is_some_and(|(outer, _)| Header::new(outer).is_price())
    }

    /// How many different cells the whole column has, apart from blank ones.
    pub fn distinct(&self) -> usize {
        self.field.texts().len()
    }

    /// Whether every row has a cell of its own.
    pub fn is_unique(&self) -> bool {
        self.distinct() == self.field.ids.len()
    }

    /// The share of rows that have a cell.
    pub fn fill(&self) -> f64 {
        self.counts.total as f64 / self.sample.len() as f64
    }

    /// Whether most cells do not have their row's `part` in them.
    pub fn lacks(&self, part: &Self) -> bool {
        let has_part = |&(&own, &other): &(&TextId, &TextId)| {
            let part = text::fold(part.field.text(other));
            !part.is_empty() && text::fold(self.field.text(own)).contains(&part)
        };
        3 * self.sample.iter().zip(&part.sample).filter(has_part).count() <= self.sample.len()
    }

    pub fn has_many_names_of_no_type(&self) -> bool {
        self.shape == Shape::Names && self.distinct() > MANY_BRANDS && self.share_of_types() < 0.2
    }

    /// Whether its cell tells that of a coarser column, for nearly every row.
    pub fn nests_in(&self, coarser: &Self) -> bool {
        let rows = self.sample.iter().zip(&coarser.sample).filter(|&(&id, _)| id != BLANK);
        let commonest =
            rows.counts().into_iter().map(|((id, _), count)| (id, count)).into_grouping_map().max();
        self.counts.total >= ENOUGH_ROWS
            && 4 * self.distinct() >= 5 * coarser.distinct()
            && 10 * commonest.values().sum::<usize>() >= 9 * self.counts.total
    }

    pub fn evidence(&self) -> Evidence<'_> {
        let Self { shape, counts, .. } = self;
        let holds = match shape {
            Shape::YesNo => Holds::YesNo,
            _ if shape.is_numeric() || counts.share(words::is_unlimited) > 0.0 => Holds::Amounts,
            _ => Holds::Names,
        };
        let is_open_ended = *shape == Shape::Numbers && counts.share(|c| c.contains('+')) > 0.5;
        Evidence { holds, unit: self.unit.as_deref(), numbers: &self.sorted, is_open_ended }
    }

    fn find_meaning(&self) -> Meaning {
        let is_money = self.unit.as_deref().and_then(Unit::named).is_some_and(Unit::is_money);
        if matches!(self.shape, Shape::Empty | Shape::Links | Shape::Dates) || is_money {
            return Meaning::Unknown;
        }
        match topics::meaning(&self.header, &self.evidence()) {
            // No two products of one brand: these are their names.
            Meaning::Is(topic)
                if topic.id == Topic::BRAND
                    && self.is_unique()
                    && self.distinct() > MANY_BRANDS =>
            {
                Meaning::Unknown
            }
            // "Number of cameras" says nothing of their megapixels.
            Meaning::Is(topic) | Meaning::Narrows(topic)
                if topic.unit.is_some() && self.unit.is_none() && self.header.counts() =>
            {
                Meaning::Touches(topic)
            }
            // A "Department" of men and women says whom things are for, and a "Type" may be a gearbox.
            Meaning::Is(topic) if [Topic::TYPE, Topic::FORMAT].contains(&&*topic.id) => {
                Meaning::Is(
                    self.topic_of_cells()
                        .filter(|own| own.id == Topic::GENDER || !own.universal)
                        .unwrap_or(topic),
                )
            }
            // A "State" that is new or used is no place.
            Meaning::Is(_) if self.topic_of_cells().is_some_and(|own| own.id == "condition") => {
                Meaning::Is(Topic::known("condition"))
            }
            meaning @ Meaning::Is(_) => meaning,
            meaning => self.topic_of_cells().map_or(meaning, |topic| match meaning.topic() {
                Some(own) if own == topic => meaning,
                _ => Meaning::Is(topic),
            }),
        }
    }

    /// "Petrol" and "Diesel" are fuels, and paths are types, whatever their header.
    pub fn topic_of_cells(&self) -> Option<&'static Topic> {
        let year = Topic::known(Topic::YEAR);
        match self.shape {
            Shape::Paths => Some(Topic::known(Topic::TYPE)),
            Shape::Numbers if self.header.mentions(&headers().date) => {
                self.evidence().allows(year).then_some(year)
            }
            Shape::Numbers if self.header.is(&headers().marks) => {
                let is_mark = self.sorted.last().is_some_and(|&most| most <= BEST_MARK.into())
                    && !self.sorted.iter().all(|number| number.is_whole());
                is_mark.then(|| Topic::known(Topic::RATING))
            }
            Shape::Names if (2..=30).contains(&self.distinct()) => {
                let topic = values::shared_topic(self.counts.cells.iter().copied())?;
                // Where most rows have a type of their own, those are the products' names.
                (topic.id != Topic::TYPE || self.counts.variety() < 0.3).then_some(topic)
            }
            _ => None,
        }
    }
}
