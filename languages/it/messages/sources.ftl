# See ../../en/messages/sources.ftl.

source-not-an-address = Non è un indirizzo web.
source-not-public = Quell'indirizzo non è sulla rete pubblica, quindi non posso accedervi.
source-unreachable = Il sito non è raggiungibile.
source-too-slow = Il sito ci ha messo troppo a rispondere.
source-cut-off = La risposta del sito si è interrotta prima della fine.
source-redirects = I reindirizzamenti del sito non portano da nessuna parte.
source-forbidden = Il sito non mi ha fatto entrare (stato { $status }). Deve essere leggibile senza login.
source-status = Il sito ha risposto con lo stato { $status }.
source-busy = Il sito è occupato, e mi chiede di tornare tra { $minutes ->
    [one] 1 minuto
   *[other] { $minutes } minuti
}.
source-web-page = Al posto dei prodotti, il sito ha risposto con una pagina web, per esempio di login. Un foglio deve essere condiviso con chiunque abbia il link.
source-no-shop = È una pagina web, e dietro non ho trovato nessun negozio Shopify o WooCommerce aperto. Indica piuttosto l'indirizzo di un feed di prodotti, di un foglio o di un file.
source-unexpected = La risposta del sito non era il suo elenco di prodotti.
source-too-large = I prodotti superano il limite di { $megabytes } MB.
source-too-many = Shopify elenca solo i primi { $limit } prodotti. Indica piuttosto l'indirizzo di una collezione o di un feed di prodotti.

progress-products = Sto scaricando: finora { $count ->
    [one] 1 prodotto
   *[other] { $count } prodotti
}…
progress-waiting = Il sito è occupato, quindi aspetto { $seconds ->
    [one] 1 secondo
   *[other] { $seconds } secondi
}…
