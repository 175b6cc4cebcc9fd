//! What is known about the things that shops commonly list.

mod known;

use self::known::TOPICS;
use crate::catalog::Prefer;
use crate::import::header::Header;
use crate::import::vocabulary::{self, Words};

#[derive(Debug, PartialEq)]
pub struct Topic {
    pub label: &'static str,
    pub question: &'static str,
    pub weight: u32,
    words: Words,
    pub prefer: Prefer,
    /// Whether the topic is an amount. `None` if it may be one or not.
    is_amount: Option<bool>,
    /// The unit of bare numbers, and the range within which their median bears that out.
    pub unit: Option<(&'static str, i32, i32)>,
    /// Whether goods of any kind have it, so that it says nothing of how alike they are.
    pub is_universal: bool,
    /// Whether it can be given in percent.
    may_be_share: bool,
}

pub const BUDGET: Topic = amount("budget", "What is your budget?", 8, Prefer::Less).universal();

pub const TYPE: Topic = named("type", "What are you looking for?", 6)
    .called(
        "type types category categories kind department section typ art kategorie warengruppe \
            gruppe \
        categorie famille rayon tipo categoria tipologia soort kategori kategoria rodzaj tyyppi \
        tuoteryhma категория категории \
        kategorien categorias categorieen famiglia familia",
    )
    .universal();

pub const BRAND: Topic = named("brand", "Do you have a brand in mind?", 4)
    .called(
        "brand brands manufacturer make maker vendor company producer marke hersteller marque \
        fabricant marca fabricante produttore merk fabrikant varumarke tillverkare marka \
        producent valmistaja merkki бренд winery brewery weingut domaine bodega cantina",
    )
    .universal();

pub const SIZE: Topic = topic("size", "Which size do you need?", 5)
    .called(
        "size sizes grosse große groesse taille pointure talla tamano taglia misura tamanho \
        maat storlek størrelse rozmiar koko pullokoko размер",
    )
    .universal();

pub const CONDITION: Topic = named("condition", "What condition should it be in?", 3)
    .called("condition zustand etat estado condizione staat skick stan kunto")
    .universal();

pub const ECONOMY: Topic =
    amount("fuel economy", "What fuel economy do you need?", 4, Prefer::More)
        .called("mpg kmpl milespergallon economy fueleconomy");

pub const CONSUMPTION: Topic =
    amount("consumption", "What is the highest consumption you would accept?", 3, Prefer::Less)
        .called("consumption verbrauch consommation consumo verbruik kulutus");

pub const LEAST_AGE: Topic =
    amount("age", "How old is the youngest who will use it?", 5, Prefer::Less)
        .called("age ages alter edad eta idade leeftijd");

pub const TAGS: Topic = named("tags", "Which of these matter to you?", 3)
    .called("tags keywords schlagworte etiquettes etiquetas")
    .universal();

/// The topic that is all a header says, or else the one that it mentions last.
pub fn find(header: &Header, is_amount: bool) -> Option<&'static Topic> {
    let apt = || TOPICS.iter().filter(|topic| topic.is_amount.is_none_or(|is| is == is_amount));
    let mentioned = || {
        let places = apt().filter_map(|topic| Some((header.place_of(topic.words)?, topic)));
        places.max_by_key(|&(place, _)| place).map(|(_, topic)| topic)
    };
    let exact = apt().find(|topic| header.is(topic.words));
    exact.or_else(|| apt().find(|topic| topic.is_all_of(header))).or_else(mentioned)
}

/// What a column is about, given its unit. "Mileage" in mpg is no distance, and "Display" in percent
/// is a score rather than a size.
pub fn in_unit(topic: Option<&'static Topic>, unit: Option<&str>) -> Option<&'static Topic> {
    match unit.map(str::to_lowercase).as_deref() {
        Some("mpg" | "kmpl" | "km/l") => Some(&ECONOMY),
        Some("l/100km" | "kwh/100km" | "wh/km") => Some(&CONSUMPTION),
        Some("%") => topic.filter(|topic| topic.may_be_share),
        _ => topic,
    }
}

const fn topic(label: &'static str, question: &'static str, weight: u32) -> Topic {
    let prefer = Prefer::Near;
    Topic {
        label,
        question,
        weight,
        words: "",
        prefer,
        is_amount: None,
        unit: None,
        is_universal: false,
        may_be_share: false,
    }
}

const fn named(label: &'static str, question: &'static str, weight: u32) -> Topic {
    Topic { is_amount: Some(false), ..topic(label, question, weight) }
}

const fn amount(label: &'static str, question: &'static str, weight: u32, prefer: Prefer) -> Topic {
    Topic { is_amount: Some(true), prefer, ..topic(label, question, weight) }
}

impl Topic {
    /// "Type" is the type, but "Storage type" is something else.
    pub fn is_all_of(&self, header: &Header) -> bool {
        header.is_about(self.words)
    }

    /// Unlike [`Header::mentions`], by whole words only: a "Lichtschalter" has no "Alter".
    pub fn is_mentioned_in(&self, header: &Header) -> bool {
        header.words.iter().any(|word| vocabulary::lists(self.words, word))
    }

    /// Whether the topic is a size that may come in numbers and in letters.
    pub fn is_size(&self) -> bool {
        self.is_amount.is_none() && self.label.ends_with("size")
    }

    const fn called(self, words: Words) -> Self {
        Self { words, ..self }
    }

    const fn prefers(self, prefer: Prefer) -> Self {
        Self { prefer, ..self }
    }

    const fn usually(self, unit: &'static str, least: i32, most: i32) -> Self {
        Self { unit: Some((unit, least, most)), ..self }
    }

    const fn share(self) -> Self {
        Self { may_be_share: true, ..self }
    }

    const fn universal(self) -> Self {
        Self { is_universal: true, ..self }
    }
}
