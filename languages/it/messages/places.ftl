# See ../../en/messages/places.ftl.

language-name = Italiano
command-language = Scegli la lingua in cui ti parlo
    .language = Quale lingua
    .server = Per gli admin: impostala invece per i gruppi e i pannelli di questo server
    .automatic = La stessa del mio Discord
language-chosen = D'ora in poi ti parlerò in italiano.
language-followed = Seguirò la lingua del tuo Discord.
language-public = I nuovi gruppi e pannelli di questo server saranno in questa lingua: { $language }.
help-language = /language sceglie la lingua in cui ti parlo.


command-find = Trovami questo
refusal-no-words = In quel messaggio non c'è nulla che io possa cercare. Con /shop te lo chiedo io.
greeting = Ciao! Ti aiuto a scegliere cosa comprare
    .idea = Ti faccio qualche domanda e poi ti dico quale prodotto fa per te.
    .choose = Scegli qui sotto, o dimmi cosa cerchi. /help spiega cos'altro so fare.
    .menu = Cosa cerchi?

only-samples = Questo server ha solo i miei esempi. Da admin puoi aggiungere il tuo negozio con /catalog add, dal suo indirizzo o da un file esportato.
other-catalog-has = Per { $words }, prova un altro catalogo: { $catalog }.
other-catalog-look = Cerca in { $catalog }
