//! Catalogs of any size, with 8 attributes and merit. `SUREPICK_BENCH_SEED` gives other ones.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use surepick::catalog::Catalog;
use surepick::import;

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// The paper's setting: independent columns, symmetric measures, no must and no tie-break.
    Paper,
    /// A budget, one-sided wishes and a tie-break, with prices in cents that follow the rest.
    Shop,
    /// Eight independent numbers, nearly all distinct: the least that a layout can exploit.
    Continuous,
    /// The shop, with a few of 60 tags in place of its colour. Most products' sets are distinct.
    Tagged,
    /// The same with 5,000 tags, some far more common than others.
    ManyTags,
}

pub const SHAPES: [Shape; 5] =
    [Shape::Paper, Shape::Shop, Shape::Continuous, Shape::Tagged, Shape::ManyTags];

const SYLLABLES: [&str; 16] = [
    "al", "bo", "cy", "da", "el", "fi", "gu", "ha", "ix", "jo", "ka", "lu", "mo", "ne", "or", "pa",
];

impl Shape {
    pub fn catalog(self, products: usize) -> Catalog {
        import::from_text(&self.model(), &self.table(products)).unwrap()
    }

    /// Writes the table and its model, and returns the model's path.
    pub fn write(self, products: usize, directory: &Path) -> PathBuf {
        std::fs::write(directory.join("generated.csv"), self.table(products)).unwrap();
        std::fs::write(directory.join("generated.toml"), self.model()).unwrap();
        directory.join("generated.toml")
    }

    /// Each attribute's column and the rest of its model.
    fn attributes(self) -> [(&'static str, &'static str); 8] {
        let (near, category, more) =
            ("kind = 'number'", "kind = 'category'", "kind = 'number', prefer = 'more'");
        match self {
            Self::Paper => [
                ("Price", near),
                ("Month", category),
                ("Region", category),
                ("Persons", near),
                ("Duration", near),
                ("Type", category),
                ("Hotel", category),
                ("Transport", category),
            ],
            Self::Shop | Self::Tagged | Self::ManyTags => [
                (
                    "Price",
                    "kind = 'number', prefer = 'less', must = true, scale = 'log', unit = '€'",
                ),
                ("Memory", "kind = 'number', prefer = 'more', scale = 'log', unit = 'GB'"),
                ("Screen", "kind = 'number', unit = 'inch'"),
                ("Storage", more),
                ("Weight", "kind = 'number', prefer = 'less', unit = 'kg'"),
                ("Brand", category),
                ("Battery", more),
                match self {
                    Self::Shop => ("Colour", category),
                    _ => ("Tags", "kind = 'tags', separator = ';'"),
                },
            ],
            Self::Continuous => {
                ["A", "B", "C", "D", "E", "F", "G", "H"].map(|column| (column, near))
            }
        }
    }

    fn model(self) -> String {
        let attributes = self.attributes().into_iter().zip((1..=8).rev());
        let attributes = attributes.map(|((column, rest), weight)| {
            format!("{{ column = '{column}', weight = {weight}, {rest} }}")
        });
        let (tie_break, signals) = match self {
            Self::Paper | Self::Continuous => ("", ""),
            _ => (
                "price = 'Price'\ntie_break = { column = 'Price', best = 'lowest' }",
                "{ column = 'Memory' }, { column = 'Storage' }, { column = 'Battery' }",
            ),
        };
        format!(
            "data = 'generated.csv'\ntitle = 'Name'\n{tie_break}
            attribute = [{}, {{ column = 'Rating', kind = 'number', asked = false }}]
            merit.signal = [{{ column = 'Rating', weight = 3 }}, {signals}]",
            itertools::join(attributes, ", ")
        )
    }

    pub fn table(self, products: usize) -> String {
        let rng = &mut rng();
        let columns = self.attributes().map(|(column, _)| column).join(",");
        let mut table = format!("Name,{columns},Rating\n");
        for row in 0..products {
            writeln!(
                table,
                "{} {} {row},{},{:.2}",
                word(rng.usize(..90)),
                word(rng.usize(..4000)),
                self.row(rng),
                3.0 + rng.f64() + rng.f64()
            )
            .unwrap();
        }
        table
    }

    fn row(self, rng: &mut Rng) -> String {
        let mut one_of = |count: usize| word(rng.usize(..count));
        let [month, region, kind, hotel, transport] = [12, 60, 8, 6, 4].map(&mut one_of);
        match self {
            Self::Paper => {
                let (price, persons, days) = (rng.u32(200..8000), rng.u32(1..=12), rng.u32(3..=21));
                format!("{price},{month},{region},{persons},{days},{kind},{hotel},{transport}")
            }
            Self::Shop | Self::Tagged | Self::ManyTags => {
                let class = rng.f64();
                let mut step = |steps: f64| ((0.7 * class + 0.3 * rng.f64()) * steps) as u32;
                let (memory, storage, battery) = (4 << step(6.0), 128 << step(6.0), 5 + step(18.0));
                let price = 200.0 * (2.4 * class + 0.8 * rng.f64()).exp();
                let screen = [11.6, 13.3, 14.0, 15.6, 16.0, 17.3][rng.usize(..6)];
                let (weight, brand) =
                    (screen * (0.07 + 0.08 * rng.f64()), word((rng.f64().powi(3) * 40.0) as usize));
                let last = match self {
                    Self::Tagged => {
                        itertools::join((0..rng.usize(2..7)).map(|_| word(rng.usize(..60))), ";")
                    }
                    Self::ManyTags => {
                        let tags = (0..rng.usize(2..7)).map(|_| (rng.f64().powi(3) * 5e3) as u32);
                        itertools::join(tags.map(|tag| format!("t{tag}")), ";")
                    }
                    _ => kind,
                };
                format!(
                    "{price:.2},{memory},{screen},{storage},{weight:.2},{brand},{battery},{last}"
                )
            }
            Self::Continuous => {
                itertools::join((0..8).map(|_| format!("{:.2}", 1.0 + 5000.0 * rng.f64())), ",")
            }
        }
    }
}

/// A shop's export of 20 columns, with ids, links, prose and units, and no model.
pub fn export(products: usize) -> String {
    let rng = &mut rng();
    let mut table = "SKU,Name,Description,Link,Image,Price,Brand,Colour,Material,Size,Weight,Width (cm),Height (cm),Rating,Year,Wireless,Warranty,Country,Tags,Stock\n".to_owned();
    for row in 0..products {
        let [name, brand, colour, material, country, tag, other] =
            [4000, 60, 12, 9, 20, 15, 15].map(|count| word(rng.usize(..count)));
        let prose = itertools::join((0..8).map(|_| word(rng.usize(..4000))), " ");
        let numbers = [500..90_000, 100..5000, 10..120, 10..200, 10..50, 2015..2027, 1..6, 1..300]
            .map(|range| rng.u32(range));
        let [cents, grams, width, height, rating, year, warranty, stock] = numbers;
        let (size, wireless) =
            (["S", "M", "L", "XL"][rng.usize(..4)], ["yes", "no"][rng.usize(..2)]);
        write!(table, "P-{row},{brand} {name} {row},{prose},https://shop.example/p/{row},https://shop.example/i/{row}.jpg,").unwrap();
        write!(
            table,
            "€{}.{:02},{brand},{colour},{material},{size},{grams} g,{width},{height},",
            cents / 100,
            cents % 100
        )
        .unwrap();
        writeln!(
            table,
            "{}.{},{year},{wireless},{warranty} years,{country},\"{tag}, {other}\",{stock}",
            rating / 10,
            rating % 10
        )
        .unwrap();
    }
    table
}

fn rng() -> Rng {
    Rng::with_seed(std::env::var("SUREPICK_BENCH_SEED").map_or(1, |seed| seed.parse().unwrap()))
}

fn word(number: usize) -> String {
    [number, number / 16, number / 256].map(|part| SYLLABLES[part % 16]).concat()
}
