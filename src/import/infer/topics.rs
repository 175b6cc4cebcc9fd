//! What is known about the things that shops commonly list.

use crate::catalog::Prefer;
use crate::import::header::Header;
use crate::import::vocabulary::Words;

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
}

pub const BUDGET: Topic = amount("budget", "What is your budget?", 8, Prefer::Less).universal();

pub const TYPE: Topic = named("type", "What are you looking for?", 6)
    .called(
        "type types category categories kind department section typ art kategorie warengruppe gruppe \
        categorie famille rayon tipo categoria tipologia soort kategori kategoria rodzaj tyyppi \
        tuoteryhma категория",
    )
    .universal();

pub const BRAND: Topic = named("brand", "Do you have a brand in mind?", 4)
    .called(
        "brand brands manufacturer make maker vendor company producer marke hersteller marque \
        fabricant marca fabricante produttore merk fabrikant varumarke tillverkare marka \
        producent valmistaja merkki бренд",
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

pub const TAGS: Topic = named("tags", "Which of these matter to you?", 3)
    .called("tags keywords schlagworte etiquettes etiquetas")
    .universal();

#[rustfmt::skip]
static TOPICS: &[Topic] = {
    use Prefer::{Less, More, Near};
    &[
        TYPE,
        BRAND,
        TAGS,
        SIZE,
        CONDITION,
        named("style", "Which style do you like?", 5)
            .called("style stil estilo stile stijl subtype subcategory unterkategorie alatyyppi"),
        named("genre", "Which genre do you like?", 6).called("genre genres genere"),
        named("colour", "Which colour would you like?", 3)
            .called("color colour colors colours farbe couleur colore cor kleur farg farve farge \
                kolor barva vari цвет").universal(),
        named("material", "Which material do you prefer?", 4)
            .called("material fabric matiere materiau materiale materiaal materiaali").universal(),
        named("gender", "Who is it for?", 5)
            .called("gender geschlecht sexe sexo geslacht").universal(),
        named("country", "Which country do you prefer?", 5)
            .called("country origin land herkunft pays origine pais origen paese herkomst kraj \
                maa valmistusmaa"),
        named("region", "Which region do you prefer?", 4)
            .called("region regione regio regiao alue"),
        named("location", "Where should it be?", 6)
            .called("location city destination neighborhood neighbourhood district stadt ort \
                ville ciudad citta cidade stad plaats kaupunki"),
        named("grape", "Which grapes do you like?", 4)
            .called("grape grapes varietal rebsorte cepage cepages uva vitigno druif druva rypale \
                rypaleet"),
        named("flavour", "Which flavour do you like?", 4)
            .called("flavor flavour taste geschmack saveur gout sabor gusto smaak smak maku \
                luonnehdinta"),
        named("packaging", "How should it be packaged?", 2)
            .called("packaging verpackung emballage envase confezione verpakking forpackning \
                pakkaus pakkaustyyppi"),
        named("closure", "Which closure do you prefer?", 2)
            .called("closure verschluss fermeture cierre chiusura sluiting suljentatyyppi"),
        named("fuel", "Which fuel should it run on?", 5)
            .called("fuel fueltype kraftstoff carburant combustible carburante brandstof bransle \
                paliwo polttoaine"),
        named("transmission", "Which transmission do you prefer?", 5)
            .called("transmission gearbox getriebe cambio vaihteisto"),
        named("processor", "Which processor would you like?", 4)
            .called("cpu processor prozessor processeur procesador processore"),
        named("graphics", "Which graphics would you like?", 4)
            .called("gpu graphics grafik grafikkarte"),
        named("operating system", "Which operating system do you want?", 4)
            .called("os opsys operatingsystem betriebssystem"),
        named("month", "When would suit you?", 5)
            .called("month monat mois mes mese maand manad kuukausi"),
        topic("resolution", "Which resolution do you need?", 5)
            .called("resolution auflosung resolucion risoluzione resolutie").prefers(More),
        topic("rating", "How well rated should it be?", 3)
            .called("rating stars score bewertung sterne etoiles valoracion estrellas valutazione \
                stelle beoordeling betyg ocena arvosana").prefers(More).universal(),
        amount("memory", "How much memory do you need?", 6, More)
            .called("ram memory arbeitsspeicher memoire memoria geheugen muisti")
            .usually("GB", 2, 128),
        amount("storage", "How much storage do you need?", 5, More)
            .called("storage ssd hdd disk speicher festplatte stockage almacenamiento opslag")
            .usually("GB", 32, 8000),
        amount("screen size", "What size of screen would you like?", 6, Near)
            .called("screen screensize display displaysize inches diagonal bildschirm diagonale \
                ecran pantalla schermo scherm").usually("″", 4, 90),
        amount("refresh rate", "How high a refresh rate do you need?", 4, More)
            .called("refresh refreshrate bildwiederholrate").usually("Hz", 50, 500),
        amount("response time", "What is the slowest response time you would accept?", 3, Less)
            .called("response responsetime latency reaktionszeit").usually("ms", 1, 20),
        amount("battery", "How much battery do you need?", 4, More)
            .called("battery batterylife akku akkulaufzeit batterie autonomie bateria batteria \
                accu"),
        amount("weight", "What is the most it should weigh?", 3, Less)
            .called("weight gewicht poids peso vikt vægt vekt waga paino вес").universal(),
        amount("capacity", "How much capacity do you need?", 4, More)
            .called("capacity kapazitat fassungsvermogen capacite capacidad capacita capaciteit"),
        amount("volume", "What volume would you like?", 4, Near)
            .called("volume volumen inhalt contenance inhoud volym tilavuus"),
        amount("power", "How much power do you need?", 4, More)
            .called("power watts wattage horsepower hp leistung puissance potencia potenza vermogen effekt moc \
                teho"),
        amount("range", "How much range do you need?", 5, More)
            .called("range reichweite autonomia actieradius"),
        amount("mileage", "What is the highest mileage you would accept?", 5, Less)
            .called("mileage odometer kilometerstand laufleistung kilometrage kilometraje \
                kilometros chilometraggio przebieg"),
        amount("consumption", "What is the highest consumption you would accept?", 3, Less)
            .called("consumption verbrauch consommation consumo verbruik kulutus"),
        amount("noise", "How loud may it be?", 3, Less)
            .called("noise lautstarke gerausch bruit ruido rumore geluid"),
        amount("distance", "How far may it be?", 4, Less)
            .called("distance entfernung distancia distanza afstand"),
        amount("warranty", "How long a warranty do you want?", 2, More)
            .called("warranty guarantee garantie garantia garanzia garanti takuu").universal(),
        amount("number of reviews", "How many reviews should it have?", 1, More)
            .called("reviews ratings votes reviewcount ratingcount bewertungen avis").universal(),
        amount("year", "Which year would you like?", 3, Near)
            .called("year vintage jahr baujahr jahrgang annee millesime ano anno annata jaar \
                bouwjaar rok vuosi vuosikerta"),
        amount("duration", "How long should it last?", 5, Near)
            .called("duration nights days playtime playingtime dauer nachte duree duracion durata \
                duur kesto"),
        amount("number of people", "For how many people?", 6, Near)
            .called("persons people guests sleeps personen personnes personas persone pessoas"),
        amount("number of players", "How many of you will play?", 6, Near)
            .called("players spieler joueurs jugadores giocatori spelers"),
        amount("number of seats", "How many seats do you need?", 4, More)
            .called("seats sitze sitzplatze places plazas posti"),
        amount("number of bedrooms", "How many bedrooms do you need?", 6, More)
            .called("bedrooms beds schlafzimmer chambres dormitorios camere slaapkamers"),
        amount("number of bathrooms", "How many bathrooms do you need?", 4, More)
            .called("bathrooms baths badezimmer banos bagni"),
        amount("number of rooms", "How many rooms do you need?", 6, More)
            .called("rooms zimmer habitaciones locali kamers huoneet"),
        amount("area", "How much space do you need?", 5, More)
            .called("area sqft sqm flache wohnflache surface superficie oppervlakte"),
        amount("alcohol content", "How strong should it be?", 4, Near)
            .called("alcohol abv alkohol alcool alcol alkoholi"),
        amount("sugar content", "How sweet should it be?", 4, Near)
            .called("sugar zucker restzucker sucre azucar zucchero suiker socker sokeri"),
        amount("carat weight", "How many carats would you like?", 6, More)
            .called("carat carats karat"),
        amount("length", "What length would you like?", 3, Near)
            .called("length lange longueur longitud lunghezza lengte langd pituus").universal(),
        amount("width", "What width would you like?", 3, Near)
            .called("width breite largeur ancho larghezza breedte bredd leveys").universal(),
        amount("depth", "What depth would you like?", 3, Near)
            .called("depth tiefe profondeur profundidad profondita diepte djup syvyys").universal(),
        amount("height", "What height would you like?", 3, Near)
            .called("height hohe hauteur altura altezza hoogte hojd korkeus").universal(),
    ]
};

/// The topic that is all a header says, or else the one that it mentions last.
pub fn find(header: &Header, is_amount: bool) -> Option<&'static Topic> {
    let apt = || TOPICS.iter().filter(|topic| topic.is_amount.is_none_or(|is| is == is_amount));
    let mentioned = || {
        let places = apt().filter_map(|topic| Some((header.place_of(topic.words)?, topic)));
        places.max_by_key(|&(place, _)| place).map(|(_, topic)| topic)
    };
    apt().find(|topic| topic.is_all_of(header)).or_else(mentioned)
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
        header.is(self.words)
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

    const fn universal(self) -> Self {
        Self { is_universal: true, ..self }
    }
}
