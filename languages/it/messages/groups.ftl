# See ../../en/messages/groups.ftl.

group-context = { $catalog } in gruppo
title-group = Scegliamo insieme
title-group-cancelled = Questo gruppo è stato annullato
title-group-finished = Questo gruppo ha finito
group-invitation = Partecipa e rispondi a qualche domanda in privato, quando vuoi.
group-rule = Vince ciò che va meglio per tutti senza lasciare indietro nessuno. Ogni requisito vale come un veto.
group-for-everyone = Per tutti: { $wishes }
group-among = La scelta è limitata a { $products }.
group-gift = È un regalo di gruppo: ognuno dice in privato quanto può mettere, e il budget è la somma.
group-its-pick = Il risultato: { $product }
group-host = Organizza:
group-done = Hanno finito:
group-outstanding = In attesa:
group-members = Partecipanti:
group-joined-of = Partecipanti: { $joined } su { $seats }.
group-joined-so-far = Finora { $joined } { $joined ->
    [one] partecipante
   *[other] partecipanti
}. Chi organizza chiude le iscrizioni quando ci sono tutti.
group-joining-closed = Le iscrizioni sono chiuse.
group-in-conflict = Al momento niente rispetta i requisiti di tutti. Sto cercando una via d'uscita, in privato.
group-deadline = Se non si decide prima, il favorito vince
group-deadline-short = Il favorito vince

title-reminder = Il gruppo aspetta le vostre risposte
title-vetoed = Il consiglio ha ricevuto un veto, e { $stuck ->
    [yes] nient'altro rispetta i requisiti di tutti
   *[no] il prossimo dipende da qualche altra risposta
}
title-group-pick = { $settled ->
    [yes] Il mio consiglio per il gruppo
   *[no] La scelta migliore finora
}: { $product }
title-no-pick = Il gruppo ha finito senza un risultato
title-pick-gone = Il prodotto consigliato al gruppo non è più disponibile
group-pick-gone = Nel frattempo il catalogo è cambiato. Chi organizza può riaprire il gruppo per averne un altro.
group-nobody-answered = Nessuno ha risposto.
group-nothing-passes = Niente supera i requisiti e i veti di tutti.
group-meets = Rispetta i requisiti di tutti{ $every ->
    [yes] {" "}e soddisfa ogni preferenza
   *[no] {""}
}.
group-unchecked = ⚠ Il catalogo non può soddisfare, o non può più verificare, { $count } tra le preferenze e i requisiti del gruppo.
group-satisfaction = Di ciò che volevate ottenete in media circa { $mean } su 100, e nel caso peggiore circa { $least }.
group-why = Ha vinto perché nient'altro va meglio per tutti voi senza penalizzare di più qualcuno.
group-won-vote = { $cast ->
    [0] Nessuno ha votato, quindi resta la scelta più adatta.
   *[other] Ha vinto la votazione, con { $votes } su { $cast }.
}
group-gift-shares = «E per me?» mostra a ognuno la propria quota.
group-nearest-miss = Il conflitto riguarda { $labels }. Il prodotto che ci va più vicino è { $product }.
group-poor-match = Non è molto adatto, ma non c'è niente di meglio.
group-unasked = Vi ho risparmiato { $count ->
    [one] 1 domanda
   *[other] { $count } domande
}: nessun'altra preferenza avrebbe cambiato il risultato.
group-finished-early = Chi organizza ha chiuso in anticipo, quindi altre risposte avrebbero potuto cambiare il risultato.
group-time-ran-out = Il tempo è scaduto, quindi altre risposte avrebbero potuto cambiare il risultato.

menu-veto = Metti il veto, e di' perché
veto-amount = { $feature } è { $high ->
    [yes] troppo
   *[no] troppo poco
}
veto-name = { $label }: tutto tranne { $name }
box-veto = Cosa c'è che non va?
box-veto-hint = troppo lungo
title-call-vote = Li mettiamo ai voti? Scegli quanto dura la votazione.
title-vote = Vota un prodotto
title-voting = Il gruppo sta votando
vote-private = Nessuno vede il tuo voto. In caso di parità vince il più adatto.
vote-yours = Il tuo voto: { $letter }
vote-deadline = Se non votano tutti prima, la votazione finisce

group-private = Solo tu vedi le tue risposte.
group-asked-once = Vale per tutti, quindi lo chiedo solo a te, e il gruppo vedrà la risposta.
title-gift-offer = Quanto puoi mettere, al massimo?
gift-offer = metti fino a { $amount }
gift-share = La tua quota: { $amount }. La vedi solo tu.
title-request = Il tuo gruppo ha bisogno di te
group-request = Niente rispetta i requisiti di tutti, e la più piccola modifica utile dipende da te. Premi «Continua» nel messaggio del gruppo per vederla. Nessuno saprà cosa ti chiedo.
title-waiting = Per ora non mi serve altro da te
group-waiting = Annuncerò il risultato nel canale. Se mi servirà un'altra tua risposta, nel messaggio del gruppo comparirai sotto «In attesa».
title-left = Hai lasciato il gruppo, e le tue risposte sono state cancellate
title-cancelled = Il gruppo è annullato
title-conflict = Niente rispetta i requisiti di tutti
conflict-yours = La più piccola modifica utile riguarda un tuo requisito: { $wish }. Potresti cedere?
conflict-asking = Sto chiedendo alla persona che potrebbe cedere più facilmente. Ripassa tra un po'.
conflict-stuck = Nessuno ha potuto cedere. Ognuno di voi può ancora cambiare una risposta.
why-ask-group = I prodotti ancora in gara differiscono per { $label }, quindi la tua risposta potrebbe essere decisiva.
why-not-in-a-group = In un gruppo non posso dirlo: ti svelerebbe le risposte degli altri.
host-options = Gestisci il gruppo
host-count = Partecipanti: { $joined }. In attesa: { $outstanding }.
host-hint = Puoi dire una volta sola ciò che vale per tutti, e non lo chiederò a nessuno.
host-close-joining = Organizzi tu: chiudi le iscrizioni quando ci sono tutti.
box-group-products = Tra quali prodotti sceglie il gruppo?
box-group-products-hint = I loro nomi, separati da virgole
box-group-wishes = Cosa vale per tutto il gruppo?
trouble-deleted = Il messaggio del gruppo è stato eliminato.
trouble-thread = Il thread del gruppo è archiviato o bloccato, quindi non posso aggiornarlo. Scrivi lì un messaggio, o chiedi a un moderatore di sbloccarlo.
trouble-permission = Non posso scrivere in questo canale. Chiedi a un admin di darmi qui «Visualizzare il canale» e «Inviare messaggi».
trouble-refused = Discord ha rifiutato il mio messaggio in questo canale. Forse l'ha bloccato una regola di moderazione.
trouble-remedy = Nessuna risposta va persa. «Ripubblica» mostra al gruppo a che punto siamo.

button-join = Partecipa
button-continue = Continua
button-leave = Lascia il gruppo
button-check-again = Ricontrolla
button-suits-me = E per me?
button-veto = Veto
button-veto-typed = Un altro motivo…
button-call-vote = Metti ai voti
button-vote = Vota
button-vote-for = Vota { $letter }
button-vote-minutes = { $count } minuti
button-vote-hours = { $count ->
    [one] 1 ora
   *[other] { $count } ore
}
button-end-vote = Chiudi ora la votazione
button-limit = Limita ad alcuni prodotti…
button-gift = { $gift ->
    [yes] Non è un regalo di gruppo
   *[no] Rendilo un regalo di gruppo
}
button-no-offer = Stavolta niente
button-reopen = Riapri
button-give-up = Rinuncia a questo requisito
button-decline = Non posso
button-repost = Ripubblica
button-set-for-everyone = Imposta per tutti…
button-clear-for-everyone = Togli l'impostazione
button-close-joining = Chiudi le iscrizioni
button-open-joining = Apri le iscrizioni
button-my-answers = Le mie risposte
button-remind = Manda un promemoria
button-finish = { $early ->
    [yes] Concludi senza aspettare
   *[no] Concludi
}
button-cancel = Annulla il gruppo

note-could-mean = { $phrase } potrebbe voler dire { $readings }. Puoi precisare?
note-clash = Ho tralasciato «{ $wish }», perché «{ $common }» vale per tutti. Chi organizza può cambiarlo.
note-veto-reason = { $kept ->
    [yes] Il prossimo consiglio rispetterà questo
   *[no] Niente di ciò che è in gara lo rispetterebbe, quindi il veto vale solo per il prodotto consigliato
}: { $wish }.
note-voting = Il gruppo sta votando, quindi non è cambiato nulla.
note-voted = Ho registrato il tuo voto.
note-vote-over = Quella votazione è finita.
note-nothing-to-vote-on = Per votare servono un consiglio e un altro prodotto che rispetti i requisiti di tutti.
note-not-in-a-group = In un gruppo, cambia piuttosto le tue risposte o metti il veto.
note-group-finished-reopen = Il gruppo ha finito, quindi non è cambiato nulla. Chi organizza può riaprirlo.
group-was-cancelled = Questo gruppo è stato annullato. /together ne avvia uno nuovo.
group-finished-without-you = Questo gruppo ha finito, e tu non ne facevi parte. /together ne avvia uno nuovo.
group-closed = Chi organizza ha chiuso le iscrizioni. Chiedi di riaprirle per te.
group-full = In questo gruppo non ci sono più posti. /together ne avvia uno nuovo.
group-join-first = Non fai parte di questo gruppo. Prima premi «Partecipa» nel suo messaggio.
note-nothing-to-veto = Quel consiglio non vale più, quindi non serve un veto.
group-host-only = Può farlo solo chi organizza il gruppo.
note-vetoed = Veto registrato. Nessuno saprà di chi è.
note-reopened = Gruppo riaperto. Si possono cambiare le risposte, e annuncerò ogni nuovo consiglio.
note-open-already = Il gruppo è già aperto.
note-group-finished = Il gruppo ha finito, quindi non è cambiato nulla.
note-nobody-to-remind = Non c'è nessuno da sollecitare.
note-reminded-lately = Ho mandato un promemoria poco fa. Lascia loro ancora un po' di tempo.
note-reminding = Mando loro un promemoria.
