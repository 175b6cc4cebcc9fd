# See ../../en/messages/groups.ftl.

group-context = { $catalog } gemeinsam aussuchen
title-group = Suchen wir gemeinsam etwas aus
title-group-cancelled = Diese Gruppe wurde aufgelöst
title-group-finished = Diese Gruppe ist fertig
group-invitation = Mach mit und beantworte ein paar Fragen: privat und wann es dir passt.
group-rule = Es gewinnt, was allen am besten passt und bei dem niemand zu kurz kommt. Jedes Muss wirkt wie ein Veto.
group-for-everyone = Für alle gilt: { $wishes }
group-among = Zur Wahl stehen nur { $products }.
group-gift = Das ist ein gemeinsames Geschenk: Alle sagen mir privat, was sie beisteuern können, und die Summe ist das Budget.
group-its-pick = Das Ergebnis: { $product }
group-host = Leitung:
group-done = Fertig:
group-outstanding = Noch nicht fertig:
group-members = Dabei:
group-joined-of = { $joined } von { $seats } { $joined ->
    [one] ist
   *[other] sind
} dabei.
group-joined-so-far = Bisher { $joined ->
    [one] ist 1 Person
   *[other] sind { $joined } Personen
} dabei. Die Leitung schließt die Anmeldung, sobald alle da sind.
group-joining-closed = Die Anmeldung ist geschlossen.
group-in-conflict = Im Moment erfüllt nichts die Muss-Kriterien von allen. Ich suche privat nach einem Ausweg.
group-deadline = Steht es nicht früher fest, fällt die Entscheidung
group-deadline-short = Die Entscheidung fällt spätestens

title-reminder = Die Gruppe wartet auf eure Antworten
title-vetoed = { $stuck ->
    [yes] Es gab ein Veto, und nichts anderes erfüllt die Muss-Kriterien von allen
   *[no] Es gab ein Veto, und für die nächste Empfehlung brauche ich noch ein paar Antworten
}
title-group-pick = { $settled ->
    [yes] Meine Empfehlung für euch
   *[no] Bisher das Beste für euch
}: { $product }
title-no-pick = Die Gruppe ist ohne Ergebnis zu Ende gegangen
title-pick-gone = Meine Empfehlung für euch gibt es nicht mehr
group-pick-gone = Der Katalog hat sich inzwischen geändert. Die Leitung kann die Gruppe für eine neue Empfehlung wieder öffnen.
group-nobody-answered = Niemand hat geantwortet.
group-nothing-passes = Nach allen Muss-Kriterien und Vetos bleibt nichts übrig.
group-meets = Das erfüllt alle eure Muss-Kriterien{ $every ->
    [yes] {" "}und jeden Wunsch
   *[no] {""}
}.
group-unchecked = ⚠ { $count } eurer Wünsche und Muss-Kriterien kann der Katalog nicht erfüllen oder nicht mehr prüfen.
group-satisfaction = Im Schnitt bekommt ihr etwa { $mean } % von dem, was ihr wolltet, und niemand weniger als etwa { $least } %.
group-why = Es hat gewonnen, weil nichts anderes euch allen besser passt, ohne dass jemand stärker zurückstecken muss.
group-won-vote = { $cast ->
    [0] Niemand hat abgestimmt, also bleibt es bei dem, was am besten passt.
    [one] Es hat die Abstimmung mit { $votes } von 1 Stimme gewonnen.
   *[other] Es hat die Abstimmung mit { $votes } von { $cast } Stimmen gewonnen.
}
group-gift-shares = Unter „So passt es zu mir“ seht ihr jeweils euren eigenen Anteil.
group-nearest-miss = Der Konflikt betrifft { $labels }. Am nächsten kommt { $product }.
group-poor-match = Das passt nicht gut, aber nichts passt besser.
group-unasked = { $count ->
    [one] Eine Frage
   *[other] { $count } Fragen
} habe ich euch erspart: Kein weiterer Wunsch hätte etwas geändert.
group-finished-early = Die Leitung hat vorzeitig abgeschlossen. Weitere Antworten hätten das Ergebnis also noch ändern können.
group-time-ran-out = Die Zeit ist abgelaufen. Weitere Antworten hätten das Ergebnis also noch ändern können.

menu-veto = Veto einlegen, mit Grund
veto-amount = { $feature } ist zu { $high ->
    [yes] viel
   *[no] wenig
}
veto-name = { $label }: alles außer { $name }
box-veto = Was stört dich daran?
box-veto-hint = zu lang
title-call-vote = Darüber abstimmen? Wähle, wie lange.
title-vote = Wofür stimmst du?
title-voting = Die Gruppe stimmt ab
vote-private = Niemand sieht, wie du abstimmst. Bei Gleichstand gewinnt, was besser passt.
vote-yours = Deine Stimme: { $letter }
vote-deadline = Stimmen nicht alle früher ab, endet die Abstimmung

group-private = Nur du siehst deine Antworten.
group-asked-once = Das gilt für alle. Deshalb frage ich nur dich, und die Gruppe sieht die Antwort.
title-gift-offer = Wie viel kannst du höchstens beisteuern?
gift-offer = dein Beitrag: bis { $amount }
gift-share = Dein Anteil: { $amount }. Das siehst nur du.
title-request = Deine Gruppe braucht dich
group-request = Nichts erfüllt die Muss-Kriterien von allen, und die kleinste Änderung, die helfen würde, liegt bei dir. Drücke in der Nachricht der Gruppe auf „Fortsetzen“, um sie zu sehen. Niemand erfährt, worum ich dich bitte.
title-waiting = Mehr brauche ich von dir erst einmal nicht
group-waiting = Das Ergebnis gebe ich im Kanal bekannt. Brauche ich doch noch eine Antwort von dir, stehst du dort unter „Noch nicht fertig“.
title-left = Du hast die Gruppe verlassen, und deine Antworten sind gelöscht
title-cancelled = Die Gruppe ist aufgelöst
title-conflict = Nichts erfüllt die Muss-Kriterien von allen
conflict-yours = Die kleinste Änderung, die helfen würde, betrifft ein Muss von dir: { $wish }. Könntest du nachgeben?
conflict-asking = Ich frage gerade die Person, die am leichtesten nachgeben könnte. Schau später noch einmal vorbei.
conflict-stuck = Niemand konnte nachgeben. Ihr könnt aber alle noch eine Antwort ändern.
why-ask-group = Die Produkte, die noch im Rennen sind, unterscheiden sich im Punkt „{ $label }“. Deine Antwort könnte also den Ausschlag geben.
why-not-in-a-group = In einer Gruppe kann ich das nicht sagen: Es würde etwas über die Antworten der anderen verraten.
host-options = Gruppe leiten
host-count = Dabei: { $joined }. Noch nicht fertig: { $outstanding }.
host-hint = Du kannst festlegen, was für alle gilt. Nach diesen Punkten frage ich dann niemanden mehr.
host-close-joining = Du leitest die Gruppe: Schließe die Anmeldung, sobald alle da sind.
box-group-products = Welche Produkte stehen zur Wahl?
box-group-products-hint = Ihre Namen, durch Kommas getrennt
box-group-wishes = Was gilt für die ganze Gruppe?
trouble-deleted = Die Nachricht der Gruppe wurde gelöscht.
trouble-thread = Der Thread der Gruppe ist archiviert oder gesperrt, deshalb kann ich ihn nicht aktualisieren. Schreib dort eine Nachricht, oder bitte die Moderation, ihn zu entsperren.
trouble-permission = Ich darf in diesem Kanal nicht schreiben. Bitte einen Admin, mir hier „Kanal anzeigen“ und „Nachrichten senden“ zu erlauben.
trouble-refused = Discord hat meine Nachricht in diesem Kanal abgelehnt. Vielleicht hat eine Moderationsregel sie blockiert.
trouble-remedy = Keine Antwort geht verloren. „Erneut posten“ zeigt der Gruppe den aktuellen Stand.

button-join = Mitmachen
button-continue = Fortsetzen
button-leave = Gruppe verlassen
button-check-again = Aktualisieren
button-suits-me = So passt es zu mir
button-veto = Veto
button-veto-typed = Anderer Grund…
button-call-vote = Abstimmen lassen
button-vote = Abstimmen
button-vote-for = Für { $letter } stimmen
button-vote-minutes = { $count } Minuten
button-vote-hours = { $count ->
    [one] 1 Stunde
   *[other] { $count } Stunden
}
button-end-vote = Abstimmung jetzt beenden
button-limit = Auswahl eingrenzen…
button-gift = { $gift ->
    [yes] Kein gemeinsames Geschenk
   *[no] Als gemeinsames Geschenk
}
button-no-offer = Diesmal nichts
button-reopen = Wieder öffnen
button-give-up = Auf dieses Muss verzichten
button-decline = Das geht nicht
button-repost = Erneut posten
button-set-for-everyone = Für alle festlegen…
button-clear-for-everyone = Festlegung aufheben
button-close-joining = Anmeldung schließen
button-open-joining = Anmeldung öffnen
button-my-answers = Meine Antworten
button-remind = Die anderen erinnern
button-finish = { $early ->
    [yes] Ohne die anderen abschließen
   *[no] Abschließen
}
button-cancel = Gruppe auflösen

note-could-mean = { $phrase } könnte { $readings } bedeuten. Bitte sag es noch einmal genauer.
note-clash = „{ $wish }“ habe ich weggelassen, weil „{ $common }“ für alle gilt. Die Leitung kann das ändern.
note-veto-reason = { $kept ->
    [yes] Die nächste Empfehlung hält sich daran
   *[no] Nichts, was noch im Rennen ist, erfüllt das. Dein Veto gilt deshalb nur für die Empfehlung selbst
}: { $wish }.
note-voting = Die Gruppe stimmt gerade ab, deshalb hat sich nichts geändert.
note-voted = Deine Stimme ist gezählt.
note-vote-over = Diese Abstimmung ist vorbei.
note-nothing-to-vote-on = Für eine Abstimmung braucht es eine Empfehlung und eine Alternative, die alle Muss-Kriterien erfüllt.
note-not-in-a-group = In einer Gruppe kannst du stattdessen deine Antworten ändern oder ein Veto einlegen.
note-group-finished-reopen = Die Gruppe ist fertig, deshalb hat sich nichts geändert. Die Leitung kann sie wieder öffnen.
group-was-cancelled = Diese Gruppe wurde aufgelöst. /together startet eine neue.
group-finished-without-you = Diese Gruppe ist fertig, und du warst nicht dabei. /together startet eine neue.
group-closed = Die Leitung hat die Anmeldung geschlossen. Bitte sie, die Anmeldung für dich wieder zu öffnen.
group-full = Alle Plätze in dieser Gruppe sind vergeben. /together startet eine neue.
group-join-first = Du bist nicht in dieser Gruppe. Drücke zuerst auf „Mitmachen“.
note-nothing-to-veto = Diese Empfehlung gilt nicht mehr, ein Veto ist also nicht nötig.
group-host-only = Das kann nur die Leitung der Gruppe.
note-vetoed = Dein Veto gilt. Niemand erfährt, von wem es kommt.
note-reopened = Die Gruppe ist wieder offen. Alle können ihre Antworten ändern, und eine neue Empfehlung gebe ich bekannt.
note-open-already = Die Gruppe ist schon offen.
note-group-finished = Die Gruppe ist fertig, deshalb hat sich nichts geändert.
note-nobody-to-remind = Es gibt niemanden zu erinnern.
note-reminded-lately = Ich habe sie gerade erst erinnert. Gib ihnen noch etwas Zeit.
note-reminding = Ich erinnere sie.
