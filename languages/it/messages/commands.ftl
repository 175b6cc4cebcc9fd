# See ../../en/messages/commands.ftl.

discord-locales = it

command-shop = Trova il prodotto migliore per te, in privato
    .catalog = Cosa vuoi comprare
    .wishes = Quello che sai già, per esempio: 14 pollici, sotto i 900
command-picks = I consigli che hai ricevuto qui, con i prezzi di oggi
command-together = Trova ciò che va meglio per tutto un gruppo
    .people = Quante persone partecipano, contando anche te
    .hours = Quanto tempo c'è per rispondere; se non indicato, { $hours }
    .minutes = Al posto delle ore, per una decisione che non può aspettare
    .gift = Compratelo insieme: il budget è la somma di quanto mette ognuno
command-catalog = Gestisci i cataloghi di questo server
    .name = Il catalogo
    .product = Il nome o lo SKU
command-forget = Cancella tutto ciò che conservo su di te
command-help = Cosa faccio e come usarmi
command-add = Aggiungi un catalogo da un file o da un indirizzo, oppure aggiornalo
    .name = Come chiamarlo
    .file = CSV, Excel, ODS, JSON o XML, anche in .zip o .gz; o solo SKU con prezzi o disponibilità
    .url = Al posto di un file: il tuo negozio Shopify o WooCommerce, un feed, un foglio Google o un link
    .model = Un file del modello, da usare al posto di ciò che deduco io
    .shop = L'indirizzo web del tuo negozio, per i link ai prodotti
command-refresh = Scarica ora un catalogo dal suo indirizzo
command-undo = Ripristina i dati precedenti di un catalogo
command-adjust = Cambia come si legge un catalogo, cosa viene chiesto e cosa viene consigliato
command-list = Mostra i cataloghi disponibili qui
command-download = Scarica il file e il modello di un catalogo
command-remove = Rimuovi un catalogo
command-default = Scegli il catalogo che si apre con /shop
command-samples = Proponi o nascondi i cataloghi di esempio
    .offer = Se si possono usare qui
command-sold-out = Smetti di proporre un prodotto
command-in-stock = Proponi di nuovo un prodotto
command-panel = Pubblica qui un pulsante permanente «Aiutami a scegliere»
    .title = Un titolo a tua scelta
    .text = Un invito a tua scelta
    .button = Il tuo testo per il pulsante
command-stats = Guarda come si trovano i clienti
    .days = Quanti giorni considerare; se non indicato, tutti

help = Ti aiuto a scegliere cosa comprare
    .idea = Faccio qualche domanda, e mi fermo appena nessun'altra preferenza potrebbe cambiare il mio consiglio.
    .shop = /shop trova il prodotto migliore per te, in privato. Puoi anche mandarmi un messaggio diretto, o menzionarmi.
    .typing = Scrivi le tue preferenze quando vuoi, anche più di una: «14 pollici, sotto i 900, niente HP». Capisco anche «perché», «indietro» e «ricomincia».
    .picks = /picks elenca i consigli che hai ricevuto. Seguine uno, e ti avviso quando il prezzo scende.
    .together = /together trova ciò che va meglio per un gruppo, dalle risposte private di ognuno.
    .catalog = Con /catalog add gli admin possono aggiungere il proprio negozio.
    .privacy = Conservo il tuo ID, la tua lingua, i consigli che ti ho dato e le risposte che ho capito, mai i tuoi messaggi. /forget cancella tutto.
refusal-file-or-url = Indica il file del catalogo oppure il suo URL.
refusal-unknown-command = Non conosco quel comando. /help elenca i miei.

chat-box = { $label } ({ $hint })
chat-help = scrivi ciò che vuoi, o scegli con ↓ · #2 prende il secondo della lista · Esc esce
chat-empty = Scrivi qualcosa, o scegli con ↓.
chat-saved = Le tue risposte sono salvate. Esegui lo stesso comando per continuare.
