# See ../../en/messages/formats.ftl.

report-sheets = J'ai lu { $count ->
    [one] { $count } produit
   *[other] { $count } produits
} dans { $number ->
    [one] la feuille
   *[other] les feuilles
} { $sheets } d'un classeur.
report-other-sheets = Je n'ai pas lu { $sheets }. Ces feuilles ont d'autres colonnes, ou répètent les mêmes produits.
report-no-stock = Le fichier ne dit pas ce qui est en stock : des produits épuisés pourraient donc être proposés. Exporte-le avec les quantités, ou marque ces produits comme épuisés.
report-no-status = Le fichier ne dit pas quels produits sont désactivés. Filtre la liste par statut avant de l'exporter.
report-no-links = Le fichier n'a pas de liens : tes clients ne peuvent donc pas ouvrir la page d'un produit.
report-lowest-price = Le fichier donne un seul prix pour toutes les variantes de { $count ->
    [one] { $count } produit
   *[other] { $count } produits
} : une variante plus chère peut donc dépasser un budget.
report-before-tax = Les prix sont hors taxes pour { $count ->
    [one] { $count } produit
   *[other] { $count } produits
}. Exporte-les TTC, pour que les budgets soient respectés.
report-instalments = Pour { $count ->
    [one] { $count } produit
   *[other] { $count } produits
} à payer en plusieurs fois, le prix est la somme de tous les versements.
report-too-many-details = Il y a plus de détails qu'un tableau ne peut en contenir. Le premier que je n'ai pas lu est { $column }.
left-out-repeat = un produit qui figure déjà dans le fichier
left-out-other-table = une partie d'un autre tableau, avec d'autres colonnes
left-out-price-rule = une règle pour les prix d'autres lignes
left-out-insurance = une assurance de livraison
left-out-gift-card = une carte cadeau
import-xml = le XML est illisible à la ligne { $line } : { $cause }
import-xml-cut = le XML s'arrête avant la fin, comme après un téléchargement interrompu
import-no-records = le XML ne contient aucune liste de produits
import-archive = l'archive ne peut pas être décompressée : { $cause }
import-no-sheet = le classeur n'a pas de tableau sur une feuille { $sheet } ; il a { $sheets }
