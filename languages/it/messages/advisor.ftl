# See ../../en/messages/advisor.ftl.

other-catalogs = Cerca qualcos'altro
reply-to-answer = Rispondi a questo messaggio per scrivere,
storefront-discount = Codice sconto: { $code }
storefront-prices = Prezzi e disponibilità verificati
expired-title = Questa conversazione è scaduta
expired-reason = Non ho più le sue risposte, perché è rimasta inattiva troppo a lungo o è stata cancellata.
expired-start-again = Ricomincia da capo

picks-title = I miei consigli per te qui
picks-none = Non ne hai ancora. /shop ne trova uno.
picks-item = • { $product } · { $state }{ $watched ->
    [yes] {" "}· lo seguo
   *[no] {""}
}
picks-gone = esaurito o ritirato
picks-available = disponibile
picks-repriced = ora { $price }, prima { $was }
picks-reopen = Riaprine uno con le sue risposte
picks-watch = Seguine uno
picks-stop = Smetti di seguirne uno

watch = Segui
watch-title = Tengo d'occhio { $product }
watch-promise = Ti manderò un messaggio diretto se il prezzo scende, se torna disponibile o se compare qualcosa di più adatto alle tue preferenze. Le tue impostazioni devono permettermelo.
watch-ends = Smetterò di seguirlo automaticamente
watch-stop = Smetti di seguire
watch-stopped = Non tengo più d'occhio { $product } per te.
watch-stopped-already = Non lo sto seguendo per te.
watch-closed = Avevo novità per te, ma non ho potuto mandarti un messaggio diretto. Consentili nelle impostazioni sulla privacy di questo server per ricevere le prossime.
news-cheaper = { $product } ora costa { $price } invece di { $was }
news-back = { $product } è di nuovo disponibile
news-better = { $product } ora risponde alle tue preferenze meglio di { $pick }
news-price = Costa { $price }.
news-reason = Mi hai chiesto di seguire questo consiglio. Dove l'hai ricevuto, /picks lo riapre con le tue risposte.

refusal-not-yours = Questa conversazione è di un'altra persona. Usa /shop, o menzionami, per iniziare la tua.
refusal-no-catalogs = Qui non c'è ancora un catalogo. Un admin del server può aggiungerne uno con /catalog add.
refusal-no-such-catalog = Non ho nessun catalogo chiamato { $name }. Ho { $names }.
refusal-catalog-removed = Quel catalogo è stato rimosso. /shop mostra cosa c'è adesso.
refusal-file-damaged = Il file di questo catalogo è danneggiato. Un admin può ricaricarlo con /catalog add.
refusal-pick-gone = Non ho più quel consiglio. /picks elenca quelli che ho.
refusal-too-many-watches = Posso seguire { $limit } prodotti per te. Prima smetti di seguirne uno, con /picks.
refusal-group-place = Per un gruppo serve il canale di un server. Qui /shop cerca qualcosa solo per te.
refusal-group-size = Un gruppo ha da 2 a { $most } persone.
refusal-group-hours = Un gruppo dura da 1 a { $most } ore.
refusal-group-minutes = Indica da { $least } a { $most } minuti, oppure le ore.
refusal-group-hours-or-minutes = Indica le ore o i minuti, non entrambi.
refusal-group-expired = Questo gruppo è scaduto. /together ne avvia uno nuovo.
refusal-channel-full = Questo canale ha già il massimo di gruppi aperti. Prima concludine o annullane uno.
refusal-being-posted = Lo sto pubblicando proprio ora.

failure-uncertain = Ho perso il contatto con il mio archivio, quindi forse non è stato salvato. Riprova tra un attimo.
failure-storage = Non è stato salvato, perché il mio archivio non funziona. Le tue risposte precedenti sono al sicuro. Riprova tra un attimo.
failure-internal = Qualcosa è andato storto da parte mia, e non è cambiato nulla. Riprova, per favore.
