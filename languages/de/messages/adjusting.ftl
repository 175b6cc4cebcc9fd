overview-sample = Deine Kundschaft sieht zum Beispiel: { $product }
overview-pages = Ändern, wie gelesen oder was empfohlen wird
overview-currency = Währung angeben…
    .box = Die Währung deiner Preise
    .hint = €, $, £ oder ein Code wie CHF
upload-misread = Ich habe diese Datei nicht verstanden und würde damit schlecht beraten. Sie wird trotzdem angeboten: Behebe, was mit ⚠ markiert ist, oder lade einen anderen Export hoch.
concern-no-names = ⚠ Viele Produkte haben keinen Namen. Wähle unten die Titelspalte.
concern-no-prices = ⚠ Ich habe keine Preise gefunden, also kann niemand ein Budget nennen. Wenn die Datei welche hat, wähle unten die Preisspalte.
concern-few-prices = ⚠ Die meisten Produkte haben keinen Preis ({ $count }) und passen so in kein Budget. Stehen die Preise woanders, wähle unten die Preisspalte.
concern-few-questions =
    ⚠ Ich habe fast nichts zu fragen: { $count ->
        [0] Nur der Preis unterscheidet die Produkte.
       *[other] Nur eine Frage betrifft nicht den Preis.
    } Schalte unten eine Spalte ein oder ergänze die Datei, etwa um Art, Marke oder Größe.
concern-no-currency = ⚠ In welcher Währung sind die Preise? Die Datei sagt es nicht.
concern-no-address = ⚠ Wie lautet die Webadresse deines Shops? Links oder Bilder brauchen sie.

page-now = Derzeit: { $setting }
page-made = Deine Änderungen:
page-item = • { $item }
page-undo = Eine Änderung zurücknehmen
page-choose-column = Wähle eine Spalte
page-more = Weitere
page-back = Zurück
page-find = Suchen…
    .box = Wonach du in der Liste suchst
    .hint = Ein oder zwei Wörter des Namens

role-name =
    { $role ->
        [title] Titelspalte
        [price] Preisspalte
        [link] Linkspalte
        [picture] Bildspalte
       *[stock] Bestandsspalte
    }
role-about =
    { $role ->
        [title] Wie ein Produkt heißt. Wähle mehrere Spalten, um sie zu verbinden.
        [price] Was man bezahlt. Daraus wird das Budget.
        [link] Die Adresse der Produktseite.
        [picture] Die Adresse des Produktbilds.
       *[stock] Ein Produkt wird nicht angeboten, wenn hier nein, 0 oder „ausverkauft“ steht.
    }
role-none = keine
role-clear = Es gibt keine
page-sheets = Blätter
    .about = Wähle alle Blätter, die Produkte enthalten.
    .menu = Wähle die Blätter
sheets-state =
    { $read ->
        [yes] wird gelesen
       *[no] wird nicht gelesen
    }
page-others = Nach einer weiteren Spalte fragen
    .about = Nach diesen Spalten frage ich noch nicht. Wähle eine und sag mir, was ihre Zellen sind.
column-values = Werte
column-kind = Art der Daten
kind-menu = Sag, was ihre Zellen sind
kind-first-cell = Ihre erste Zelle ist { $cell }.
kind-name =
    { $kind ->
        [numbers] Zahlen
        [ranges] Bereiche
        [lists] Listen von Namen
        [paths] Kategoriepfade
        [yes-no] Ja oder Nein
       *[names] Namen
    }
kind-example =
    { $kind ->
        [numbers] 16 GB
        [ranges] 2-6
        [lists] WLAN, Bluetooth, GPS
        [paths] Wohnen > Licht > Lampen
        [yes-no] ja, true, 1
       *[names] Blau
    }
kind-steps = Stufen ({ $steps })
kind-order = Stufen in einer Reihenfolge…
    .box = Ihre Werte, vom niedrigsten an
    .hint = Gut, Besser, Am besten

values-about = Wähle einen Wert, um ihn umzubenennen, zusammenzuführen oder auszublenden oder um seine Produkte auszuschließen.
values-menu = Wähle einen Wert
value-about =
    { $count ->
        [one] { $count } Produkt hat ihn.
       *[other] { $count } Produkte haben ihn.
    } Ein ausgeblendeter Wert wird weder gezeigt noch abgefragt, aber seine Produkte werden weiter angeboten.
value-merge = Zusammenführen mit
value-hide = Wert ausblenden
value-leave-out = Seine Produkte ausschließen
value-rename =
    .box = Sein neuer Name
    .hint = Der Name eines anderen Werts führt beide zusammen

page-merit = Qualität
    .detail = Was ein Produkt besser macht als ein anderes
    .about = Die Qualität entscheidet zwischen Produkten, die etwa gleich gut zu den Wünschen passen.
    .menu = Ein Kriterium hinzufügen oder ändern
merit-summary = Zwischen gleich gut passenden Produkten entscheidet die Qualität. Dafür zählen: { $signals }.
merit-share = { $label } ({ $percent } %)
merit-going-rate = der Preis ähnlicher Produkte
merit-boosts =
    { $count ->
        [one] { $count } von dir hervorgehobenes Produkt
       *[other] { $count } von dir hervorgehobene Produkte
    }
merit-none = Keine Qualitätskriterien: Nichts zeigt, welches Produkt besser ist, also sage ich, dass mehrere gleich gut passen.
merit-clear = Keine Kriterien verwenden
signal-standing = Gewicht { $weight }, { $percent } % der Qualität, { $direction }
signal-unused = zählt nicht
signal-direction =
    { $less ->
        [yes] weniger ist besser
       *[no] mehr ist besser
    }
signal-graded =
    { $less ->
        [yes] besser ist, was günstigere Produkte haben
       *[no] besser ist, was teurere Produkte haben
    }
signal-weight = Gewicht { $weight }
signal-menu = Gewicht festlegen
signal-drop = Nicht mitzählen
page-boosts = Hervorgehobene Produkte
    .detail = Produkte, die du empfiehlst
    .about = Hervorheben erhöht die Qualität eines Produkts. Eine falsche Marke oder ein fehlendes Merkmal gleicht es nie aus.
    .menu = Ein Produkt hervorheben

page-needs = Zwecke
    .detail = Wörter wie „Gaming“, die für mehrere Wünsche stehen
    .about = Wer einen Zweck nennt, bekommt dessen Wünsche. Einer von dir ersetzt meinen mit demselben Namen.
needs-item = • { $name } = { $wishes }
needs-degree =
    { $degree ->
        [least] am niedrigsten
        [low] niedrig
        [not-high] nicht hoch
        [not-low] nicht niedrig
        [high] hoch
        [most] am höchsten
       *[middle] mittel
    }
needs-define = Zweck festlegen…
    .box = Sein Name = die Wünsche, wie man sie tippt
    .hint = Gaming = 16 GB, gute Grafik

page-changes = Deine Änderungen
    .detail = Ansehen und einzeln zurücknehmen ({ $count })
    .about =
        { $count ->
            [0] Nichts ist geändert.
           *[other] Sie bleiben, wenn der Katalog neu hochgeladen oder aktualisiert wird.
        }
changes-reset = Alle zurücknehmen…
    .warning = Alle deine Änderungen zurücknehmen ({ $count })? Was als ausverkauft markiert ist, bleibt es.
    .confirm = Alle zurücknehmen
edit-setting = { $name }: { $setting }
edit-rename = { $column }: { $old } heißt { $new }
edit-hide = { $column }: { $value } ist ausgeblendet
edit-leave-out = { $column }: Produkte mit { $value } sind ausgeschlossen
edit-no-merit = Meine Qualitätskriterien gelten nicht
edit-weigh =
    { $weight ->
        [0] { $column } zählt nicht zur Qualität
       *[other] { $column } hat in der Qualität das Gewicht { $weight }
    }
edit-boost = { $product } ist hervorgehoben
edit-need = Der Zweck { $name } ist festgelegt
edit-column = { $column }: die Einstellungen
edit-shop = Die Shop-Adresse
edit-discount = Der Rabattcode
edit-tags = Die Link-Parameter
edit-made = Erledigt. { $change }.
edit-undone = Zurückgenommen: { $change }.
edit-idle = ⚠ Gilt bei dieser Datei nicht: { $change }. { $reason }
edit-no-column = Die Datei hat keine Spalte { $column }, oder sie ist leer.
edit-wrong-cells = In { $column } stehen meist Zellen wie { $cell }. Erwartet: { $expected }.
edit-no-names = { $column } enthält Zahlen oder Ja und Nein, und die haben keine Namen zum Ändern.
edit-no-product = Kein angebotenes Produkt heißt so.
edit-is-price = { $column } ist der Preis.
edit-own-stock = Der Bestand im Export eines Shops gilt immer.

refusal-edit = { $reason } Nichts wurde geändert.
refusal-choice-gone = Der Katalog hat sich geändert und bietet diese Auswahl nicht mehr. /catalog adjust zeigt, was er hat.
refusal-none-found = Nichts in dieser Liste enthält { $words }.
refusal-order = Nenne mindestens zwei ihrer Werte, vom niedrigsten an und mit Kommas dazwischen.
refusal-value-name = Der Name eines Werts braucht 1 bis { $limit } Zeichen.
refusal-currency = Die Währung { $currency } kenne ich nicht. Gib ihr Zeichen oder ihren Code an, etwa € oder CHF.
refusal-need-form = Schreib den Namen des Zwecks, dann = und dann die Wünsche, für die er steht, etwa: { $example }
refusal-need-unclear = Ich weiß nicht, welche Spalte und welchen Wert du mit { $phrases } meinst, also wurde nichts geändert. Nenne auch die Spalte oder schreib Wünsche wie: { $example }
refusal-too-many-edits = Ein Katalog kann { $limit } Änderungen haben. Nimm erst eine zurück oder korrigiere die Datei selbst.
refusal-edit-too-long = Das ist zu lang zum Speichern. Bitte kürze es in der Datei selbst.
