# See ../../en/messages/sources.ftl.

source-not-an-address = Das ist keine Webadresse.
source-not-public = Diese Adresse liegt nicht im öffentlichen Internet, deshalb darf ich sie nicht abrufen.
source-unreachable = Die Website war nicht erreichbar.
source-too-slow = Die Website hat zu lange für ihre Antwort gebraucht.
source-cut-off = Die Antwort der Website ist mittendrin abgebrochen.
source-redirects = Die Weiterleitungen der Website führen ins Leere.
source-forbidden = Die Website hat mich nicht hineingelassen (Status { $status }). Sie muss ohne Anmeldung lesbar sein.
source-status = Die Website hat mit Status { $status } geantwortet.
source-busy = Die Website ist ausgelastet und bittet mich, in { $minutes ->
    [one] einer Minute
   *[other] { $minutes } Minuten
} wiederzukommen.
source-web-page = Statt der Produkte kam eine Webseite zurück, etwa eine Anmeldung. Eine Tabelle muss für alle mit dem Link freigegeben sein.
source-no-shop = Das ist eine Webseite, und ich habe dahinter keinen offenen Shopify- oder WooCommerce-Shop gefunden. Gib stattdessen die Adresse eines Produktfeeds, einer Tabelle oder einer Datei an.
source-unexpected = Die Antwort der Website war keine Produktliste.
source-too-large = Die Produkte überschreiten zusammen die Grenze von { $megabytes } MB.
source-too-many = Shopify listet nur die ersten { $limit } Produkte auf. Gib stattdessen die Adresse einer Kollektion oder eines Produktfeeds an.

progress-products = Abruf läuft: bisher { $count ->
    [one] 1 Produkt
   *[other] { $count } Produkte
}…
progress-waiting = Die Website ist ausgelastet, deshalb warte ich { $seconds ->
    [one] eine Sekunde
   *[other] { $seconds } Sekunden
}…
