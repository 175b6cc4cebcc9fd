# See ../../en/messages/shopping.ftl.

question-context = { $catalog } · Frage { $number }
welcome = Ich habe { $products } zur Auswahl und frage nur so lange, bis klar ist, was am besten zu dir passt.
welcome-typing = Du kannst auch mehrere Wünsche auf einmal eintippen, etwa „{ $examples }“.
so-far = Bisher: { $wishes }
wish-lost = ⚠ Der Katalog hat sich geändert, und das hier kann ich nicht mehr prüfen: { $wish }.
word-not-sold = ⚠ So etwas wie { $words } habe ich hier nicht.
word-beyond-musts = ⚠ Nichts, was deine Muss-Kriterien erfüllt, passt zu { $words }.
word-nearest = Am nächsten kommt { $product }. Dafür müsstest du { $change }.
ahead = Bisher vorn:
can-still-win = Noch im Rennen: höchstens { $left } von { $all }.
shortlist = Nur diese { $count } sind noch im Rennen:
you-said = Deine Antwort: { $wish }
title-checklist = Ist dir etwas davon wichtig?
title-doubt = Was hast du gemeint?
title-answers = Welche Antwort möchtest du ändern?
answers-hint = Du kannst sie auch löschen oder zum Muss machen.
answer-unasked = nicht gefragt
answer-drop = Auswählen, um es zu streichen
answer-named = Nur die Produkte, die du genannt hast
answer-from-need = { $wish } ({ $need })
choice-up-to = Bis { $value }
choice-at-most = Höchstens { $value }
choice-from = Mind. { $value }
choice-at-least = Mindestens { $value }
menu-choose = { $several ->
    [yes] Wähle eins oder mehrere
   *[no] Wähle eins
}
menu-choose-page = { $several ->
    [yes] Wähle eins oder mehrere
   *[no] Wähle eins
} (Seite { $page } von { $pages })
menu-checklist = Kreuze an, was dir wichtig ist
menu-needs = Wofür oder für wen ist es?
menu-shortlist = Oder wähle einfach selbst
menu-answers = Wähle eine Antwort
menu-improve = Wähle, was besser sein soll
box-wishes = Was wünschst du dir?
box-product = Welches Produkt?
box-product-hint = Der Name oder ein Teil davon

button-type = Eintippen…
button-no-preference = Ist mir egal
button-any-of-these = Alles davon passt
button-none-of-these = Nichts davon
button-enough = Der Rest ist mir egal
button-take-leader = Platz 1 nehmen
button-earlier-choices = Vorige Optionen
button-more-choices = Weitere Optionen
button-why-ask = Warum diese Frage?
button-back = Zurück
button-change = Antwort ändern
button-start-over = Von vorn
button-go-on = Weiter
button-make-wish = Nur ein Wunsch
button-make-must = Zum Muss machen
button-remove = Antwort löschen
button-cheaper = Günstiger
button-better-on = Besser bei…
button-spend-more = Es darf mehr kosten
button-not-this-one = Das nicht
button-compare = Vergleichen
button-why-this = Warum das?
button-why-not = Warum nicht…?
button-share = Teilen
button-take = { $letter } nehmen
button-take-it = Das nehme ich
button-add-to-cart = In den Warenkorb

title-pick = Meine Empfehlung: { $product }
title-choice = Deine Wahl: { $product }
title-nearest = Nicht das Gesuchte, aber am nächsten dran: { $product }
title-shared = Eine Empfehlung: { $product }
shared-by = Geteilt von
fit-budget = ✓ { $has } (dein Budget: { $wanted })
fit-met = ✓ { $has }
fit-near = ≈ { $has } (dein Wunsch: { $wanted })
fit-far = ✗ { $has } (dein Wunsch: { $wanted })
fit-word = { $wanted ->
    [yes] ✓ { $words }
   *[no] Die Beschreibung sagt nicht, dass es { $words } hat. Wenn es um deine Gesundheit geht, prüfe bitte das Etikett.
}
fit-word-missed = ✗ { $words } (kein Produkt hat das zusammen mit dem Rest)
fit-soft-missed = ? { $words }: Dazu steht nichts in der Beschreibung
fit-soft = ✓ { $words }: In der Beschreibung steht { $said }
fit-rest = Außerdem: { $features }
fit-poor = Das passt nicht gut: Die verfehlten Wünsche wiegen schwerer als die erfüllten.
pick-settled = Das steht fest: Kein weiterer Wunsch würde daran etwas ändern.
pick-settled-early = { $answers ->
    [0] Das stand von Anfang an fest
    [one] Das steht nach einer Antwort fest
   *[other] Das steht nach { $answers } Antworten fest
}: Kein weiterer Wunsch würde daran etwas ändern. Fragen über { $unasked } habe ich dir deshalb erspart.
pick-unsettled = Das steht noch nicht fest: Mit weiteren Antworten könnte etwas anderes vorn liegen. „Zurück“ führt wieder zu den Fragen.
pick-only-one = { $rejected ->
    [yes] Nur das erfüllt deine Muss-Kriterien und wurde nicht von dir abgelehnt.
   *[no] Nur das erfüllt deine Muss-Kriterien.
}
why-merit = Ich habe { $products } verglichen, und { $value ->
    [yes] hier bekommst du am meisten fürs Geld
   *[no] das ist für dich die beste Wahl
}: { $facts }.
why-merit-overall = Ich habe { $products } verglichen, und alles in allem { $value ->
    [yes] bekommst du hier am meisten fürs Geld
   *[no] ist das für dich die beste Wahl
}.
why-cheapest = { $count } Produkte passen gleich gut zu deinen Wünschen, und dieses ist das günstigste.
why-typical = { $count } Produkte passen gleich gut zu deinen Wünschen, und der Katalog verrät nicht, welches besser ist. Dieses liegt dem üblichen Preis am nächsten.
why-upmarket = { $count } Produkte passen gleich gut zu deinen Wünschen, und der Katalog verrät nicht, welches besser ist. Dieses hat am meisten mit den teureren Produkten hier gemeinsam.
why-no-merit = { $count } Produkte passen gleich gut zu deinen Wünschen, und der Katalog verrät nicht, welches besser ist.{ $cheapest ->
    [yes] {" "}Dieses ist das günstigste.
   *[no] {""}
}
fact-rated = Bewertung { $rating }
fact-rated-by = { $rating } bei { $count ->
    [one] einer Bewertung
   *[other] { $count } Bewertungen
}
fact-ranked = Platz { $rank }
fact-year = von { $year }
fact-top = { $less ->
    [yes] { $label } am niedrigsten
   *[no] { $label } auf Platz 1
} ({ $value })
fact-beats = { $label } besser als bei { $percent } % ({ $value })
others-tied = Genauso gut:
others-tied-many = { $count } andere sind genauso gut, darunter:
others-next = Knapp dahinter:
other-differs = • { $product }: { $differences }
other-variant = • das Gleiche in { $options }
other-alike = • { $product }: in allem gleich, soweit ich weiß
offer = { $leaning }: { $product }, { $differences }
offer-with-drawbacks = { $leaning }: { $product }, { $price }, dafür { $drawbacks }

title-improve = Was soll besser sein?
improve-compared = Im Vergleich zu { $product }
improve-step = { $wish } statt { $now }
improve-nothing = Nichts, was deine Muss-Kriterien erfüllt, ist in irgendeinem Punkt besser.
title-compare = Im Vergleich
compare-product = { $letter }: { $product }
compare-value = { $letter } { $value }{ $wins ->
    [yes] {" "}★
   *[no] {""}
}
compare-same = Bei allen gleich: { $features }
compare-price = Preis
compare-key = ★ zeigt, was in einer Zeile vorn liegt.
title-dead-end = Nichts erfüllt alle deine Muss-Kriterien
dead-end-smallest = Die kleinste Änderung: { $way }.
dead-end-all-out = Du hast alle Produkte ausgeschlossen.
way-out = { $change } ({ $products } zur Wahl)
concession-price = { $currency ->
    [yes] { $amount } mehr ausgeben
   *[no] das Budget um { $amount } erhöhen
}
concession-drop = auf das Muss „{ $label }“ verzichten
concession-allow = „{ $label }: { $wish }“ zulassen

usual-range = Üblich sind hier { $values }.
usual-names = Am häufigsten sind hier: { $names }.
usual-name = { $name } ({ $count })
why-ask-must = „{ $label }“ kommt zuerst, weil es eine feste Grenze ist: Was sie nicht einhält, empfehle ich nie.
why-ask-again = Du wolltest dir „{ $label }“ noch einmal ansehen.
why-ask-heaviest = { $leader } liegt vorn, könnte im Punkt „{ $label }“ aber noch überholt werden. Von den offenen Fragen wiegt diese am schwersten.
why-ask-settles = { $any ->
    [yes] Wenn dir „{ $label }“ egal ist
   *[no] Wenn dir „{ $wish }“ passt
}, steht es fest: Dann empfehle ich { $leader }.
why-ask-example = { $any ->
    [yes] Wenn dir „{ $label }“ egal ist
   *[no] Wenn dir „{ $wish }“ passt
}, bleibt { $leader } vorn, und { $count ->
    [one] { $example } scheidet aus.
   *[other] { $count } weitere scheiden aus, darunter { $example }.
}
why-ask-rules-out = { $any ->
    [yes] Wenn dir „{ $label }“ egal ist
   *[no] Wenn dir „{ $wish }“ passt
}, bleibt { $leader } vorn, und { $count ->
    [one] ein weiteres Produkt scheidet aus.
   *[other] { $count } weitere scheiden aus.
}
title-why = Warum { $product }?
why-rule = Nichts, was deine Muss-Kriterien erfüllt{ $rejected ->
    [yes] {" "}und nicht von dir abgelehnt wurde
   *[no] {""}
}, kommt deinen Wünschen näher. Wichtige Wünsche zählen dabei mehr.
why-rule-merit = Deine Wünsche gehen vor. Passen mehrere Produkte etwa gleich gut, achte ich auf { $signals }.
why-unasked = Für { $unasked } habe ich bei jedem anderen Produkt die Antworten angenommen, die ihm am meisten nützen. Selbst dann kommt keines nach vorn.
why-not-which = Schreib „warum nicht“ und den Namen eines Produkts.
why-not-unknown = Ich habe kein Produkt namens { $name } gefunden.
why-not-can-win = Es ist noch im Rennen.
the-leader = das führende Produkt
contrast = { $label } ({ $has } statt { $against })
verdict-out = { $product } scheidet aus, weil du es abgelehnt hast oder es nicht zu deinen Stichwörtern passt.
verdict-fails = { $product } scheitert an einem Muss: { $has }. Du wolltest: { $wanted }.
verdict-leads = { $settled ->
    [yes] { $product } ist meine Empfehlung.
   *[no] { $product } liegt bisher vorn.
}
verdict-tied = { $product } passt genauso gut zu dir wie { $leader }.
verdict-close = { $product } passt auch zu deinen Wünschen, aber { $leader } liegt knapp davor.
verdict-less-merit = { $product } passt auch zu deinen Wünschen, ist aber schwächer als { $leader }, was { $worse } angeht.
verdict-price = { $product } passt so gut zu deinen Wünschen wie { $leader }, verliert aber beim Preis ({ $difference }).
verdict-tie-break = { $product } passt so gut zu deinen Wünschen wie { $leader }, aber bei Gleichstand nehme ich den { $lowest ->
    [yes] niedrigsten
   *[no] höchsten
} Wert bei „{ $column }“.
verdict-loses = { $product } passt schlechter als { $leader }, was { $worse } angeht.
verdict-outweighed = { $product } passt schlechter als { $leader }, was { $worse } angeht. Das wiegt schwerer als der Vorsprung in puncto { $better }.

note-understood = Verstanden: { $wishes }
note-unclear = Nicht verstanden habe ich { $phrases }.
note-mentions = { $mentions ->
    [yes] In der Beschreibung kommt { $words } vor.
   *[no] In der Beschreibung kommt { $words } nicht vor.
}
note-unanswerable = Zu { $phrases } sagt der Katalog nichts, was mir weiterhilft.
note-unsure = Bei { $phrase } bin ich mir nicht sicher.
note-you-can-type = Du kannst Wünsche eintippen, etwa „{ $examples }“.
note-typing-help = Wähle eine Antwort, oder tippe einen oder mehrere Wünsche ein, etwa „{ $examples }“. Mit „unbedingt“ wird ein Wunsch zum Muss. Ich verstehe auch „warum“, „warum nicht“ mit einem Produkt, „zurück“, „ändern“, „fertig“ und „von vorn“.
note-too-long = So viel kann ich nicht auf einmal lesen. Bitte bleib bei höchstens { $limit } Zeichen.
note-taken = Viel Freude damit! Hier ist es noch einmal.
note-welcome = Gern geschehen!
note-welcome-back = Willkommen zurück! Hier waren wir stehen geblieben. Du kannst auch von vorn anfangen.
note-last-pick = Willkommen zurück! Das war meine letzte Empfehlung. „Von vorn“ beginnt eine neue Suche.
note-catalog-changed = Der Katalog hat sich geändert. Ich habe mit deinen Antworten noch einmal gesucht.
note-repeated = Das hatte ich schon. Hier ist der aktuelle Stand.
note-stale = Das gehörte zu einem früheren Schritt und hat nichts geändert. Hier ist der aktuelle Stand.
note-stale-catalog = Diese Auswahl stammte noch aus dem alten Katalog. Bitte wähle noch einmal.
note-gone = Das gibt es im Katalog nicht mehr. Bitte wähle noch einmal.
note-nothing-to-undo = Weiter zurück geht es nicht.
note-looking-for = Ich suche jetzt: { $wish }.
note-leaving-out = { $product } lasse ich weg.
note-no-prices = Dieser Katalog hat keine Preise.
note-nothing-cheaper = Nichts Günstigeres erfüllt deine Muss-Kriterien.
note-nothing-better = Nichts, was deine Muss-Kriterien erfüllt, ist in diesem Punkt besser.
note-nothing-better-at-any-price = Auch für mehr Geld gibt es hier nichts Besseres.
note-too-many-rejections = Du hast schon sehr viele Produkte abgelehnt. Ändere lieber eine Antwort.
note-shared-already = Diese Empfehlung hast du schon geteilt.
dialogue-not-yours = Diese Beratung gehört jemand anderem.
