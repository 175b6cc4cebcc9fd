# See ../../en/messages/advisor.ftl.

other-catalogs = Etwas anderes suchen
reply-to-answer = Antworte auf diese Nachricht, um etwas einzutippen,
storefront-discount = Rabattcode: { $code }
storefront-prices = Preise und Bestand zuletzt geprüft
expired-title = Diese Beratung ist abgelaufen
expired-reason = Ich habe die Antworten nicht mehr, weil sie zu lange ruhte oder gelöscht wurde.
expired-start-again = Neu anfangen

picks-title = Deine Empfehlungen hier
picks-none = Du hast noch keine. Mit /shop finde ich eine für dich.
picks-item = • { $product } · { $state }{ $watched ->
    [yes] {" "}· wird beobachtet
   *[no] {""}
}
picks-gone = ausverkauft oder nicht mehr erhältlich
picks-available = verfügbar
picks-repriced = jetzt { $price } statt { $was }
picks-reopen = Mit deinen Antworten wieder öffnen
picks-watch = Beobachten
picks-stop = Nicht mehr beobachten

watch = Beobachten
watch-title = Ich beobachte { $product }
watch-promise = Ich schicke dir eine Direktnachricht, wenn der Preis fällt, wenn es wieder lieferbar ist oder wenn etwas auftaucht, das besser zu deinen Wünschen passt. Deine Einstellungen müssen das erlauben.
watch-ends = Die Beobachtung endet von selbst
watch-stop = Nicht mehr beobachten
watch-stopped = Ich beobachte { $product } nicht mehr für dich.
watch-stopped-already = Das beobachte ich nicht für dich.
watch-closed = Ich hatte Neuigkeiten für dich, durfte dir aber keine Direktnachricht schicken. Erlaube das in den Privatsphäre-Einstellungen dieses Servers, dann bekommst du die nächsten.
news-cheaper = { $product } kostet jetzt { $price } statt { $was }
news-back = { $product } ist wieder da
news-better = { $product } passt jetzt besser zu deinen Wünschen als { $pick }
news-price = Es kostet { $price }.
news-reason = Du hast mich gebeten, diese Empfehlung zu beobachten. Dort, wo du sie bekommen hast, öffnet /picks sie wieder mit deinen Antworten.

refusal-not-yours = Diese Beratung gehört jemand anderem. Nutze /shop oder erwähne mich, um deine eigene zu starten.
refusal-no-catalogs = Hier gibt es noch keinen Katalog. Ein Admin des Servers kann mit /catalog add einen hinzufügen.
refusal-no-such-catalog = Ich habe keinen Katalog namens { $name }. Es gibt { $names }.
refusal-catalog-removed = Dieser Katalog wurde entfernt. /shop zeigt, was es jetzt gibt.
refusal-file-damaged = Die Datei dieses Katalogs ist beschädigt. Ein Admin kann sie mit /catalog add neu hochladen.
refusal-pick-gone = Diese Empfehlung habe ich nicht mehr. /picks zeigt, welche ich noch habe.
refusal-too-many-watches = Ich kann { $limit } Empfehlungen für dich beobachten. Beende zuerst eine Beobachtung mit /picks.
refusal-group-place = Gruppen brauchen einen Kanal auf einem Server. Hier findet /shop etwas für dich allein.
refusal-group-size = Eine Gruppe hat 2 bis { $most } Personen.
refusal-group-hours = Eine Gruppe dauert 1 bis { $most } Stunden.
refusal-group-minutes = Gib { $least } bis { $most } Minuten an, oder sonst Stunden.
refusal-group-hours-or-minutes = Gib Stunden oder Minuten an, nicht beides.
refusal-group-expired = Diese Gruppe ist abgelaufen. /together startet eine neue.
refusal-channel-full = In diesem Kanal sind schon so viele Gruppen offen wie möglich. Schließe zuerst eine ab, oder löse sie auf.
refusal-being-posted = Das wird gerade gepostet.

failure-uncertain = Die Verbindung zu meinem Speicher ist abgerissen, deshalb wurde das vielleicht nicht gespeichert. Bitte versuch es gleich noch einmal.
failure-storage = Das wurde nicht gespeichert, weil mein Speicher gerade nicht funktioniert. Deine bisherigen Antworten sind sicher. Bitte versuch es gleich noch einmal.
failure-internal = Bei mir ist etwas schiefgegangen, und nichts wurde geändert. Bitte versuch es noch einmal.
