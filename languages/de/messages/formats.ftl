# See ../../en/messages/formats.ftl.

report-sheets = Ich habe { $count ->
    [one] { $count } Produkt
   *[other] { $count } Produkte
} aus { $number ->
    [one] dem Blatt
   *[other] den Blättern
} { $sheets } einer Arbeitsmappe gelesen.
report-other-sheets = Nicht gelesen: { $sheets }. Diese Blätter haben andere Spalten oder wiederholen dieselben Produkte.
report-no-stock = Die Datei sagt nicht, was vorrätig ist, deshalb könnte ich Ausverkauftes anbieten. Exportiere sie mit Beständen, oder markiere solche Produkte als ausverkauft.
report-no-status = Die Datei sagt nicht, welche Produkte deaktiviert sind. Filtere die Liste vor dem Export nach Status.
report-no-links = Die Datei enthält keine Links, deshalb lässt sich keine Produktseite öffnen.
report-lowest-price = Für { $count ->
    [one] { $count } Produkt
   *[other] { $count } Produkte
} nennt die Datei nur einen Preis für alle Varianten. Eine teurere Variante kann also das Budget überschreiten.
report-before-tax = Für { $count ->
    [one] { $count } Produkt
   *[other] { $count } Produkte
} sind die Preise netto. Exportiere sie mit Steuer, damit Budgets eingehalten werden.
report-instalments = Für { $count ->
    [one] { $count } Produkt
   *[other] { $count } Produkte
} mit Ratenzahlung ist der Preis die Summe aller Raten.
report-too-many-details = Es gibt mehr Angaben, als in eine Tabelle passen. Die erste, die ich nicht gelesen habe, ist { $column }.
left-out-repeat = ein Produkt, das schon in der Datei steht
left-out-other-table = Teil einer anderen Tabelle mit anderen Spalten
left-out-price-rule = eine Regel für die Preise anderer Zeilen
left-out-insurance = eine Versandversicherung
left-out-gift-card = ein Geschenkgutschein
import-xml = das XML ist in Zeile { $line } nicht lesbar: { $cause }
import-xml-cut = das XML endet vorzeitig, wie bei einem abgebrochenen Download
import-no-records = das XML enthält keine Produktliste
import-archive = das Archiv lässt sich nicht entpacken: { $cause }
import-no-sheet = die Arbeitsmappe hat keine Tabelle auf einem Blatt { $sheet }; sie hat { $sheets }
