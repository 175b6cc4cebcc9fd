# See ../../en/messages/shopping.ftl.

question-context = { $catalog } · question { $number }
welcome = J'ai { $products } au choix, et j'arrêterai mes questions dès que je saurai ce qui te convient le mieux.
welcome-typing = Tu peux aussi écrire plusieurs souhaits à la fois, par exemple « { $examples } ».
so-far = Jusqu'ici : { $wishes }
wish-lost = ⚠ Le catalogue a changé, et je ne peux plus vérifier ceci : { $wish }.
word-not-sold = ⚠ Je n'ai rien qui ressemble à { $words } ici.
word-beyond-musts = ⚠ Rien de ce qui respecte tes exigences ne correspond à { $words }.
word-nearest = Le plus proche est { $product }, mais il faudrait { $change }.
ahead = En tête pour l'instant :
can-still-win = Encore en lice : au plus { $left } sur { $all }.
shortlist = Il n'en reste que { $count } en lice :
you-said = Ta réponse : { $wish }
title-checklist = L'un de ces points compte-t-il pour toi ?
title-doubt = Que voulais-tu dire ?
title-answers = Quelle réponse veux-tu modifier ?
answers-hint = Tu peux aussi la supprimer, ou en faire une exigence.
answer-unasked = pas demandé
answer-drop = Choisis-le pour le retirer
answer-named = Seulement les produits que tu as cités
answer-from-need = { $wish } ({ $need })
choice-up-to = Jusqu'à { $value }
choice-at-most = Au plus { $value }
choice-from = Dès { $value }
choice-at-least = Au moins { $value }
menu-choose = { $several ->
    [yes] Choisis une ou plusieurs options
   *[no] Choisis une option
}
menu-choose-page = { $several ->
    [yes] Choisis une ou plusieurs options
   *[no] Choisis une option
} (page { $page } sur { $pages })
menu-checklist = Coche ce qui compte pour toi
menu-needs = C'est pour quoi, ou pour qui ?
menu-shortlist = Ou choisis directement
menu-answers = Choisis une réponse
menu-improve = Choisis quoi améliorer
box-wishes = Qu'aimerais-tu ?
box-product = Quel produit ?
box-product-hint = Son nom, ou une partie

button-type = Écrire…
button-no-preference = Peu importe
button-any-of-these = N'importe lequel
button-none-of-these = Rien de tout ça
button-enough = Le reste m'est égal
button-take-leader = Prendre le favori
button-earlier-choices = Options précédentes
button-more-choices = Plus d'options
button-why-ask = Pourquoi cette question ?
button-back = Retour
button-change = Modifier une réponse
button-start-over = Recommencer
button-go-on = Poursuivre
button-make-wish = En faire un simple souhait
button-make-must = En faire une exigence
button-remove = Supprimer cette réponse
button-cheaper = Moins cher
button-better-on = Meilleur en…
button-spend-more = Je peux dépenser plus
button-not-this-one = Pas celui-ci
button-compare = Comparer
button-why-this = Pourquoi celui-ci ?
button-why-not = Pourquoi pas… ?
button-share = Partager
button-take = Prendre { $letter }
button-take-it = Je le prends
button-add-to-cart = Ajouter au panier

title-pick = Ma recommandation : { $product }
title-choice = Ton choix : { $product }
title-nearest = Ce n'est pas ce que tu as demandé, mais c'est le plus proche : { $product }
title-shared = Une recommandation : { $product }
shared-by = Partagé par
fit-budget = ✓ { $has } (ton budget : { $wanted })
fit-met = ✓ { $has }
fit-near = ≈ { $has } (tu voulais : { $wanted })
fit-far = ✗ { $has } (tu voulais : { $wanted })
fit-word = { $wanted ->
    [yes] ✓ { $words }
   *[no] Sa fiche ne dit pas qu'il contient { $words }. Si ta santé en dépend, vérifie l'étiquette.
}
fit-word-missed = ✗ { $words } (aucun produit ne l'a avec le reste)
fit-soft-missed = ? { $words } : sa fiche ne le précise pas
fit-soft = ✓ { $words } : sa fiche indique { $said }
fit-rest = Et aussi : { $features }
fit-poor = Il te correspond mal : les souhaits manqués pèsent plus lourd que les souhaits satisfaits.
pick-settled = C'est décidé : aucune autre préférence n'y changerait rien.
pick-settled-early = { $answers ->
    [0] C'était décidé d'avance
    [one] C'est décidé en 1 réponse
   *[other] C'est décidé en { $answers } réponses
} : aucune autre préférence n'y changerait rien. Je t'ai donc épargné les questions sur ces points : { $unasked }.
pick-unsettled = Ce n'est pas encore décidé : d'autres réponses pourraient en placer un autre en tête. « Retour » ramène aux questions.
pick-only-one = C'est le seul qui respecte tes exigences{ $rejected ->
    [yes] {" "}et que tu n'as pas écarté
   *[no] {""}
}.
why-merit = Sur { $products }, c'est { $value ->
    [yes] le meilleur rapport qualité-prix
   *[no] le meilleur choix
} pour toi : { $facts }.
why-merit-overall = Sur { $products }, c'est dans l'ensemble { $value ->
    [yes] le meilleur rapport qualité-prix
   *[no] le meilleur choix
} pour toi.
why-cheapest = C'est le moins cher des { $count } produits qui répondent aussi bien à tes souhaits.
why-typical = { $count } produits répondent aussi bien à tes souhaits, et le catalogue ne dit pas lequel est le meilleur. Celui-ci est le plus proche du prix habituel.
why-upmarket = { $count } produits répondent aussi bien à tes souhaits, et le catalogue ne dit pas lequel est le meilleur. Celui-ci a le plus de points communs avec les produits plus chers.
why-no-merit = { $count } produits répondent aussi bien à tes souhaits, et le catalogue ne dit pas lequel est le meilleur.{ $cheapest ->
    [yes] {" "}Celui-ci est le moins cher.
   *[no] {""}
}
fact-rated = noté { $rating }
fact-rated-by = noté { $rating } sur { $count } avis
fact-ranked = classé n° { $rank }
fact-year = de { $year }
fact-top = { $label } { $less ->
    [yes] au plus bas
   *[no] au meilleur niveau
} ({ $value })
fact-beats = mieux que { $percent } % des autres côté { $label } ({ $value })
others-tied = À égalité avec :
others-tied-many = À égalité avec { $count } autres, dont :
others-next = Juste derrière :
other-differs = • { $product } : { $differences }
other-variant = • le même en { $options }
other-alike = • { $product } : identique, pour ce que j'en sais
offer = { $leaning } : { $product }, { $differences }
offer-with-drawbacks = { $leaning } : { $product }, { $price }, mais { $drawbacks }

title-improve = Que faut-il améliorer ?
improve-compared = Par rapport à { $product }
improve-step = { $wish }, au lieu de { $now }
improve-nothing = Rien de ce qui respecte tes exigences ne fait mieux, sur aucun point.
title-compare = Côte à côte
compare-product = { $letter } : { $product }
compare-value = { $letter } { $value }{ $wins ->
    [yes] {" "}★
   *[no] {""}
}
compare-same = Identique partout : { $features }
compare-price = prix
compare-key = ★ indique le gagnant de chaque ligne.
title-dead-end = Rien ne respecte toutes tes exigences
dead-end-smallest = Le plus petit changement : { $way }.
dead-end-all-out = Tu as écarté tous les produits.
way-out = { $change } ({ $products } au choix)
concession-price = { $currency ->
    [yes] dépenser { $amount } de plus
   *[no] augmenter le budget de { $amount }
}
concession-drop = renoncer à l'exigence « { $label } »
concession-allow = accepter « { $label } : { $wish } »

usual-range = Valeurs courantes ici : { $values }.
usual-names = Le plus fréquent ici : { $names }.
usual-name = { $name } ({ $count })
why-ask-must = Je commence par « { $label } » parce que c'est une limite stricte : je ne recommande jamais rien qui ne la respecte pas.
why-ask-again = Tu as choisi de revoir « { $label } ».
why-ask-heaviest = { $leader } est en tête, mais d'autres pourraient encore passer devant côté { $label }. Des questions qui restent, c'est celle qui pèse le plus.
why-ask-settles = { $any ->
    [yes] Si le critère « { $label } » t'est égal
   *[no] Si « { $wish } » te convient
}, c'est décidé : je te recommande { $leader }.
why-ask-example = { $any ->
    [yes] Si le critère « { $label } » t'est égal
   *[no] Si « { $wish } » te convient
}, { $leader } reste en tête et { $count ->
    [one] { $example } sort de la course.
   *[other] { $count } autres sortent de la course, dont { $example }.
}
why-ask-rules-out = { $any ->
    [yes] Si le critère « { $label } » t'est égal
   *[no] Si « { $wish } » te convient
}, { $leader } reste en tête et { $count ->
    [one] un autre sort de la course.
   *[other] { $count } autres sortent de la course.
}
title-why = Pourquoi { $product } ?
why-rule = Rien de ce qui respecte tes exigences{ $rejected ->
    [yes] {" "}et que tu n'as pas écarté
   *[no] {""}
} ne se rapproche plus de tes souhaits, compte tenu de leur importance.
why-rule-merit = Tes souhaits passent d'abord. Entre des produits qui y répondent à peu près autant, je regarde ces points : { $signals }.
why-unasked = J'ai donné à chaque autre produit les réponses qui l'avantagent le plus côté { $unasked }. Même ainsi, aucun ne passe devant.
why-not-which = Écris « pourquoi pas » et le nom d'un produit.
why-not-unknown = Je n'ai trouvé aucun produit nommé { $name }.
why-not-can-win = Ce produit peut encore gagner.
the-leader = celui qui est en tête
contrast = { $label } ({ $has } contre { $against })
verdict-out = { $product } est hors course à cause de ce que tu as écarté ou des mots que tu as donnés.
verdict-fails = { $product } ne respecte pas une exigence : { $has }, alors que tu as dit { $wanted }.
verdict-leads = { $settled ->
    [yes] { $product } est ma recommandation.
   *[no] { $product } est en tête pour l'instant.
}
verdict-tied = { $product } te convient autant que { $leader }.
verdict-close = { $product } répond aussi à tes souhaits, mais arrive juste derrière { $leader }.
verdict-less-merit = { $product } répond aussi à tes souhaits, mais reste derrière { $leader } côté { $worse }.
verdict-price = { $product } répond à tes souhaits aussi bien que { $leader }, mais perd sur le prix ({ $difference }).
verdict-tie-break = { $product } répond à tes souhaits aussi bien que { $leader }, mais à égalité je prends la valeur la plus { $lowest ->
    [yes] basse
   *[no] haute
} pour « { $column } ».
verdict-loses = { $product } perd face à { $leader } côté { $worse }.
verdict-outweighed = { $product } perd face à { $leader } côté { $worse }, ce qui pèse plus que son avance côté { $better }.

note-understood = Compris : { $wishes }
note-unclear = Je n'ai pas compris { $phrases }.
note-mentions = { $mentions ->
    [yes] Sa fiche mentionne { $words }.
   *[no] Sa fiche ne mentionne pas { $words }.
}
note-unanswerable = Le catalogue ne dit rien qui m'aide pour { $phrases }.
note-unsure = J'ai un doute sur { $phrase }.
note-you-can-type = Tu peux écrire des souhaits comme « { $examples } ».
note-typing-help = Choisis une réponse, ou écris un ou plusieurs souhaits, comme « { $examples } ». Ajoute « obligatoire » pour en faire une exigence. Tu peux aussi écrire « pourquoi », « pourquoi pas » et un produit, « retour », « modifier », « c'est tout » ou « recommencer ».
note-too-long = C'est plus que je ne peux lire d'un coup. Ne dépasse pas { $limit } caractères, s'il te plaît.
note-taken = Profites-en bien ! Le revoici.
note-welcome = Avec plaisir !
note-welcome-back = Content de te revoir ! Nous en étions là. Tu peux aussi recommencer.
note-last-pick = Content de te revoir ! Voici ma dernière recommandation. « Recommencer » lance une nouvelle recherche.
note-catalog-changed = Le catalogue a changé. J'ai gardé tes réponses et cherché à nouveau.
note-repeated = Je l'avais déjà. Voici où nous en sommes.
note-stale = Cela venait d'une étape précédente, donc rien n'a changé. Voici où nous en sommes.
note-stale-catalog = Ce choix venait de l'ancien catalogue. Choisis à nouveau, s'il te plaît.
note-gone = Ce n'est plus dans le catalogue. Choisis à nouveau, s'il te plaît.
note-nothing-to-undo = Il n'y a rien à annuler.
note-looking-for = Je cherche maintenant : { $wish }.
note-leaving-out = J'écarte { $product }.
note-no-prices = Ce catalogue n'a pas de prix.
note-nothing-cheaper = Rien de moins cher ne respecte tes exigences.
note-nothing-better = Rien de ce qui respecte tes exigences ne fait mieux sur ce point.
note-nothing-better-at-any-price = Ici, dépenser plus ne t'apporterait rien de mieux.
note-too-many-rejections = Cela fait beaucoup de produits écartés. Essaie plutôt de modifier une réponse.
note-shared-already = Tu as déjà partagé cette recommandation.
dialogue-not-yours = Cette conversation est celle de quelqu'un d'autre.
