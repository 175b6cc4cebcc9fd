//! WooCommerce's headers, which an export writes in the language of the shop's dashboard.
//!
//! In English, German, French, Spanish, Italian, Portuguese, Dutch and Russian. The cells that
//! matter, such as "variation" and "hidden", are never translated.

type Names = &'static [&'static str];

#[rustfmt::skip]
pub const SKU: Names = &["SKU", "Artikelnummer", "UGS", "COD", "REF", "Артикул"];
#[rustfmt::skip]
pub const NAME: Names = &["Name", "Nom", "Nombre", "Nome", "Naam", "Имя", "Название"];

#[rustfmt::skip]
pub const REGULAR_PRICE: Names = &[
    "Regular price", "Regulärer Preis", "Tarif régulier", "Precio normal", "Prezzo di listino",
    "Preço", "Preço normal", "Reguliere prijs", "Базовая цена",
];

#[rustfmt::skip]
pub const SALE_PRICE: Names = &[
    "Sale price", "Angebotspreis", "Tarif promo", "Precio rebajado", "Prezzo in offerta",
    "Preço promocional", "Actieprijs", "Акционная цена", "Цена распродажи",
];

#[rustfmt::skip]
pub const PUBLISHED: Names = &[
    "Published", "Veröffentlicht", "Publié", "Publicado", "Pubblicato", "Gepubliceerd",
    "Опубликован",
];

#[rustfmt::skip]
pub const VISIBILITY: Names = &[
    "Visibility in catalog", "Visibility in catalogue", "Sichtbarkeit im Katalog",
    "Visibilité dans le catalogue", "Visibilidad en el catálogo", "Visibilità nel catalogo",
    "Visibilidade no catálogo", "Zichtbaarheid in catalogus", "Видимость в каталоге",
];

#[rustfmt::skip]
pub const IN_STOCK: Names = &[
    "In stock?", "Vorrätig?", "En stock ?", "¿En inventario?", "¿Existencias?", "Em estoque?",
    "Em stock?", "Op voorraad?", "В наличии?",
];

#[rustfmt::skip]
pub const CATEGORIES: Names =
    &["Categories", "Kategorien", "Categorías", "Categorie", "Categorieën", "Категории"];

#[rustfmt::skip]
pub const BRANDS: Names = &["Brands", "Marken", "Marques", "Marcas", "Marchi", "Merken", "Бренды"];

#[rustfmt::skip]
pub const TAGS: Names =
    &["Tags", "Schlagwörter", "Étiquettes", "Etiquetas", "Etichette", "Tag", "Метки"];

#[rustfmt::skip]
pub const IMAGES: Names = &[
    "Images", "Bilder", "Imágenes", "Immagini", "Immagine", "Imagens", "Afbeeldingen",
    "Изображения",
];

#[rustfmt::skip]
pub const PARENT: Names = &[
    "Parent", "Übergeordnetes Produkt", "Superior", "Genitore", "Ascendente", "Pai", "Hoofd",
    "Родительский",
];

#[rustfmt::skip]
pub const EXTERNAL_URL: Names =
    &["External URL", "Externe URL", "URL externe", "URL externa", "URL esterna", "Внешний URL"];

/// One of these is in the header of each of an attribute's columns, folded.
#[rustfmt::skip]
pub const ATTRIBUTE: Names = &["attribut", "atribut", "eigenschap", "атрибут"];
