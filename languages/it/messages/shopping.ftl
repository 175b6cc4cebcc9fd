# See ../../en/messages/shopping.ftl.

question-context = { $catalog } · domanda { $number }
welcome = Ho { $products } tra cui scegliere, e smetterò di fare domande appena sarà chiaro cosa fa per te.
welcome-typing = Puoi anche scrivere più preferenze insieme, per esempio «{ $examples }».
so-far = Finora: { $wishes }
wish-lost = ⚠ Il catalogo è cambiato, e non posso più verificare questo: { $wish }.
word-not-sold = ⚠ Qui non ho niente di simile a { $words }.
word-beyond-musts = ⚠ Niente che rispetti i tuoi requisiti corrisponde a { $words }.
word-nearest = Il prodotto più vicino è { $product }, ma dovresti { $change }.
ahead = In testa per ora:
can-still-win = Ancora in gara: al massimo { $left } su { $all }.
shortlist = Ne restano in gara solo { $count }:
you-said = La tua risposta: { $wish }
title-checklist = Ti interessa qualcuna di queste cose?
title-doubt = Cosa intendevi?
title-answers = Quale risposta vuoi cambiare?
answers-hint = Puoi anche toglierla, o farne un requisito.
answer-unasked = non chiesto
answer-drop = Sceglilo per toglierlo
answer-named = Solo i prodotti che hai nominato
answer-from-need = { $wish } ({ $need })
choice-up-to = Fino a { $value }
choice-at-most = Al massimo { $value }
choice-from = Da { $value } in su
choice-at-least = Almeno { $value }
menu-choose = { $several ->
    [yes] Scegli una o più opzioni
   *[no] Scegli un'opzione
}
menu-choose-page = { $several ->
    [yes] Scegli una o più opzioni
   *[no] Scegli un'opzione
} (pagina { $page } di { $pages })
menu-checklist = Spunta ciò che conta per te
menu-needs = Per cosa o per chi è?
menu-shortlist = Oppure scegli direttamente
menu-answers = Scegli una risposta
menu-improve = Scegli cosa migliorare
box-wishes = Cosa vorresti?
box-product = Quale prodotto?
box-product-hint = Il nome, o una parte

button-type = Scrivi…
button-no-preference = È indifferente
button-any-of-these = Uno qualsiasi
button-none-of-these = Niente di questo
button-enough = Il resto non m'importa
button-take-leader = Prendi il favorito
button-earlier-choices = Opzioni precedenti
button-more-choices = Altre opzioni
button-why-ask = Perché me lo chiedi?
button-back = Indietro
button-change = Cambia una risposta
button-start-over = Ricomincia
button-go-on = Avanti
button-make-wish = Rendila una preferenza
button-make-must = Rendila un requisito
button-remove = Togli questa risposta
button-cheaper = Più economico
button-better-on = Migliore per…
button-spend-more = Posso spendere di più
button-not-this-one = Non questo
button-compare = Confronta
button-why-this = Perché questo?
button-why-not = Perché non…?
button-share = Condividi
button-take = Prendi { $letter }
button-take-it = Lo prendo
button-add-to-cart = Aggiungi al carrello

title-pick = Il mio consiglio: { $product }
title-choice = La tua scelta: { $product }
title-nearest = Non è ciò che hai chiesto, ma è quanto ho di più simile: { $product }
title-shared = Un consiglio: { $product }
shared-by = Condiviso da
fit-budget = ✓ { $has } (il tuo budget: { $wanted })
fit-met = ✓ { $has }
fit-near = ≈ { $has } (volevi: { $wanted })
fit-far = ✗ { $has } (volevi: { $wanted })
fit-word = { $wanted ->
    [yes] ✓ { $words }
   *[no] La scheda non dice che abbia { $words }. Se conta per la tua salute, controlla l'etichetta.
}
fit-word-missed = ✗ { $words } (nessun prodotto lo ha insieme al resto)
fit-soft-missed = ? { $words }: la scheda non lo dice
fit-soft = ✓ { $words }: la scheda dice { $said }
fit-rest = Inoltre: { $features }
fit-poor = Non è molto adatto: le preferenze che non soddisfa pesano più di quelle che soddisfa.
pick-settled = È deciso: nessun'altra preferenza cambierebbe il risultato.
pick-settled-early = { $answers ->
    [0] Deciso fin dall'inizio
    [one] Deciso con 1 risposta
   *[other] Deciso con { $answers } risposte
}: nessun'altra preferenza cambierebbe il risultato, quindi ti ho risparmiato le domande su { $unasked }.
pick-unsettled = Non è ancora deciso: con altre risposte potrebbe passare in testa un altro. «Indietro» torna alle domande.
pick-only-one = È l'unico che rispetta i tuoi requisiti{ $rejected ->
    [yes] {" "}e che non hai scartato
   *[no] {""}
}.
why-merit = Su { $products }, è { $value ->
    [yes] il miglior rapporto qualità-prezzo
   *[no] la scelta migliore
} per te: { $facts }.
why-merit-overall = Su { $products }, nel complesso è { $value ->
    [yes] il miglior rapporto qualità-prezzo
   *[no] la scelta migliore
} per te.
why-cheapest = È il più economico tra { $count } prodotti che rispondono ugualmente bene alle tue preferenze.
why-typical = { $count } prodotti rispondono ugualmente bene alle tue preferenze, e il catalogo non dice quale sia il migliore. Questo è il più vicino al prezzo abituale.
why-upmarket = { $count } prodotti rispondono ugualmente bene ai tuoi desideri, e il catalogo non dice quale sia migliore. Questo è il più simile ai prodotti più cari.
why-no-merit = { $count } prodotti rispondono ugualmente bene alle tue preferenze, e il catalogo non dice quale sia il migliore.{ $cheapest ->
    [yes] {" "}Questo è il più economico.
   *[no] {""}
}
fact-rated = valutazione: { $rating }
fact-rated-by = { $rating } con { $count ->
    [one] 1 recensione
   *[other] { $count } recensioni
}
fact-ranked = n. { $rank } in classifica
fact-year = del { $year }
fact-top = { $less ->
    [yes] il minimo
   *[no] il meglio
} per { $label } ({ $value })
fact-beats = ne batte { $percent } su 100 per { $label } ({ $value })
others-tied = A pari merito con:
others-tied-many = A pari merito con altri { $count }, tra cui:
others-next = Subito dopo:
other-differs = • { $product }: { $differences }
other-variant = • lo stesso in versione { $options }
other-alike = • { $product }: uguale in tutto, per quanto ne so
offer = { $leaning }: { $product }, { $differences }
offer-with-drawbacks = { $leaning }: { $product }, { $price }, ma { $drawbacks }

title-improve = Cosa dovrebbe essere migliore?
improve-compared = Rispetto a { $product }
improve-step = { $wish }, invece di { $now }
improve-nothing = Niente che rispetti i tuoi requisiti fa meglio, sotto nessun aspetto.
title-compare = A confronto
compare-product = { $letter }: { $product }
compare-value = { $letter } { $value }{ $wins ->
    [yes] {" "}★
   *[no] {""}
}
compare-same = Uguale per tutti: { $features }
compare-price = prezzo
compare-key = ★ indica chi vince in ogni riga.
title-dead-end = Niente rispetta tutti i tuoi requisiti
dead-end-smallest = La modifica più piccola: { $way }.
dead-end-all-out = Hai escluso tutti i prodotti.
way-out = { $change } ({ $products } a disposizione)
concession-price = { $currency ->
    [yes] spendere { $amount } in più
   *[no] alzare il budget di { $amount }
}
concession-drop = rinunciare al requisito «{ $label }»
concession-allow = accettare «{ $label }: { $wish }»

usual-range = Di solito qui: { $values }.
usual-names = I più comuni qui: { $names }.
usual-name = { $name } ({ $count })
why-ask-must = Comincio da «{ $label }» perché è un limite rigido: non consiglio mai niente che non lo rispetti.
why-ask-again = Hai scelto di rivedere «{ $label }».
why-ask-heaviest = { $leader } è in testa, ma altri che differiscono per { $label } potrebbero ancora passare davanti. Tra le domande rimaste, questa pesa di più.
why-ask-settles = { $any ->
    [yes] Se non hai preferenze su «{ $label }»
   *[no] Se ti va bene «{ $wish }»
}, è deciso: ti consiglio { $leader }.
why-ask-example = { $any ->
    [yes] Se non hai preferenze su «{ $label }»
   *[no] Se ti va bene «{ $wish }»
}, { $leader } resta in testa e { $count ->
    [one] { $example } esce di gara.
   *[other] ne escono di gara altri { $count }, tra cui { $example }.
}
why-ask-rules-out = { $any ->
    [yes] Se non hai preferenze su «{ $label }»
   *[no] Se ti va bene «{ $wish }»
}, { $leader } resta in testa e { $count ->
    [one] ne esce di gara un altro.
   *[other] ne escono di gara altri { $count }.
}
title-why = Perché { $product }?
why-rule = Niente che rispetti i tuoi requisiti{ $rejected ->
    [yes] {" "}e che tu non abbia scartato
   *[no] {""}
} si avvicina di più alle tue preferenze, pesate secondo la loro importanza.
why-rule-merit = Le tue preferenze vengono prima. Tra prodotti più o meno ugualmente adatti, mi baso su { $signals }.
why-unasked = A ogni altro prodotto ho assegnato le risposte su { $unasked } che più lo favoriscono. Nemmeno così qualcuno passa in testa.
why-not-which = Scrivi «perché non» e il nome di un prodotto.
why-not-unknown = Non ho trovato nessun prodotto chiamato { $name }.
why-not-can-win = Può ancora vincere.
the-leader = quello in testa
contrast = { $label } ({ $has } contro { $against })
verdict-out = { $product } è fuori gara per ciò che hai scartato o per le parole che mi hai dato.
verdict-fails = { $product } non rispetta un requisito: { $has }, mentre tu hai detto { $wanted }.
verdict-leads = { $settled ->
    [yes] { $product } è il mio consiglio.
   *[no] { $product } è in testa per ora.
}
verdict-tied = { $product } fa per te quanto { $leader }.
verdict-close = Anche { $product } risponde alle tue preferenze, ma arriva subito dopo { $leader }.
verdict-less-merit = Anche { $product } risponde alle tue preferenze, ma resta dietro a { $leader } per { $worse }.
verdict-price = { $product } risponde alle tue preferenze quanto { $leader }, ma perde sul prezzo ({ $difference }).
verdict-tie-break = { $product } risponde alle tue preferenze quanto { $leader }, ma a pari merito scelgo il valore più { $lowest ->
    [yes] basso
   *[no] alto
} di «{ $column }».
verdict-loses = { $product } perde contro { $leader } per { $worse }.
verdict-outweighed = { $product } perde contro { $leader } per { $worse }, e questo pesa più del suo vantaggio per { $better }.

note-understood = Ho capito: { $wishes }
note-unclear = Non ho capito { $phrases }.
note-mentions = { $mentions ->
    [yes] La scheda menziona { $words }.
   *[no] La scheda non menziona { $words }.
}
note-unanswerable = Il catalogo non dice nulla che mi aiuti per { $phrases }.
note-unsure = Ho un dubbio su { $phrase }.
note-you-can-type = Puoi scrivere preferenze come «{ $examples }».
note-typing-help = Scegli una risposta, o scrivi una o più preferenze, come «{ $examples }». Aggiungi «indispensabile» per farne un requisito. Puoi anche scrivere «perché», «perché non» e un prodotto, «indietro», «cambia», «è tutto» o «ricomincia».
note-too-long = È più di quanto riesca a leggere in una volta. Non superare { $limit } caratteri, per favore.
note-taken = Goditelo! Eccolo di nuovo.
note-welcome = Figurati!
note-welcome-back = Ciao di nuovo! Eravamo rimasti qui. Puoi anche ricominciare.
note-last-pick = Ciao di nuovo! Questo è il mio ultimo consiglio. «Ricomincia» avvia una nuova ricerca.
note-catalog-changed = Il catalogo è cambiato. Ho tenuto le tue risposte e ho cercato di nuovo.
note-repeated = Lo sapevo già. Ecco a che punto siamo.
note-stale = Era di un passaggio precedente, quindi non è cambiato nulla. Ecco a che punto siamo.
note-stale-catalog = Quella scelta era del vecchio catalogo. Scegli di nuovo, per favore.
note-gone = Non è più nel catalogo. Scegli di nuovo, per favore.
note-nothing-to-undo = Non c'è niente da annullare.
note-looking-for = Ora cerco: { $wish }.
note-leaving-out = Escludo { $product }.
note-no-prices = Questo catalogo non ha prezzi.
note-nothing-cheaper = Niente di più economico rispetta i tuoi requisiti.
note-nothing-better = Niente che rispetti i tuoi requisiti fa meglio su questo punto.
note-nothing-better-at-any-price = Qui, spendendo di più, non avresti niente di meglio.
note-too-many-rejections = Hai già scartato molti prodotti. Prova piuttosto a cambiare una risposta.
note-shared-already = Hai già condiviso questo consiglio.
dialogue-not-yours = Questa conversazione è di un'altra persona.
