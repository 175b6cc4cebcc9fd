# See ../../en/messages/import.ftl.

report-file = J'ai lu { $count ->
    [one] { $count } produit
   *[other] { $count } produits
} dans un fichier { $format }.
report-export = J'ai lu { $count ->
    [one] { $count } produit
   *[other] { $count } produits
} dans un export { $system }.
report-feed = J'ai lu { $count ->
    [one] { $count } produit
   *[other] { $count } produits
} dans un flux Google Merchant.
report-left-out = J'ai laissé de côté { $count } { $count ->
    [one] ligne
   *[other] lignes
} : { $why } ({ $rows }).
report-rows = { $count ->
    [one] ligne
   *[other] lignes
} { $numbers }
report-bad-cells = { $column }, { $rows } : { $cell } n'est pas { $expected }, donc { $count ->
    [one] la cellule compte comme vide
   *[other] ces { $count } cellules comptent comme vides
}.
report-ambiguous = { $column }, ligne { $row } : { $cell } est ambigu et a été lu comme { $number }. Si c'est faux, écris ces nombres sans séparateur de milliers, ou avec deux ou quatre décimales.
report-relative-links = Les liens de { $column } ont besoin de l'adresse de la boutique pour fonctionner.
report-no-header = Aucune ligne ne nomme les colonnes : seuls les noms et les prix des produits sont compris.
report-sideways = Chaque colonne a été lue comme un produit, et compte comme une ligne.
report-zero = Le prix est de 0 ou moins pour { $count ->
    [one] { $count } produit
   *[other] { $count } produits
}, et compte comme inconnu. Si c'est voulu, écris « Gratuit ».
report-unpriced = Il y a { $count ->
    [one] { $count } produit
   *[other] { $count } produits
} sans prix, qu'aucun budget n'admet.
report-sale = Là où { $sale } n'a pas de prix aujourd'hui, { $regular } s'applique.
report-unclear-date = { $column } : on ne sait pas si la date { $cell } est passée, donc le prix normal s'applique. Écris ces dates sous la forme 2027-12-31.
report-cents = La colonne { $column } compte dans la plus petite unité de la devise, et a été divisée par { $parts }.
report-more = Et { $count } { $count ->
    [one] autre remarque
   *[other] autres remarques
} de ce genre.
left-out-remark = un titre, une remarque ou un total
left-out-overlong = plus de cellules que l'en-tête, comme quand un séparateur n'est pas entre guillemets
left-out-picture = seulement une image
left-out-group = un parent ou un groupe d'autres produits
left-out-hidden = produit masqué ou non publié
left-out-sold-out = en rupture de stock
left-out-marked = produit marqué comme épuisé par un admin
left-out-unpriced = pas de prix
expected-amount = une valeur en { $unit }{ $period ->
    [hour] {" "}par heure
    [day] {" "}par jour
    [week] {" "}par semaine
    [month] {" "}par mois
    [year] {" "}par an
   *[none] {""}
}
expected-number = un nombre
expected-range = un nombre ou un intervalle
expected-step = l'une des `values` du modèle
expected-yes-no = un oui ou un non
expected-stock = une quantité, un oui ou un non, ou « épuisé »
expected-address = une adresse web

skipped-empty = vide
skipped-constant = identique pour presque tous les produits
skipped-unnamed = sans en-tête
skipped-code = un identifiant ou un code
skipped-prose = texte libre
skipped-links = liens
skipped-dates = dates
skipped-bookkeeping = données internes de la boutique
skipped-another-price = un autre prix
skipped-unreadable-price = illisible en tant que prix
skipped-too-varied = trop de valeurs différentes
skipped-sparse = presque vide
skipped-repeats = répète { $column }
skipped-less-useful = moins utile que les colonnes retenues

import-no-such-catalog = { $name } n'est ni un fichier ni un catalogue intégré ({ $samples })
import-unreadable = impossible de lire { $path } : { $cause }
import-too-large = le fichier dépasse la limite de { $limit } Mo
import-unpacked = le fichier décompressé dépasse la limite de { $limit } Mo
import-memory = lire le fichier dépasserait la limite de { $limit } Mo de mémoire : raccourcis ses cellules les plus longues, ou retire des colonnes
import-too-many-rows = le tableau dépasse la limite de { $limit } lignes
import-too-many-columns = le tableau dépasse la limite de { $limit } colonnes
import-too-many-words = les noms et les descriptions des produits dépassent la limite de { $limit } mots différents : retire les codes ou les descriptions
import-unsupported = le fichier est { $kind ->
    [locked] un classeur protégé par mot de passe, ou un autre document Office
    [pdf] un document PDF
    [picture] une image
    [archive] une archive, mais ni un classeur ni un seul tableau compressé
    [xml] une feuille de calcul XML
    [web-page] une page web
   *[binary] binaire
} : enregistre le tableau en CSV, XLSX ou JSON
import-empty = le fichier est vide
import-no-header = le tableau n'a pas d'en-tête : ajoute une première ligne qui nomme les colonnes
import-no-rows = le tableau a un en-tête, mais aucun produit
import-wide-rows = dès la ligne { $row }, chaque ligne a plus de cellules que l'en-tête. Nomme chaque colonne et mets entre guillemets les cellules qui contiennent le séparateur
import-unclosed-quote = la ligne { $row } ouvre un guillemet qui n'est jamais fermé
import-json = le JSON est illisible : { $cause }
import-no-list = le JSON ne contient aucune liste de produits : chacun doit être un objet
import-workbook = le classeur est illisible : { $cause }
import-all-sold-out = il ne reste aucun produit : d'après le fichier, tous sont épuisés. Si le stock est tenu ailleurs, supprime sa colonne
import-nothing-left = il ne reste aucun produit : tous sont épuisés, masqués ou illisibles
import-one-column = le fichier n'a qu'une colonne : sépare les cellules par des virgules, des points-virgules ou des tabulations, ou donne du JSON simple
import-nothing-to-ask = aucune colonne ne distingue les produits : ajoutes-en, par exemple un prix, une marque ou une taille
import-nothing-fits = le tableau n'a aucune des colonnes sur lesquelles porte son modèle
import-unreadable-prices = la colonne { $column } a des cellules comme { $cell } : écris les prix sous la forme 12.50 ou 12,50 €
import-model-syntax = ligne { $line } du fichier de modèle, { $text } : { $problem }
import-no-data = le fichier de modèle ne nomme pas son tableau : ajoute une ligne comme data = "produits.csv"
import-misspelt-column = `{ $key }` dans le modèle nomme la colonne { $column }, absente du tableau ; voulais-tu dire { $close } ?
import-no-column = `{ $key }` dans le modèle nomme la colonne { $column }, absente du tableau ; il a { $columns }
import-wrong-kind = aucune cellule de la colonne { $column } n'est { $expected } ; la première est { $cell }
import-shop-address = `shop` dans le modèle vaut { $address }, et non une adresse comme https://example.com

model-no-products = le catalogue n'a aucun produit
model-attribute-count = le modèle a { $count } { $count ->
    [one] attribut
   *[other] attributs
}, et il en faut de 1 à { $most }
model-attribute = attribut { $column } : { $problem }
model-twice = il figure deux fois
model-two-prices = un autre attribut est déjà le prix
model-wrong-kind = `{ $key }` demande le type { $kinds }
model-weight = `weight` doit aller de 1 à { $most }
model-unknown-topic = `topic` n'est ni un sujet connu ni "other"
model-no-values = ce type demande `values`, dans l'ordre
model-repeated-value = `values` répète une valeur
model-one-end = `from` et `to` vont ensemble
model-empty-separator = `separator` est vide
model-no-conversion = `source_unit` ne se convertit pas en `unit`
model-free-but-no-price = seul le prix accepte `zero_is_free`
model-not-positive = scale = "log" demande des valeurs supérieures à 0, et la colonne contient { $value }
