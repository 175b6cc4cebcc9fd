# See ../../en/messages/admin.ftl.

overview-context = Katalog
overview-title = { $name }: { $count ->
    [one] { $count } Produkt
   *[other] { $count } Produkte
}
overview-questions = Danach kann ich fragen:
overview-item = • { $name } ({ $detail })
overview-left-out = Weggelassen: { $columns }.
overview-left-out-item = { $column } ({ $reason })
left-out-unwanted = ein Wert, den der Shop ausschließt
overview-discount = Deine Kundschaft bekommt den Rabattcode { $code }
overview-tags = Links enthalten { $tags }
overview-columns = Eine Spalte anpassen
overview-try = Ausprobieren
overview-more = Weitere Spalten
overview-address = Shop-Adresse angeben…
overview-undo = Letzten Upload zurücknehmen
overview-drop-model = Modelldatei verwerfen
address-box = Die Webadresse deines Shops
    .hint = shop.example
link-discount = Rabattcode…
    .box = Der Rabattcode, oder - für keinen
    .hint = WILLKOMMEN10
link-tags = Link-Parameter…
    .box = UTM-Parameter für Links, oder - für keine
    .hint = utm_source=discord&utm_campaign=advisor

column-context = Katalog { $name }
column-question = { $asked ->
    [yes] Die Frage lautet
   *[no] Danach frage ich nicht, man kann es aber eintippen. Eingeschaltet lautet die Frage
}: { $question }
column-label = Bezeichnung: { $label }
column-off = Ausgeschaltet: Danach wird nicht gefragt.
column-is-off = ausgeschaltet
column-must = ein Muss
column-weight = Wichtigkeit { $weight }
column-prefer-near = je näher, desto besser
column-prefer-less = weniger passt auch
column-prefer-more = mehr passt auch
column-weights = Wichtigkeit ändern
column-directions = Richtung ändern
column-toggle-must = { $must ->
    [yes] Zum Wunsch machen
   *[no] Zum Muss machen
}
column-reword = Frage umformulieren…
    .box = Die Frage, die ich stellen soll
column-rename = Umbenennen…
    .box = Wie sie in einem Satz heißen soll
column-unit = Einheit angeben…
    .box = Währung oder Einheit, etwa € oder kg
column-switch-on = Einschalten
column-switch-off = Ausschalten
column-reset = Zurücksetzen
column-back = Alle Spalten

upload-added = Hinzugefügt.
upload-kept-model = Ich habe den Katalog mit deiner früheren Modelldatei gelesen. Mit /catalog adjust kannst du sie verwerfen.
upload-ends-refreshes = Mit dieser Datei wird der Katalog nicht mehr von seiner Adresse aktualisiert.
upload-expectation = Eine Beratung braucht etwa { $count } { $count ->
    [one] Frage
   *[other] Fragen
}.
replace-title = { $name } ersetzen?
replace-removes = Das würde { $gone } von { $count } { $count ->
    [one] Produkt
   *[other] Produkten
} entfernen, etwa { $examples }.
replace-waiting = Noch hat sich nichts geändert. Wenn du ihn ersetzt, kann /catalog undo ihn zurückholen.
replace-confirm = Ersetzen
replace-merge = Nur Preise und Bestand übernehmen
replace-cancel = So lassen
replace-done = Ersetzt, deine Anpassungen bleiben. { $changes }
changes-products = Produkte: { $new } neu, { $gone } entfernt, { $repriced } mit neuem Preis.
changes-gained = Jetzt auch gefragt: { $labels }.
changes-lost = Nicht mehr gefragt: { $labels }.
merge-done = Nach Artikelnummer zusammengeführt. { $changes }
merge-unknown = Nicht im Katalog: { $skus }.
merge-unpriced = Für { $skus } konnte ich keinen Preis in der Währung des Katalogs lesen, deshalb bleibt der alte.
merge-until-refresh = Das gilt, bis die Adresse des Katalogs etwas Neues liefert.

progress-reading = Ich lese die Produkte…
refresh-done = Aktualisiert. { $changes }
refresh-unchanged = Unter der Adresse des Katalogs hat sich nichts geändert.
refresh-last = Letzter Abruf von { $host }:
refresh-failed = ⚠ Eine Aktualisierung ist fehlgeschlagen und hat nichts geändert,
refresh-unusable = Was ankam, konnte ich nicht verwenden. /catalog refresh sagt, warum.
refresh-smaller = Beim Abruf fehlten viele Produkte oder ihre Preise. Mit /catalog refresh kannst du das Ergebnis ansehen und übernehmen.

marked-sold-out = { $product } ist{ $count ->
    [one] {""}
   *[other] {" "}in allen { $count } Varianten
} als ausverkauft markiert und bleibt es auch nach einem neuen Upload. /catalog in-stock macht das rückgängig.
marked-on-sale = { $product } ist wieder erhältlich{ $count ->
    [one] {""}
   *[other] , in { $count } Varianten
}.

catalogs-title = Kataloge auf diesem Server
catalogs-item = • { $name } ({ $origin }){ $default ->
    [yes] , der Standard
   *[no] {""}
}
catalogs-file = { $file }, { $kilobytes } kB
catalogs-built-in = gehört zum Bot
catalogs-samples = Die Beispielkataloge { $offered ->
    [yes] werden angeboten
   *[no] sind ausgeblendet
}. Mit /catalog add fügst du eine eigene Datei hinzu.
catalogs-adjust = Einen Katalog anpassen

download-ready = { $whole ->
    [yes] Hier ist die Datei, wie du sie hochgeladen hast, und ihr Modell mit deinen Anpassungen.
   *[no] Hier ist das Modell mit deinen Anpassungen. Die Datei selbst ist größer, als Discord mich hier senden lässt.
}
remove-title = { $name } entfernen?
remove-warning = Seine Anpassungen und Statistiken verschwinden mit ihm, und laufende Beratungen dazu enden.
remove-confirm = Entfernen
remove-cancel = Behalten
remove-done = { $name } wurde entfernt
panel-title = Du weißt nicht, was du nehmen sollst?
panel-text = Beantworte privat ein paar Fragen, und ich finde, was am besten zu dir passt.
panel-button = Hilf mir aussuchen

statistics-context = Statistik · { $period }
period-all = gesamter Zeitraum
period-days = { $days ->
    [1] heute
   *[other] die letzten { $days } Tage
}
statistics-none = Noch hat niemand eine Beratung begonnen. /catalog panel postet einen Button, der dazu einlädt.
statistics-settled = { $started } { $started ->
    [one] Beratung
   *[other] Beratungen
} begonnen, { $settled } entschieden. Antworten bis dahin: im Schnitt { $mean }.
statistics-unsettled = { $started } { $started ->
    [one] Beratung
   *[other] Beratungen
} begonnen, 0 entschieden.
statistics-heading = { $heading }:
statistics-dialogues = Beratungen
statistics-started = Begonnen
statistics-ended = Entschieden
statistics-stopped = Wo Leute aussteigen
statistics-dead-end = nichts Passendes
statistics-picks = Häufigste Empfehlungen
statistics-unmet = Unerfüllte Wünsche
statistics-missing = Gesucht, aber nicht im Katalog
statistics-csv =
    .list = Liste
    .entry = Eintrag
    .count = Anzahl

refusal-not-admin = Das können nur Mitglieder mit der Berechtigung „Server verwalten“.
refusal-outside-server = Kataloge gehören zu einem Server. Nutze /catalog dort.
refusal-not-own-catalog = Dieser Server hat keinen eigenen Katalog namens { $name }. /catalog list zeigt, welche er hat.
refusal-changed-meanwhile = Jemand hat diesen Katalog gerade geändert, deshalb habe ich es nicht getan. Bitte versuch es noch einmal.
refusal-column-gone = Diese Spalte hat der Katalog nicht mehr. /catalog adjust zeigt, welche er hat.
refusal-import = Das konnte ich nicht verwenden: { $reason }. Nichts wurde geändert.
refusal-source = { $reason } Nichts wurde geändert.
refusal-no-address = Dieser Katalog stammt aus einer Datei. /catalog add mit einer URL hält einen Katalog aktuell.
refusal-no-sku-known = Diese Datei nennt Preise oder Bestand nach Artikelnummer, und keine davon steht im Katalog. Nichts wurde geändert.
refusal-link-tags = Schreib die Parameter wie in einem Link: utm_source=discord&utm_campaign=advisor
refusal-too-long = Bitte bleib bei höchstens { $limit } Zeichen.
refusal-name = Der Name eines Katalogs braucht 1 bis { $limit } Buchstaben oder Ziffern.
refusal-shop-address = { $address } ist keine Webadresse eines Shops.
refusal-too-large = { $file } hat { $size } MB, und die Grenze liegt bei { $limit } MB.
refusal-too-many-catalogs = Ein Server kann { $limit } { $limit ->
    [one] Katalog
   *[other] Kataloge
} haben. Entferne zuerst einen mit /catalog remove.
refusal-server-full = Die Kataloge eines Servers dürfen zusammen { $megabytes } MB belegen. Entferne zuerst einen mit /catalog remove.
refusal-memory = Dieser Katalog bräuchte { $needed } MB Arbeitsspeicher, und ich habe { $limit } MB für Kataloge. Nichts wurde geändert.
refusal-no-undo = Dieser Katalog hat keine frühere Version.
refusal-on-offer-already = Diese Version wird schon angeboten.
refusal-version-gone = Diese Version habe ich nicht mehr, deshalb hat sich nichts geändert. Bitte lade sie noch einmal hoch.
refusal-no-product = Dort heißt kein Produkt { $name }. Wähle beim Tippen eines aus der Liste.
refusal-several-products = Mehrere Produkte heißen { $name }. Wähle beim Tippen eines aus der Liste.
refusal-too-many-marks = Höchstens { $limit } Produkte lassen sich markieren. Lade stattdessen eine neue Datei hoch.
