# See ../../en/messages/commands.ftl.

discord-locales = de

command-shop = Finde privat das beste Produkt für dich
    .catalog = Was du suchst
    .wishes = Was du schon weißt, etwa: 14 Zoll, unter 900
command-picks = Deine bisherigen Empfehlungen hier, mit aktuellen Preisen
command-together = Finde, was einer ganzen Gruppe am besten passt
    .people = Wie viele mitmachen, dich eingeschlossen
    .hours = Wie lange alle Zeit zum Antworten haben; sonst { $hours }
    .minutes = Statt Stunden, wenn es schnell gehen muss
    .gift = Gemeinsam kaufen: Das Budget ist die Summe aller Beiträge
command-catalog = Verwalte die Kataloge dieses Servers
    .name = Der Katalog
    .product = Name oder Artikelnummer
command-forget = Lösche alles, was ich über dich gespeichert habe
command-help = Was ich kann und wie du mich nutzt
command-add = Füge einen Katalog per Datei oder Adresse hinzu, oder aktualisiere ihn
    .name = Wie er heißen soll
    .file = CSV, Excel, ODS, JSON oder XML, auch als .zip oder .gz; oder Artikelnummern mit Preis oder Bestand
    .url = Statt einer Datei: dein Shopify- oder WooCommerce-Shop, ein Feed, ein Google Sheet oder ein Link
    .model = Eine Modelldatei, statt dass ich die Spalten selbst deute
    .shop = Die Webadresse deines Shops, für Links zu den Produkten
command-refresh = Rufe einen Katalog jetzt von seiner Adresse ab
command-undo = Hole die vorigen Daten eines Katalogs zurück
command-adjust = Ändere, wie ein Katalog gelesen wird, was gefragt und was empfohlen wird
command-list = Zeige die Kataloge, die es hier gibt
command-download = Lade Datei und Modell eines Katalogs herunter
command-remove = Entferne einen Katalog
command-default = Wähle den Katalog, den /shop öffnet
command-samples = Biete die Beispielkataloge an, oder blende sie aus
    .offer = Ob man sie hier nutzen kann
command-sold-out = Biete ein Produkt nicht mehr an
command-in-stock = Biete ein Produkt wieder an
command-panel = Poste hier einen dauerhaften Button „Hilf mir aussuchen“
    .title = Deine eigene Überschrift
    .text = Deine eigene Einladung
    .button = Dein eigener Text für den Button
command-stats = Sieh nach, wie die Beratungen laufen
    .days = Wie viele Tage zurück; sonst der gesamte Zeitraum

help = Ich helfe dir, das Richtige zu kaufen
    .idea = Ich stelle ein paar Fragen und höre auf, sobald kein weiterer Wunsch meine Empfehlung ändern würde.
    .shop = /shop findet privat das beste Produkt für dich. Du kannst mir auch eine Direktnachricht schicken oder mich erwähnen.
    .typing = Tippe jederzeit Wünsche ein, auch mehrere auf einmal: „14 Zoll, unter 900, kein HP“. Ich verstehe auch „warum“, „zurück“ und „von vorn“.
    .picks = /picks zeigt deine bisherigen Empfehlungen. Lass mich eine beobachten, dann sage ich dir, wenn ihr Preis fällt.
    .together = /together findet aus den privaten Antworten aller, was einer Gruppe am besten passt.
    .catalog = Mit /catalog add können Admins ihren eigenen Shop hinzufügen.
    .privacy = Ich speichere deine ID, deine Sprache, deine Empfehlungen und die Antworten, die ich verstanden habe, aber nie deine Nachrichten. /forget löscht alles.
refusal-file-or-url = Bitte gib entweder die Datei des Katalogs an oder seine URL.
refusal-unknown-command = Diesen Befehl kenne ich nicht. /help zeigt meine Befehle.

chat-box = { $label } ({ $hint })
chat-help = tippe etwas ein oder wähle mit ↓ · #2 nimmt Platz 2 der Liste · Esc beendet
chat-empty = Tippe etwas ein, oder wähle mit ↓.
chat-saved = Deine Antworten sind gespeichert. Mit demselben Befehl geht es weiter.
