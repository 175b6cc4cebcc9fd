overview-sample = I clienti vedono, per esempio: { $product }
overview-pages = Cambia come viene letto, o cosa viene consigliato
overview-currency = Imposta la valuta…
    .box = La valuta dei tuoi prezzi
    .hint = €, $, £ o un codice come CHF
upload-misread = Non ho capito questo file, e con esso consiglierei male i clienti. È comunque disponibile: correggi ciò che è segnato con ⚠, o carica un'altra esportazione.
concern-no-names = ⚠ Molti prodotti non hanno un nome. Scegli qui sotto la colonna del titolo.
concern-no-prices = ⚠ Non ho trovato prezzi, quindi nessuno può indicare un budget. Se il file li contiene, scegli qui sotto la colonna del prezzo.
concern-few-prices = ⚠ La maggior parte dei prodotti non ha un prezzo ({ $count }), e così non rientra in nessun budget. Se i prezzi sono altrove, scegli qui sotto la colonna del prezzo.
concern-few-questions =
    ⚠ Non ho quasi nulla da chiedere: { $count ->
        [0] solo il prezzo distingue i prodotti.
       *[other] una sola domanda non riguarda il prezzo.
    } Attiva una colonna qui sotto, o aggiungine al file, come tipo, marca o taglia.
concern-no-currency = ⚠ In che valuta sono i prezzi? Il file non lo dice.
concern-no-address = ⚠ Qual è l'indirizzo web del tuo negozio? Serve per i link o le immagini.

page-now = Ora: { $setting }
page-made = Le tue modifiche:
page-item = • { $item }
page-undo = Annulla una modifica
page-choose-column = Scegli una colonna
page-more = Altro
page-back = Indietro
page-find = Cerca…
    .box = Cosa cercare nell'elenco
    .hint = Una o due parole del nome

role-name =
    { $role ->
        [title] Colonna del titolo
        [price] Colonna del prezzo
        [link] Colonna del link
        [picture] Colonna dell'immagine
       *[stock] Colonna della disponibilità
    }
role-about =
    { $role ->
        [title] Come si chiama un prodotto. Scegli più colonne per unirle.
        [price] Quanto paga il cliente. Diventa il budget.
        [link] L'indirizzo della pagina del prodotto.
        [picture] L'indirizzo dell'immagine del prodotto.
       *[stock] Un prodotto non viene proposto se qui c'è no, 0 o «esaurito».
    }
role-none = nessuna
role-clear = Non c'è
page-sheets = Fogli
    .about = Scegli tutti i fogli che contengono prodotti.
    .menu = Scegli i fogli
sheets-state =
    { $read ->
        [yes] viene letto
       *[no] non viene letto
    }
page-others = Chiedi di un'altra colonna
    .about = Queste colonne non sono ancora domande. Scegline una e dimmi cosa sono le sue celle.
column-values = Valori
column-kind = Tipo di dati
kind-menu = Indica cosa sono le sue celle
kind-first-cell = La sua prima cella è { $cell }.
kind-name =
    { $kind ->
        [numbers] numeri
        [ranges] intervalli
        [lists] elenchi di nomi
        [paths] percorsi di categorie
        [yes-no] sì o no
       *[names] nomi
    }
kind-example =
    { $kind ->
        [numbers] 16 GB
        [ranges] 2-6
        [lists] Wi-Fi, Bluetooth, GPS
        [paths] Casa > Illuminazione > Lampade
        [yes-no] sì, true, 1
       *[names] Blu
    }
kind-steps = livelli ({ $steps })
kind-order = Livelli in ordine…
    .box = I suoi valori, dal più basso in su
    .hint = Buono, Ottimo, Eccellente

values-about = Scegli un valore per rinominarlo, unirlo o nasconderlo, o per escluderne i prodotti.
values-menu = Scegli un valore
value-about =
    { $count ->
        [one] Lo ha { $count } prodotto.
       *[other] Lo hanno { $count } prodotti.
    } Un valore nascosto non viene più mostrato né chiesto, ma i suoi prodotti restano disponibili.
value-merge = Uniscilo a
value-hide = Nascondi il valore
value-leave-out = Escludi i suoi prodotti
value-rename =
    .box = Il suo nuovo nome
    .hint = Il nome di un altro valore li unisce

page-merit = Merito
    .detail = Cosa rende un prodotto migliore di un altro
    .about = Il merito decide tra prodotti più o meno ugualmente adatti alle preferenze del cliente.
    .menu = Aggiungi o modifica un criterio
merit-summary = Tra prodotti ugualmente adatti decide il merito. Per esso contano: { $signals }.
merit-share = { $label } ({ $percent }%)
merit-going-rate = il prezzo dei prodotti simili
merit-boosts =
    { $count ->
        [one] { $count } prodotto che metti in evidenza
       *[other] { $count } prodotti che metti in evidenza
    }
merit-none = Nessun merito: nulla indica quale prodotto sia migliore, quindi dico che più prodotti sono ugualmente adatti.
merit-clear = Non usare criteri
signal-standing = peso { $weight }, { $percent }% del merito, { $direction }
signal-unused = non conta
signal-direction =
    { $less ->
        [yes] meno è meglio
       *[no] più è meglio
    }
signal-graded =
    { $less ->
        [yes] è meglio ciò che hanno i prodotti più economici
       *[no] è meglio ciò che hanno i prodotti più cari
    }
signal-weight = Peso { $weight }
signal-menu = Scegli il suo peso
signal-drop = Non contarlo
page-boosts = Prodotti in evidenza
    .detail = I prodotti che consigli
    .about = Mettere in evidenza un prodotto ne aumenta il merito. Non compensa mai una marca sbagliata o una caratteristica mancante.
    .menu = Metti in evidenza un prodotto

page-needs = Usi
    .detail = Parole come «gaming» che valgono più preferenze
    .about = Chi nomina un uso ne riceve le preferenze. Uno tuo sostituisce il mio con lo stesso nome.
needs-item = • { $name } = { $wishes }
needs-degree =
    { $degree ->
        [least] livello minimo
        [low] livello basso
        [not-high] livello non alto
        [not-low] livello non basso
        [high] livello alto
        [most] livello massimo
       *[middle] livello medio
    }
needs-define = Definisci un uso…
    .box = Il nome = le preferenze, come si scrivono
    .hint = gaming = 16 GB, buona scheda grafica

page-changes = Le tue modifiche
    .detail = Guardale e annullane quante vuoi ({ $count })
    .about =
        { $count ->
            [0] Non c'è nessuna modifica.
           *[other] Restano quando il catalogo viene ricaricato o aggiornato.
        }
changes-reset = Annulla tutte…
    .warning = Annullare tutte le tue modifiche ({ $count })? Ciò che è segnato come esaurito resta tale.
    .confirm = Annulla tutte
edit-setting = { $name }: { $setting }
edit-rename = { $column }: { $old } si chiama { $new }
edit-hide = { $column }: il valore { $value } è nascosto
edit-leave-out = { $column }: i prodotti con { $value } sono esclusi
edit-no-merit = Il merito parte senza criteri
edit-weigh =
    { $weight ->
        [0] { $column } non conta per il merito
       *[other] { $column } ha peso { $weight } nel merito
    }
edit-boost = { $product } è in evidenza
edit-need = L'uso { $name } è definito
edit-column = { $column }: le sue impostazioni
edit-shop = L'indirizzo del negozio
edit-discount = Il codice sconto
edit-tags = I parametri dei link
edit-made = Fatto. { $change }.
edit-undone = Annullato: { $change }.
edit-idle = ⚠ Non vale con questo file: { $change }. { $reason }
edit-no-column = Il file non ha la colonna { $column }, oppure è vuota.
edit-wrong-cells = { $column } contiene soprattutto celle come { $cell }, che non è { $expected }.
edit-no-names = { $column } contiene numeri, oppure sì e no, che non hanno nomi da cambiare.
edit-no-product = Nessun prodotto in vendita ha questo nome.
edit-is-price = { $column } è il prezzo.
edit-own-stock = La disponibilità indicata nell'esportazione di un negozio conta sempre.

refusal-edit = { $reason } Non è cambiato nulla.
refusal-choice-gone = Il catalogo è cambiato e non ha più quella scelta. /catalog adjust mostra cosa contiene.
refusal-none-found = Niente in quell'elenco contiene { $words }.
refusal-order = Elenca almeno due dei suoi valori, dal più basso in su, separati da virgole.
refusal-value-name = Il nome di un valore deve avere da 1 a { $limit } caratteri.
refusal-currency = Non conosco la valuta { $currency }. Indica il suo simbolo o il suo codice, come € o CHF.
refusal-need-form = Scrivi il nome dell'uso, poi = e poi le preferenze che rappresenta, per esempio: { $example }
refusal-need-unclear = Non capisco quale colonna e quale valore intendi con { $phrases }, quindi non è cambiato nulla. Nomina anche la colonna, o scrivi preferenze come: { $example }
refusal-too-many-edits = Un catalogo può avere { $limit } modifiche. Annullane prima una, o correggi il file stesso.
refusal-edit-too-long = È troppo lungo per conservarlo. Accorcialo nel file stesso, per favore.
