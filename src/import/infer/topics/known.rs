//! The topics, each with its question and the headers that mean it.

use super::{
    BRAND, CONDITION, CONSUMPTION, ECONOMY, SIZE, TAGS, TYPE, Topic, amount, named, topic,
};
use crate::catalog::Prefer;

#[rustfmt::skip]
pub static TOPICS: &[Topic] = {
    use Prefer::{Less, More, Near};
    &[
        TYPE,
        BRAND,
        TAGS,
        SIZE,
        CONDITION,
        ECONOMY,
        CONSUMPTION,
        named("style", "Which style do you like?", 5)
            .called("style stil estilo stile stijl subtype subcategory unterkategorie alatyyppi"),
        named("genre", "Which genre do you like?", 6).called("genre genres genere"),
        named("colour", "Which colour would you like?", 3)
            .called("color colour colors colours farbe couleur colore cor kleur farg farve farge \
                kolor barva vari цвет").universal(),
        named("material", "Which material do you prefer?", 4)
            .called("material materials fabric matiere materiau materiale materiaal \
                materiaali").universal(),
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
            .called("os osversion opsys operatingsystem betriebssystem"),
        named("month", "When would suit you?", 5)
            .called("month monat mois mes mese maand manad kuukausi"),
        named("cuisine", "Which cuisine do you like?", 6).called("cuisine kuche cocina cucina"),
        named("appellation", "Which appellation do you prefer?", 4)
            .called("appellation aoc aop denominacion denominazione anbaugebiet"),
        named("features", "Which features matter to you?", 3)
            .called("features equipment amenities ausstattung merkmale equipements \
                caracteristicas caratteristiche kenmerken"),
        named("version", "Which version would you like?", 3)
            .called("version versione versie variant variante variation trim edition"),
        named("model", "Do you have a model in mind?", 3)
            .called("model modell modele modelo modello"),
        named("body style", "Which body style do you like?", 5)
            .called("body bodystyle bodytype karosserie carrosserie carroceria carrozzeria"),
        named("drive", "Which wheels should it drive?", 3).called("drivetrain drivewheels"),
        named("connection", "How should it connect?", 3)
            .called("connection connectiontype connectivity anschluss connexion conexion"),
        named("backlight", "Which backlight would you like?", 3).called("backlit backlight"),
        named("accommodation", "Where would you like to stay?", 3)
            .called("accommodation lodging unterkunft hebergement alojamiento"),
        named("transport", "How would you like to travel?", 3)
            .called("transport transportation anreise"),
        named("activity", "What will you use it for?", 4)
            .called("activity activities use usage purpose occasion einsatzbereich \
                uso").universal(),
        topic("energy class", "What is the lowest energy class you would accept?", 3)
            .called("energyclass energyrating energylabel energieklasse energieeffizienzklasse \
                classeenergetique classeenergetica claseenergetica energielabel"),
        topic("frame size", "Which frame size do you need?", 5)
            .called("framesize rahmengrosse rahmengroße rahmenhohe taillecadre framemaat \
                ramstorlek"),
        topic("wheel size", "Which wheel size would you like?", 3)
            .called("wheelsize radgroße laufradgroße tailleroues wielmaat hjulstorlek"),
        topic("delivery time", "How soon do you need it?", 2)
            .called("deliverytime leadtime lieferzeit delailivraison plazoentrega levertijd")
            .prefers(Less).universal(),
        topic("warranty", "How long a warranty do you want?", 2)
            .called("warranty guarantee garantie garantia garanzia garanti takuu")
            .prefers(More).universal(),
        topic("resolution", "Which resolution do you need?", 5)
            .called("resolution auflosung resolucion risoluzione resolutie").prefers(More),
        topic("rating", "How well rated should it be?", 3)
            .called("rating review stars score bewertung sterne etoiles valoracion estrellas \
                valutazione \
                stelle beoordeling betyg ocena arvosana").prefers(More).share().universal(),
        amount("memory", "How much memory do you need?", 6, More)
            .called("ram memory arbeitsspeicher memoire memoria geheugen muisti")
            .usually("GB", 2, 128),
        amount("storage", "How much storage do you need?", 5, More)
            .called("storage internalmemory rom ssd hdd disk speicher festplatte stockage \
                almacenamiento opslag")
            .usually("GB", 32, 8000),
        amount("data", "How much data do you need?", 5, More).called("data datenvolumen"),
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
            .called("weight grams gewicht poids peso vikt vægt vekt waga paino вес").universal(),
        amount("capacity", "How much capacity do you need?", 4, More)
            .called("capacity kapazitat fassungsvermogen capacite capacidad capacita capaciteit"),
        amount("volume", "What volume would you like?", 4, Near)
            .called("volume volumen inhalt contenance inhoud volym tilavuus"),
        amount("power", "How much power do you need?", 4, More)
            .called("power maxpower watts wattage horsepower hp leistung puissance potencia \
                potenza vermogen effekt moc teho"),
        amount("range", "How much range do you need?", 5, More)
            .called("range reichweite autonomia actieradius"),
        amount("mileage", "What is the highest mileage you would accept?", 5, Less)
            .called("mileage milage kmdriven kmsdriven odometer \
                kilometerstand laufleistung kilometrage kilometraje \
                kilometros chilometraggio przebieg"),
        amount("noise", "How loud may it be?", 3, Less)
            .called("noise lautstarke gerausch bruit ruido rumore geluid"),
        amount("distance", "How far may it be?", 4, Less)
            .called("distance entfernung distancia distanza afstand"),
        amount("engine size", "What size of engine would you like?", 3, Near)
            .called("engine displacement hubraum cylindree cilindrada cilindrata"),
        amount("top speed", "How fast should it go?", 3, More)
            .called("topspeed maxspeed hochstgeschwindigkeit"),
        amount("acceleration", "What is the slowest acceleration you would accept?", 3, Less)
            .called("acceleration accel beschleunigung aceleracion accelerazione"),
        amount("spin speed", "How high a spin speed do you need?", 3, More)
            .called("spinspeed schleuderdrehzahl essorage centrifugado toerental"),
        amount("camera", "How many megapixels do you need?", 4, More)
            .called("megapixels effectivepixels rearcamera camerarear"),
        amount("load", "How much should it carry?", 4, More)
            .called("maxload payload loadcapacity weightcapacity maxweight traglast belastbarkeit"),
        amount("number of doors", "How many doors would you like?", 3, Near)
            .called("doors turen portes puertas porte portas deuren"),
        amount("number of gears", "How many gears do you need?", 3, More)
            .called("gears speeds gange vitesses marchas versnellingen"),
        amount("number of reviews", "How many reviews should it have?", 1, More)
            .called("reviews reviewscount numberreviews ratings votes \
                reviewcount ratingcount bewertungen avis").universal(),
        amount("year", "Which year would you like?", 3, Near)
            .called("year releaseyear releasedate modelyear vintage \
                jahr baujahr jahrgang annee millesime ano anno annata jaar \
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
            .called("alcohol abv alkohol alkoholgehalt alcool degre alcol gradazione graduacion \
                alkoholi").share(),
        amount("sugar content", "How sweet should it be?", 4, Near)
            .called("sugar sugars zucker restzucker sucre azucar zucchero suiker socker \
                sokeri").share(),
        amount("calories", "How many calories at most?", 4, Less)
            .called("calories kalorien calorias calorie"),
        amount("protein", "How much protein do you want?", 3, More)
            .called("protein eiweiß proteines proteinas proteine"),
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
