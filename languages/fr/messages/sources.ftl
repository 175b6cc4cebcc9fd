# See ../../en/messages/sources.ftl.

source-not-an-address = Ce n'est pas une adresse web.
source-not-public = Cette adresse n'est pas sur l'internet public : je n'ai pas le droit d'y accéder.
source-unreachable = Le site est injoignable.
source-too-slow = Le site a mis trop de temps à répondre.
source-cut-off = La réponse du site s'est interrompue avant la fin.
source-redirects = Les redirections du site ne mènent nulle part.
source-forbidden = Le site ne m'a pas laissé entrer (statut { $status }). Il doit être lisible sans connexion.
source-status = Le site a répondu avec le statut { $status }.
source-busy = Le site est occupé, et me demande de revenir dans { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}.
source-web-page = À la place des produits, le site a renvoyé une page web, par exemple de connexion. Une feuille doit être partagée avec toute personne qui a le lien.
source-no-shop = C'est une page web, et je n'ai trouvé derrière aucune boutique Shopify ou WooCommerce ouverte. Donne plutôt l'adresse d'un flux de produits, d'une feuille ou d'un fichier.
source-unexpected = La réponse du site n'était pas sa liste de produits.
source-too-large = Les produits dépassent la limite de { $megabytes } Mo.
source-too-many = Shopify ne liste que les { $limit } premiers produits. Donne plutôt l'adresse d'une collection ou d'un flux de produits.

progress-products = Récupération : { $count } { $count ->
    [one] produit
   *[other] produits
} pour l'instant…
progress-waiting = Le site est occupé, j'attends donc { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
}…
