//! The words that give a column its role, in the main European languages.
//!
//! Each list is folded and separated by spaces. A header of several words also matches when they
//! are run together, so "instock" stands for "In stock?".

pub type Words = &'static str;

/// Words that add nothing to a header: "Product name" is a name.
pub const FILLERS: Words = "product products item article artikel produkt produit producto produto \
    prodotto articulo articolo tuote tuotteen g de du del do di the of is has attribute attributes \
    specs spec details average avg choose select your en";

pub const NAME: Words = "name title titel bezeichnung benennung nom titre designation libelle \
    nombre titulo nome titolo naam namn navn benamning nazwa nazev nimi nimike название \
    наименование имя";

pub const MODEL: Words = "model modell modele modelo modello malli";

pub const VARIANT: Words = "variant variante variation varianttitle variantname options ausfuhrung";

pub const ID: Words = "id sku ean gtin upc isbn asin mpn barcode code kod koodi codigo codice ref \
    reference referencia nr no number nummer numero artnr uuid handle slug index unnamed";

/// The words of [`ID`] that mean an id even beside others, unlike "number" in "Number of seats".
pub const CODE: Words = "id sku ean gtin upc isbn asin mpn barcode code koodi codigo codice uuid \
    nummer artnr slug unnamed postcode plz vin matricula kennzeichen kenteken";

pub const LINK: Words = "url link permalink lien enlace linkki lank page website webseite href";

pub const IMAGE: Words = "image images img picture photo thumbnail cover bild bilder foto imagen \
    imagem immagine afbeelding billede bilde zdjecie obrazek kuva";

pub const AVAILABLE: Words = "available availability instock stock stockstatus stocklevel stockqty \
    stockquantity inventory onhand verfugbar verfugbarkeit lieferbar lager auflager lagerbestand \
    bestand disponible disponibilite enstock disponibilidad existencias disponibile disponibilita \
    giacenza estoque disponivel voorraad opvoorraad beschikbaar lagerstatus ilager dostepnosc \
    saatavuus varastossa vorratig qtyonhand quantityonhand qtyavailable quantityavailable \
    availablequantity qtyinstock quantityinstock unitsinstock inventoryquantity";

/// Tell availability if some cell is 0 or a no. Otherwise they may be a pack's size or a condition.
pub const STOCK_OR_STATE: Words = "qty quantity menge quantite cantidad quantita aantal status \
    active aktiv actif activo attivo actief enabled published";

pub const PRICE: Words = "price prices preis prix precio prezzo preco prijs pris cena hinta pret \
    цена pvp vk tarif";

/// Stand for the price where no header says [`PRICE`].
pub const CHARGE: Words = "cost rent fee fare msrp rrp uvp miete kosten loyer alquiler huur";

/// Headers that mean a price only when they say nothing else.
pub const BARE_PRICE: Words = "retail trade wholesale dealer invoice resale ttc ht ek eknetto net \
    netto gross brutto valor importe";

/// Mark the price that a shopper pays, among several.
pub const PAID: Words = "final current sale sales selling retail actual our cash gross brutto \
    bruttopreis incl inkl ttc verkaufspreis verkoopprijs vente venta contado vendita venda";

/// Mark a reduced price.
pub const SALE: Words = "sale special promo promotion promotional promocional discounted discount \
    reduced offer angebot angebotspreis aktionspreis sonderpreis solde remise rebajado oferta \
    scontato offerta saldo actieprijs aanbiedingsprijs kampanjpris tilbudspris \
    promocyjna скидки";

/// Mark an amount that is not what the product costs a shopper.
pub const UNPAID: Words = "cost purchase wholesale trade dealer invoice supplier shipping delivery \
    deposit setup ek einkaufspreis inkoopprijs achat compra costo coste custo acquisto mayorista \
    grundpreis litrahinta kilohinta literpreis jamforpris";

/// Mark a price before tax.
pub const NET: Words = "net netto nettopreis ex excl exkl ht";

/// Mark a price that serves only if the table has no better one.
pub const INDICATIVE: Words = "compare old original initial was list msrp rrp uvp listino \
    adviesprijs per pro case carton financiado";

/// A price for one of these compares products, and is rarely what one costs.
pub const MEASURES: Words = "m2 m² sqm sqft kg g l ml";

pub const CENTS: Words = "cent cents centamount pence";

pub const PROSE: Words = "description desc summary notes note comment comments remarks \
    beschreibung bemerkung hinweis descripcion descrizione descricao omschrijving beschrijving \
    beskrivning beskrivelse opis kuvaus huomautus observaciones remarques описание";

pub const BOOKKEEPING: Words = "tax taxable vat mwst ust tva iva btw moms alv margin marge \
    supplier \
    lieferant fournisseur proveedor fornitore leverancier warehouse lagerort inventory stock \
    bestand qty shipping versand published visibility created updated modified seo position sort \
    currency wahrung devise moneda valuta discount rabatt sold reorder fulfillment adwords \
    sconto descuento desconto remise korting archived featured customlabel0 customlabel1 \
    customlabel2 customlabel3 customlabel4 variation1type variation2type variation1name \
    variation2name latitude longitude lat lng posizione posicion positie";

/// Mark numbers that are about the shop rather than the product.
pub const STATISTICS: Words = "sales revenue gmv views clicks orders seller imagecount \
    quantity";

/// Words that leave a header's topic as it is: "Kerb weight" is the weight.
pub const QUALIFIERS: Words = "total overall main root primary net kerb curb packed internal \
    included installed inc incl batteries information info name value size capacity floor";

pub const DATE: Words = "date added datum fecha paivamaara";

pub const CURRENCY: Words =
    "currency currencycode pricecurrency wahrung devise moneda valuta moeda";

/// Cells that show a column to be about condition, whatever its header.
pub const CONDITIONS: Words =
    "new used refurbished openbox neu gebraucht neuf occasion nuevo usado";

pub const LEAST: Words = "min minimum from von ab minimo desde";
pub const MOST: Words = "max maximum to bis maximo massimo hasta";

/// Whether `word` is one of `words`.
pub fn lists(words: Words, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
