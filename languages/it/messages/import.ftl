# See ../../en/messages/import.ftl.

report-file = Ho letto { $count ->
    [one] { $count } prodotto
   *[other] { $count } prodotti
} da un file { $format }.
report-export = Ho letto { $count ->
    [one] { $count } prodotto
   *[other] { $count } prodotti
} da un'esportazione di { $system }.
report-feed = Ho letto { $count ->
    [one] { $count } prodotto
   *[other] { $count } prodotti
} da un feed di Google Merchant.
report-left-out = Ho tralasciato { $count } { $count ->
    [one] riga
   *[other] righe
}: { $why } ({ $rows }).
report-rows = { $count ->
    [one] riga
   *[other] righe
} { $numbers }
report-bad-cells = { $column }, { $rows }: { $cell } non è { $expected }, quindi { $count ->
    [one] la cella conta come vuota
   *[other] queste { $count } celle contano come vuote
}.
report-ambiguous = { $column }, riga { $row }: { $cell } è ambiguo e l'ho letto come { $number }. Se è sbagliato, scrivi questi numeri senza separatore delle migliaia, o con due o quattro decimali.
report-relative-links = I link in { $column } hanno bisogno dell'indirizzo del negozio per funzionare.
report-no-header = Nessuna riga dà un nome alle colonne, quindi si capiscono solo i nomi e i prezzi dei prodotti.
report-sideways = Ogni colonna è stata letta come un prodotto, e conta come una riga.
report-zero = Il prezzo di { $count ->
    [one] { $count } prodotto
   *[other] { $count } prodotti
} è 0 o meno, e conta come sconosciuto. Se è voluto, scrivi «Gratis».
report-unpriced = Manca il prezzo di { $count ->
    [one] { $count } prodotto
   *[other] { $count } prodotti
}, che nessun budget ammette.
report-sale = Dove { $sale } oggi non ha un prezzo, vale { $regular }.
report-unclear-date = { $column }: non è chiaro se la data { $cell } sia passata, quindi vale il prezzo normale. Scrivi queste date come 2027-12-31.
report-cents = La colonna { $column } conta nella moneta più piccola, ed è stata divisa per { $parts }.
report-more = E { $count ->
    [one] un'altra nota simile
   *[other] altre { $count } note simili
}.
left-out-remark = un titolo, una nota o un totale
left-out-overlong = più celle dell'intestazione, come quando un separatore non è tra virgolette
left-out-picture = solo un'immagine
left-out-group = un prodotto principale o un gruppo di altri prodotti
left-out-hidden = prodotto nascosto o non pubblicato
left-out-sold-out = prodotto esaurito
left-out-marked = prodotto segnato come esaurito da un admin
left-out-unpriced = senza prezzo
expected-amount = un valore in { $unit }{ $period ->
    [hour] {" "}all'ora
    [day] {" "}al giorno
    [week] {" "}a settimana
    [month] {" "}al mese
    [year] {" "}all'anno
   *[none] {""}
}
expected-number = un numero
expected-range = un numero o un intervallo
expected-step = uno dei `values` del modello
expected-yes-no = un sì o un no
expected-stock = una quantità, un sì o un no, o «esaurito»
expected-address = un indirizzo web

skipped-empty = vuota
skipped-constant = uguale per quasi tutti i prodotti
skipped-unnamed = senza intestazione
skipped-code = un ID o un codice
skipped-prose = testo libero
skipped-links = link
skipped-dates = date
skipped-bookkeeping = dati interni del negozio
skipped-another-price = un altro prezzo
skipped-unreadable-price = non leggibile come prezzi
skipped-too-varied = troppi valori diversi
skipped-sparse = quasi vuota
skipped-repeats = ripete { $column }
skipped-less-useful = meno utile delle colonne scelte

import-no-such-catalog = { $name } non è né un file né un catalogo incluso ({ $samples })
import-unreadable = impossibile leggere { $path }: { $cause }
import-too-large = il file supera il limite di { $limit } MB
import-unpacked = il file, una volta estratto, supera il limite di { $limit } MB
import-memory = leggere il file supererebbe il limite di { $limit } MB di memoria: accorcia le celle più lunghe, o togli qualche colonna
import-too-many-rows = la tabella supera il limite di { $limit } righe
import-too-many-columns = la tabella supera il limite di { $limit } colonne
import-too-many-words = i nomi e le descrizioni dei prodotti superano il limite di { $limit } parole diverse: togli i codici o le descrizioni
import-unsupported = il file è { $kind ->
    [locked] una cartella di lavoro protetta da password, o un altro documento di Office
    [pdf] un documento PDF
    [picture] un'immagine
    [archive] un archivio, ma non una cartella di lavoro né una sola tabella compressa
    [xml] un foglio di calcolo XML
    [web-page] una pagina web
   *[binary] binario
}: salva la tabella come CSV, XLSX o JSON
import-empty = il file è vuoto
import-no-header = la tabella non ha un'intestazione: aggiungi una prima riga con i nomi delle colonne
import-no-rows = la tabella ha un'intestazione, ma nessun prodotto
import-wide-rows = dalla riga { $row } in poi, ogni riga ha più celle dell'intestazione. Dai un nome a ogni colonna e metti tra virgolette le celle che contengono il separatore
import-unclosed-quote = la riga { $row } apre delle virgolette che non vengono mai chiuse
import-json = il JSON non è leggibile: { $cause }
import-no-list = il JSON non contiene un elenco di prodotti: ognuno deve essere un oggetto
import-workbook = la cartella di lavoro non è leggibile: { $cause }
import-all-sold-out = non resta nessun prodotto: secondo il file sono tutti esauriti. Se le scorte sono gestite altrove, elimina la loro colonna
import-nothing-left = non resta nessun prodotto: sono tutti esauriti, nascosti o illeggibili
import-one-column = il file ha una sola colonna: separa le celle con virgole, punti e virgola o tabulazioni, oppure usa JSON semplice
import-nothing-to-ask = nessuna colonna distingue i prodotti: aggiungine qualcuna, come prezzo, marca o taglia
import-nothing-fits = la tabella non ha nessuna delle colonne previste dal suo modello
import-unreadable-prices = la colonna { $column } ha celle come { $cell }: scrivi i prezzi come 12.50 o 12,50 €
import-model-syntax = riga { $line } del file del modello, { $text }: { $problem }
import-no-data = il file del modello non indica la sua tabella: aggiungi una riga come data = "prodotti.csv"
import-misspelt-column = `{ $key }` nel modello indica la colonna { $column }, che manca nella tabella; intendevi { $close }?
import-no-column = `{ $key }` nel modello indica la colonna { $column }, che manca nella tabella; questa ha { $columns }
import-wrong-kind = nessuna cella della colonna { $column } è { $expected }; la prima è { $cell }
import-shop-address = `shop` nel modello è { $address }, non un indirizzo come https://example.com

model-no-products = il catalogo non ha prodotti
model-attribute-count = il modello ha { $count } attributi, e ne servono da 1 a { $most }
model-attribute = attributo { $column }: { $problem }
model-twice = compare due volte
model-two-prices = un altro attributo è già il prezzo
model-wrong-kind = `{ $key }` richiede il tipo { $kinds }
model-weight = `weight` deve andare da 1 a { $most }
model-unknown-topic = `topic` non è né un argomento noto né "other"
model-no-values = questo tipo richiede `values`, in ordine
model-repeated-value = `values` ripete un valore
model-one-end = `from` e `to` vanno insieme
model-empty-separator = `separator` è vuoto
model-no-conversion = `source_unit` non si può convertire in `unit`
model-free-but-no-price = solo il prezzo ammette `zero_is_free`
model-not-positive = scale = "log" richiede valori maggiori di 0, e la colonna contiene { $value }
