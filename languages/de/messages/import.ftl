# See ../../en/messages/import.ftl.

report-file = Ich habe { $count ->
    [one] { $count } Produkt
   *[other] { $count } Produkte
} aus einer { $format }-Datei gelesen.
report-export = Ich habe { $count ->
    [one] { $count } Produkt
   *[other] { $count } Produkte
} aus einem Export von { $system } gelesen.
report-feed = Ich habe { $count ->
    [one] { $count } Produkt
   *[other] { $count } Produkte
} aus einem Google-Merchant-Feed gelesen.
report-left-out = { $count } { $count ->
    [one] Zeile
   *[other] Zeilen
} weggelassen: { $why } ({ $rows }).
report-rows = { $count ->
    [one] Zeile
   *[other] Zeilen
} { $numbers }
report-bad-cells = { $column }, { $rows }: { $cell } lässt sich nicht als { $expected } lesen, deshalb { $count ->
    [one] gilt die Zelle
   *[other] gelten diese { $count } Zellen
} als leer.
report-ambiguous = { $column }, Zeile { $row }: { $cell } ist mehrdeutig und wurde als { $number } gelesen. Falls das falsch ist, schreib solche Zahlen ohne Tausendertrennzeichen oder mit zwei oder vier Nachkommastellen.
report-relative-links = Die Links in { $column } funktionieren nur mit der Adresse des Shops.
report-no-header = Keine Zeile benennt die Spalten, daher werden nur die Namen und Preise der Produkte verstanden.
report-sideways = Jede Spalte wurde als Produkt gelesen und zählt als Zeile.
report-zero = Für { $count ->
    [one] { $count } Produkt
   *[other] { $count } Produkte
} ist der Preis 0 oder weniger und gilt als unbekannt. Wenn das Absicht ist, schreib „Gratis“.
report-unpriced = { $count } { $count ->
    [one] Produkt hat keinen Preis und passt
   *[other] Produkte haben keinen Preis und passen
} deshalb in kein Budget.
report-sale = Wo { $sale } heute keinen Preis hat, gilt { $regular }.
report-unclear-date = { $column }: Es ist unklar, ob { $cell } schon vorbei ist, deshalb gilt der reguläre Preis. Schreib solche Daten als 2027-12-31.
report-cents = { $column } zählt in der kleinsten Münze und wurde durch { $parts } geteilt.
report-more = Und { $count ->
    [one] 1 weiterer Hinweis
   *[other] { $count } weitere Hinweise
} dieser Art.
left-out-remark = eine Überschrift, Anmerkung oder Summe
left-out-overlong = mehr Zellen als die Kopfzeile, etwa durch ein Trennzeichen ohne Anführungszeichen
left-out-picture = nur ein Bild
left-out-group = ein Hauptartikel oder eine Gruppe anderer Produkte
left-out-hidden = ausgeblendet oder unveröffentlicht
left-out-sold-out = ausverkauft
left-out-marked = von einem Admin als ausverkauft markiert
left-out-unpriced = kein Preis
expected-amount = Betrag in { $unit }{ $period ->
    [hour] {" "}pro Stunde
    [day] {" "}pro Tag
    [week] {" "}pro Woche
    [month] {" "}pro Monat
    [year] {" "}pro Jahr
   *[none] {""}
}
expected-number = Zahl
expected-range = Zahl oder Bereich
expected-step = einer der `values` des Modells
expected-yes-no = Ja oder Nein
expected-stock = Bestandsangabe
expected-address = Webadresse

skipped-empty = leer
skipped-constant = bei fast allen Produkten gleich
skipped-unnamed = keine Überschrift
skipped-code = eine ID oder ein Code
skipped-prose = Freitext
skipped-links = Links
skipped-dates = Datumsangaben
skipped-bookkeeping = interne Daten des Shops
skipped-another-price = ein weiterer Preis
skipped-unreadable-price = nicht als Preise lesbar
skipped-too-varied = zu viele verschiedene Werte
skipped-sparse = größtenteils leer
skipped-repeats = wiederholt { $column }
skipped-less-useful = weniger nützlich als die gewählten Spalten

import-no-such-catalog = { $name } ist weder eine Datei noch ein eingebauter Katalog ({ $samples })
import-unreadable = { $path } lässt sich nicht lesen: { $cause }
import-too-large = die Datei überschreitet die Grenze von { $limit } MB
import-unpacked = die Datei überschreitet entpackt die Grenze von { $limit } MB
import-memory = das Lesen der Datei bräuchte mehr als die erlaubten { $limit } MB Arbeitsspeicher: kürze die längsten Zellen, oder lass Spalten weg
import-too-many-rows = die Tabelle überschreitet die Grenze von { $limit } Zeilen
import-too-many-columns = die Tabelle überschreitet die Grenze von { $limit } Spalten
import-too-many-words = die Namen und Beschreibungen der Produkte überschreiten die Grenze von { $limit } verschiedenen Wörtern: lass Codes oder die Beschreibungen weg
import-unsupported = die Datei ist { $kind ->
    [locked] eine passwortgeschützte Arbeitsmappe oder ein anderes Office-Dokument
    [pdf] ein PDF-Dokument
    [picture] ein Bild
    [archive] ein Archiv, aber weder eine Arbeitsmappe noch eine einzelne gepackte Tabelle
    [xml] eine XML-Kalkulationstabelle
    [web-page] eine Webseite
   *[binary] eine Binärdatei
}: speichere die Tabelle als CSV, XLSX oder JSON
import-empty = die Datei ist leer
import-no-header = die Tabelle hat keine Kopfzeile: füge eine erste Zeile mit den Spaltennamen hinzu
import-no-rows = die Tabelle hat eine Kopfzeile, aber keine Produkte
import-wide-rows = jede Zeile ab Zeile { $row } hat mehr Zellen als die Kopfzeile. Gib jeder Spalte einen Namen und setze Zellen, die das Trennzeichen enthalten, in Anführungszeichen
import-unclosed-quote = Zeile { $row } öffnet ein Anführungszeichen, das nie geschlossen wird
import-json = das JSON ist nicht lesbar: { $cause }
import-no-list = das JSON enthält keine Produktliste: jedes Produkt sollte ein Objekt sein
import-workbook = die Arbeitsmappe ist nicht lesbar: { $cause }
import-all-sold-out = kein Produkt bleibt übrig: laut Datei sind alle ausverkauft. Wird der Bestand woanders geführt, lösche seine Spalte
import-nothing-left = kein Produkt bleibt übrig: jede Zeile ist ausverkauft, ausgeblendet oder unlesbar
import-one-column = die Datei hat nur eine Spalte: trenne die Zellen mit Kommas, Semikolons oder Tabulatoren, oder nimm reines JSON
import-nothing-to-ask = keine Spalte unterscheidet die Produkte: füge welche hinzu, etwa Preis, Marke oder Größe
import-nothing-fits = die Tabelle hat keine der Spalten, nach denen ihr Modell fragt
import-unreadable-prices = die Spalte { $column } hat Zellen wie { $cell }: schreib Preise als 12.50 oder 12,50 €
import-model-syntax = Zeile { $line } der Modelldatei, { $text }: { $problem }
import-no-data = die Modelldatei nennt ihre Tabelle nicht: ergänze eine Zeile wie data = "produkte.csv"
import-misspelt-column = `{ $key }` im Modell nennt die Spalte { $column }, die in der Tabelle fehlt; meintest du { $close }?
import-no-column = `{ $key }` im Modell nennt die Spalte { $column }, die in der Tabelle fehlt; sie hat { $columns }
import-wrong-kind = keine Zelle der Spalte { $column } lässt sich als { $expected } lesen; die erste ist { $cell }
import-shop-address = `shop` im Modell ist { $address }, keine Adresse wie https://example.com

model-no-products = der Katalog hat keine Produkte
model-attribute-count = das Modell hat { $count } Attribute und braucht 1 bis { $most }
model-attribute = Attribut { $column }: { $problem }
model-twice = es steht zweimal da
model-two-prices = ein anderes Attribut ist schon der Preis
model-wrong-kind = `{ $key }` braucht den Typ { $kinds }
model-weight = `weight` muss zwischen 1 und { $most } liegen
model-unknown-topic = `topic` ist weder ein bekanntes Thema noch "other"
model-no-values = dieser Typ braucht `values`, der Reihe nach
model-repeated-value = `values` wiederholt einen Wert
model-one-end = `from` und `to` gehören zusammen
model-empty-separator = `separator` ist leer
model-no-conversion = `source_unit` lässt sich nicht in `unit` umrechnen
model-free-but-no-price = `zero_is_free` gibt es nur beim Preis
model-not-positive = scale = "log" braucht Werte über 0, und die Spalte enthält { $value }
