# See ../../en/messages/advisor.ftl.

other-catalogs = Chercher autre chose
reply-to-answer = Réponds à ce message pour écrire,
storefront-discount = Code de réduction : { $code }
storefront-prices = Prix et stocks vérifiés
expired-title = Cette conversation a expiré
expired-reason = Je n'ai plus ses réponses, car elle est restée inactive trop longtemps ou a été effacée.
expired-start-again = Repartir de zéro

picks-title = Tes recommandations ici
picks-none = Tu n'en as pas encore. /shop en trouve une.
picks-item = • { $product } · { $state }{ $watched ->
    [yes] {" "}· suivi
   *[no] {""}
}
picks-gone = épuisé ou retiré
picks-available = disponible
picks-repriced = { $price } au lieu de { $was }
picks-reopen = En rouvrir une avec ses réponses
picks-watch = En suivre une
picks-stop = Ne plus en suivre une

watch = Suivre
watch-title = Suivi activé : { $product }
watch-promise = Je t'enverrai un message privé si son prix baisse, s'il revient en stock ou si un produit répond mieux à tes souhaits. Tes paramètres doivent me le permettre.
watch-ends = Le suivi s'arrête tout seul
watch-stop = Ne plus suivre
watch-stopped = Je ne surveille plus { $product } pour toi.
watch-stopped-already = Je ne surveille pas cela pour toi.
watch-closed = J'avais du nouveau pour toi, mais tes messages privés m'étaient fermés. Autorise-les dans les paramètres de confidentialité de ce serveur pour recevoir la suite.
news-cheaper = { $product } passe de { $was } à { $price }
news-back = { $product } est de retour
news-better = { $product } répond maintenant mieux à tes souhaits que { $pick }
news-price = Son prix : { $price }.
news-reason = Tu m'as demandé de suivre cette recommandation. Là où tu l'as reçue, /picks la rouvre avec tes réponses.

refusal-not-yours = Cette conversation est celle de quelqu'un d'autre. Utilise /shop, ou mentionne-moi, pour lancer la tienne.
refusal-no-catalogs = Il n'y a pas encore de catalogue ici. Un admin du serveur peut en ajouter un avec /catalog add.
refusal-no-such-catalog = Je n'ai aucun catalogue nommé { $name }. Il y a { $names }.
refusal-catalog-removed = Ce catalogue a été supprimé. /shop montre ce qu'il y a maintenant.
refusal-file-damaged = Le fichier de ce catalogue est endommagé. Un admin peut le renvoyer avec /catalog add.
refusal-pick-gone = Je n'ai plus cette recommandation. /picks liste celles que j'ai.
refusal-too-many-watches = Je peux suivre { $limit } recommandations pour toi. Arrête d'abord un suivi, avec /picks.
refusal-group-place = Un groupe a besoin d'un salon de serveur. Ici, /shop cherche rien que pour toi.
refusal-group-size = Un groupe compte de 2 à { $most } personnes.
refusal-group-hours = Un groupe dure de 1 à { $most } heures.
refusal-group-minutes = Indique de { $least } à { $most } minutes, ou bien des heures.
refusal-group-hours-or-minutes = Indique des heures ou des minutes, pas les deux.
refusal-group-expired = Ce groupe a expiré. /together en lance un nouveau.
refusal-channel-full = Ce salon a déjà le maximum de groupes ouverts. Termines-en ou annules-en un d'abord.
refusal-being-posted = C'est en cours de publication.

failure-uncertain = J'ai perdu le contact avec mon stockage : cela n'a peut-être pas été enregistré. Réessaie dans un instant.
failure-storage = Cela n'a pas été enregistré, car mon stockage ne fonctionne pas. Tes réponses précédentes sont en sécurité. Réessaie dans un instant.
failure-internal = Quelque chose a mal tourné de mon côté, et rien n'a été modifié. Réessaie, s'il te plaît.
