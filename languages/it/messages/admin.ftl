# See ../../en/messages/admin.ftl.

overview-context = Catalogo
overview-title = { $name }: { $count ->
    [one] { $count } prodotto
   *[other] { $count } prodotti
}
overview-questions = Posso chiedere:
overview-item = • { $name } ({ $detail })
overview-left-out = Ho tralasciato: { $columns }.
overview-left-out-item = { $column } ({ $reason })
left-out-unwanted = un valore che il negozio esclude
overview-discount = I clienti ricevono il codice sconto { $code }
overview-tags = I link contengono { $tags }
overview-columns = Modifica una colonna
overview-try = Provalo
overview-more = Altre colonne
overview-address = Imposta l'indirizzo del negozio…
overview-undo = Annulla l'ultimo caricamento
overview-drop-model = Togli il file del modello
address-box = L'indirizzo web del tuo negozio
    .hint = negozio.example
link-discount = Codice sconto…
    .box = Il codice per i clienti, o - per nessuno
    .hint = BENVENUTO10
link-tags = Parametri dei link…
    .box = Parametri UTM dei link, o - per nessuno
    .hint = utm_source=discord&utm_campaign=advisor

column-context = Catalogo { $name }
column-question = { $asked ->
    [yes] La domanda è
   *[no] Non lo chiedo, ma si può scrivere. Se la attivi, la domanda è
}: { $question }
column-label = Si chiama: { $label }
column-off = Disattivata: non viene chiesta ai clienti.
column-is-off = disattivata
column-must = un requisito
column-weight = importanza { $weight }
column-prefer-near = più è vicino, meglio è
column-prefer-less = va bene anche meno
column-prefer-more = va bene anche di più
column-weights = Cambia l'importanza
column-directions = Cambia la direzione
column-toggle-must = { $must ->
    [yes] Rendila una preferenza
   *[no] Rendila un requisito
}
column-reword = Riformula la domanda…
    .box = La domanda da fare
column-rename = Rinomina…
    .box = Come chiamarla in una frase
column-unit = Assegna un'unità…
    .box = La valuta o l'unità, come € o kg
column-switch-on = Attiva
column-switch-off = Disattiva
column-reset = Ripristina
column-back = Tutte le colonne

upload-added = Aggiunto.
upload-kept-model = L'ho letto con il file del modello che mi avevi dato. Puoi toglierlo con /catalog adjust.
upload-ends-refreshes = Con questo file, il catalogo non viene più aggiornato dal suo indirizzo.
upload-expectation = I clienti possono aspettarsi circa { $count } { $count ->
    [one] domanda
   *[other] domande
}.
replace-title = Sostituire { $name }?
replace-removes = Su { $count ->
    [one] { $count } prodotto
   *[other] { $count } prodotti
}, ne toglierei { $gone }, tra cui { $examples }.
replace-waiting = Non è ancora cambiato nulla. Se lo sostituisci, /catalog undo può ripristinarlo.
replace-confirm = Sostituisci
replace-merge = Prendi solo prezzi e disponibilità
replace-cancel = Lascialo com'è
replace-done = Sostituito, mantenendo le tue modifiche. { $changes }
changes-products = Prodotti: { $new } in più, { $gone } in meno, { $repriced } con un nuovo prezzo.
changes-gained = Ora chiedo anche: { $labels }.
changes-lost = Non chiedo più: { $labels }.
merge-done = Unito in base allo SKU. { $changes }
merge-unknown = Il catalogo non contiene { $skus }.
merge-unpriced = Per { $skus } non ho trovato un prezzo leggibile nella valuta del catalogo, quindi resta quello di prima.
merge-until-refresh = Vale finché dall'indirizzo del catalogo non arriva qualcosa di nuovo.

progress-reading = Sto leggendo i prodotti…
refresh-done = Aggiornato. { $changes }
refresh-unchanged = Al suo indirizzo non è cambiato nulla.
refresh-last = Scaricato da { $host } l'ultima volta
refresh-failed = ⚠ Un aggiornamento è fallito, senza cambiare nulla,
refresh-unusable = Non ho potuto usare ciò che è arrivato. /catalog refresh spiega perché.
refresh-smaller = In ciò che è arrivato mancavano molti prodotti, o i loro prezzi. /catalog refresh te lo mostra e ti permette di accettarlo.

marked-sold-out = { $product } ora risulta non disponibile{ $count ->
    [one] {""}
   *[other] {" "}in tutte le { $count } varianti
}, e resta così anche dopo un nuovo caricamento. /catalog in-stock annulla la modifica.
marked-on-sale = { $product } è di nuovo in vendita{ $count ->
    [one] {""}
   *[other] , in { $count } varianti
}.

catalogs-title = Cataloghi disponibili qui
catalogs-item = • { $name } ({ $origin }){ $default ->
    [yes] , il predefinito
   *[no] {""}
}
catalogs-file = { $file }, { $kilobytes } kB
catalogs-built-in = incluso nel bot
catalogs-samples = I cataloghi di esempio sono { $offered ->
    [yes] disponibili
   *[no] nascosti
}. /catalog add aggiunge un tuo file.
catalogs-adjust = Modifica un catalogo

download-ready = { $whole ->
    [yes] Ecco il file come l'hai caricato, e il suo modello con le tue modifiche.
   *[no] Ecco il modello con le tue modifiche. Il file è più grande di quanto Discord mi lasci inviare qui.
}
remove-title = Rimuovere { $name }?
remove-warning = Spariranno anche le sue modifiche e statistiche, e le conversazioni in corso su di esso finiranno.
remove-confirm = Rimuovilo
remove-cancel = Tienilo
remove-done = Ho rimosso { $name }
panel-title = Non sai cosa scegliere?
panel-text = Rispondi a qualche domanda in privato, e troverò ciò che fa per te.
panel-button = Aiutami a scegliere

statistics-context = Statistiche · { $period }
period-all = dall'inizio
period-days = { $days ->
    [1] oggi
   *[other] gli ultimi { $days } giorni
}
statistics-none = Nessuno ha ancora iniziato una conversazione. /catalog panel pubblica un pulsante che invita a farlo.
statistics-settled = Conversazioni iniziate: { $started }. Concluse: { $settled }. Risposte necessarie, in media: { $mean }.
statistics-unsettled = Conversazioni iniziate: { $started }. Concluse: 0.
statistics-heading = { $heading }:
statistics-dialogues = Conversazioni
statistics-started = Iniziate
statistics-ended = Concluse
statistics-stopped = Dove i clienti abbandonano
statistics-dead-end = niente di adatto
statistics-picks = I più consigliati
statistics-unmet = Preferenze non soddisfatte
statistics-missing = Richiesto, ma non in catalogo
statistics-csv =
    .list = Elenco
    .entry = Voce
    .count = Numero

refusal-not-admin = Può farlo solo chi ha il permesso «Gestire il server».
refusal-outside-server = I cataloghi appartengono a un server. Usa /catalog lì.
refusal-not-own-catalog = Questo server non ha un suo catalogo chiamato { $name }. /catalog list mostra quelli che ha.
refusal-changed-meanwhile = Qualcuno ha appena modificato questo catalogo, quindi non l'ho toccato. Riprova, per favore.
refusal-column-gone = Il catalogo non ha più quella colonna. /catalog adjust mostra quelle che ha.
refusal-import = Non ho potuto usarlo: { $reason }. Non è cambiato nulla.
refusal-source = { $reason } Non è cambiato nulla.
refusal-no-address = Quel catalogo viene da un file. /catalog add con un URL lo tiene aggiornato.
refusal-no-sku-known = Quel file elenca prezzi o disponibilità per SKU, e il catalogo non ha nessuno dei suoi SKU. Non è cambiato nulla.
refusal-link-tags = Scrivi i parametri come in un link: utm_source=discord&utm_campaign=advisor
refusal-too-long = Non superare { $limit } caratteri, per favore.
refusal-name = Il nome di un catalogo deve avere da 1 a { $limit } lettere o cifre.
refusal-shop-address = { $address } non è l'indirizzo web di un negozio.
refusal-too-large = { $file } pesa { $size } MB, e il limite è di { $limit } MB.
refusal-too-many-catalogs = Un server può avere { $limit } { $limit ->
    [one] catalogo
   *[other] cataloghi
}. Prima rimuovine uno, con /catalog remove.
refusal-server-full = I cataloghi di un server possono occupare { $megabytes } MB in tutto. Prima rimuovine uno, con /catalog remove.
refusal-memory = Quel catalogo occuperebbe { $needed } MB di memoria, e per i cataloghi ho { $limit } MB. Non è cambiato nulla.
refusal-no-undo = Quel catalogo non ha una versione precedente.
refusal-on-offer-already = Quella versione è già in uso.
refusal-version-gone = Non ho più quella versione, quindi non è cambiato nulla. Caricala di nuovo, per favore.
refusal-no-product = Lì nessun prodotto si chiama { $name }. Scegline uno dall'elenco mentre scrivi.
refusal-several-products = Più prodotti si chiamano { $name }. Scegline uno dall'elenco mentre scrivi.
refusal-too-many-marks = Si possono segnare al massimo { $limit } prodotti. Carica piuttosto un nuovo file.
