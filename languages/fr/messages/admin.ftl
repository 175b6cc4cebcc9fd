# See ../../en/messages/admin.ftl.

overview-context = Catalogue
overview-title = { $name } : { $count ->
    [one] { $count } produit
   *[other] { $count } produits
}
overview-questions = Mes questions possibles :
overview-item = • { $name } ({ $detail })
overview-left-out = Laissé de côté : { $columns }.
overview-left-out-item = { $column } ({ $reason })
left-out-unwanted = une valeur que la boutique exclut
overview-discount = Tes clients reçoivent le code de réduction { $code }
overview-tags = Les liens contiennent { $tags }
overview-columns = Ajuster une colonne
overview-try = Essayer
overview-more = Plus de colonnes
overview-address = Indiquer l'adresse de la boutique…
overview-undo = Annuler le dernier envoi
overview-drop-model = Retirer le fichier de modèle
address-box = L'adresse web de ta boutique
    .hint = boutique.example
link-discount = Code de réduction…
    .box = Le code pour tes clients, ou - pour aucun
    .hint = BIENVENUE10
link-tags = Paramètres des liens…
    .box = Paramètres UTM des liens, ou - pour aucun
    .hint = utm_source=discord&utm_campaign=advisor

column-context = Catalogue { $name }
column-question = { $asked ->
    [yes] La question posée
   *[no] Je ne le demande pas, mais on peut l'écrire. Une fois la colonne activée, la question sera
} : { $question }
column-label = Son nom : { $label }
column-off = Désactivée : aucune question ne porte dessus.
column-is-off = désactivée
column-must = une exigence
column-weight = importance { $weight }
column-prefer-near = plus c'est proche, mieux c'est
column-prefer-less = moins convient aussi
column-prefer-more = plus convient aussi
column-weights = Changer son importance
column-directions = Changer son sens
column-toggle-must = { $must ->
    [yes] En faire un souhait
   *[no] En faire une exigence
}
column-reword = Reformuler la question…
    .box = La question à poser
column-rename = Renommer…
    .box = Son nom dans une phrase
column-unit = Lui donner une unité…
    .box = Sa devise ou son unité, comme € ou kg
column-switch-on = Activer
column-switch-off = Désactiver
column-reset = Réinitialiser
column-back = Toutes les colonnes

upload-added = Ajouté.
upload-kept-model = Je l'ai lu avec le fichier de modèle que tu m'avais donné. /catalog adjust permet de le retirer.
upload-ends-refreshes = Avec ce fichier, le catalogue n'est plus actualisé depuis son adresse.
upload-expectation = Tes clients peuvent s'attendre à environ { $count } { $count ->
    [one] question
   *[other] questions
}.
replace-title = Remplacer { $name } ?
replace-removes = Sur { $count ->
    [one] { $count } produit
   *[other] { $count } produits
}, cela en supprimerait { $gone }, dont { $examples }.
replace-waiting = Rien n'a encore changé. Si tu le remplaces, /catalog undo pourra le rétablir.
replace-confirm = Remplacer
replace-merge = Ne prendre que les prix et les stocks
replace-cancel = Le garder tel quel
replace-done = Remplacé, en gardant tes réglages. { $changes }
changes-products = Produits : { $new } en plus, { $gone } en moins, { $repriced } avec un nouveau prix.
changes-gained = Je demande maintenant aussi : { $labels }.
changes-lost = Je ne demande plus : { $labels }.
merge-done = Fusionné par référence. { $changes }
merge-unknown = Le catalogue ne contient pas { $skus }.
merge-unpriced = Je n'ai pu lire aucun prix dans la devise du catalogue pour { $skus } : l'ancien est donc conservé.
merge-until-refresh = Cela vaut jusqu'à ce que l'adresse du catalogue donne du nouveau.

progress-reading = Lecture des produits…
refresh-done = Actualisé. { $changes }
refresh-unchanged = Rien n'a changé à son adresse.
refresh-last = Récupéré de { $host } pour la dernière fois
refresh-failed = ⚠ Une actualisation a échoué, sans rien modifier,
refresh-unusable = Je n'ai pas pu utiliser ce que j'ai reçu. /catalog refresh dit pourquoi.
refresh-smaller = Il manquait beaucoup de produits, ou leurs prix, dans ce que j'ai reçu. /catalog refresh te le montre et te laisse l'accepter.

marked-sold-out = { $product } est désormais en rupture de stock{ $count ->
    [one] {""}
   *[other] {" "}dans ses { $count } variantes
}, et le restera après un nouvel envoi. /catalog in-stock annule cela.
marked-on-sale = { $product } est de nouveau en vente{ $count ->
    [one] {""}
   *[other] , en { $count } variantes
}.

catalogs-title = Catalogues proposés ici
catalogs-item = • { $name } ({ $origin }){ $default ->
    [yes] , par défaut
   *[no] {""}
}
catalogs-file = { $file }, { $kilobytes } ko
catalogs-built-in = fourni avec le bot
catalogs-samples = Les catalogues d'exemple sont { $offered ->
    [yes] proposés
   *[no] masqués
}. /catalog add ajoute ton propre fichier.
catalogs-adjust = Ajuster un catalogue

download-ready = { $whole ->
    [yes] Voici le fichier tel que tu l'as envoyé, et son modèle avec tes réglages.
   *[no] Voici le modèle avec tes réglages. Le fichier lui-même dépasse ce que Discord me laisse envoyer ici.
}
remove-title = Supprimer { $name } ?
remove-warning = Ses réglages et ses statistiques disparaîtront avec lui, et ses conversations en cours prendront fin.
remove-confirm = Le supprimer
remove-cancel = Le garder
remove-done = J'ai supprimé { $name }
panel-title = Tu ne sais pas quoi prendre ?
panel-text = Réponds à quelques questions en privé, et je trouverai ce qui te convient le mieux.
panel-button = Aide-moi à choisir

statistics-context = Statistiques · { $period }
period-all = depuis le début
period-days = { $days ->
    [1] aujourd'hui
   *[other] les { $days } derniers jours
}
statistics-none = Personne n'a encore lancé de conversation. /catalog panel publie un bouton qui y invite.
statistics-settled = Conversations lancées : { $started }. Abouties : { $settled }. Réponses nécessaires, en moyenne : { $mean }.
statistics-unsettled = Conversations lancées : { $started }. Abouties : 0.
statistics-heading = { $heading } :
statistics-dialogues = Conversations
statistics-started = Lancées
statistics-ended = Abouties
statistics-stopped = Où les clients abandonnent
statistics-dead-end = rien ne convient
statistics-picks = Les plus recommandés
statistics-unmet = Souhaits non satisfaits
statistics-missing = Demandé, mais absent du catalogue
statistics-csv =
    .list = Liste
    .entry = Élément
    .count = Nombre

refusal-not-admin = Seuls les membres ayant la permission « Gérer le serveur » peuvent faire cela.
refusal-outside-server = Les catalogues appartiennent à un serveur. Utilise /catalog là-bas.
refusal-not-own-catalog = Ce serveur n'a aucun catalogue à lui nommé { $name }. /catalog list montre ceux qu'il a.
refusal-changed-meanwhile = Quelqu'un vient de modifier ce catalogue, je n'y ai donc pas touché. Réessaie, s'il te plaît.
refusal-column-gone = Le catalogue n'a plus cette colonne. /catalog adjust montre celles qu'il a.
refusal-import = Je n'ai pas pu l'utiliser : { $reason }. Rien n'a été modifié.
refusal-source = { $reason } Rien n'a été modifié.
refusal-no-address = Ce catalogue vient d'un fichier. /catalog add avec une URL le tient à jour.
refusal-no-sku-known = Ce fichier donne des prix ou des stocks par référence, et aucune ne figure dans le catalogue. Rien n'a été modifié.
refusal-link-tags = Écris les paramètres comme dans un lien : utm_source=discord&utm_campaign=advisor
refusal-too-long = Ne dépasse pas { $limit } caractères, s'il te plaît.
refusal-name = Le nom d'un catalogue doit avoir de 1 à { $limit } lettres ou chiffres.
refusal-shop-address = { $address } n'est pas l'adresse web d'une boutique.
refusal-too-large = { $file } pèse { $size } Mo, et la limite est de { $limit } Mo.
refusal-too-many-catalogs = Un serveur peut avoir { $limit } { $limit ->
    [one] catalogue
   *[other] catalogues
}. Supprimes-en un d'abord, avec /catalog remove.
refusal-server-full = Les catalogues d'un serveur peuvent occuper { $megabytes } Mo en tout. Supprimes-en un d'abord, avec /catalog remove.
refusal-memory = Ce catalogue prendrait { $needed } Mo de mémoire, et j'ai { $limit } Mo pour les catalogues. Rien n'a été modifié.
refusal-no-undo = Ce catalogue n'a pas de version précédente.
refusal-on-offer-already = Cette version est déjà proposée.
refusal-version-gone = Je n'ai plus cette version, donc rien n'a changé. Renvoie-la, s'il te plaît.
refusal-no-product = Aucun produit ne s'y appelle { $name }. Choisis-en un dans la liste pendant que tu écris.
refusal-several-products = Plusieurs produits s'appellent { $name }. Choisis-en un dans la liste pendant que tu écris.
refusal-too-many-marks = On peut marquer { $limit } produits au maximum. Envoie plutôt un nouveau fichier.
