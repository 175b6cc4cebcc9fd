# See ../../en/messages/groups.ftl.

group-context = { $catalog }, en groupe
title-group = Choisissons ensemble
title-group-cancelled = Ce groupe a été annulé
title-group-finished = Ce groupe a terminé
group-invitation = Rejoins le groupe et réponds à quelques questions en privé, quand tu veux.
group-rule = Je retiens ce qui convient le mieux à tout le monde sans laisser personne de côté. Chaque exigence vaut un veto.
group-for-everyone = Pour tout le monde : { $wishes }
group-among = Le choix se limite à { $products }.
group-gift = C'est un cadeau commun : chaque membre dit en privé ce qu'il peut mettre, et le budget est la somme.
group-its-pick = Le résultat : { $product }
group-host = Organisé par :
group-done = Ont fini :
group-outstanding = En attente :
group-members = Membres :
group-joined-of = { $joined } sur { $seats } { $joined ->
    [one] a
   *[other] ont
} rejoint le groupe.
group-joined-so-far = { $joined } { $joined ->
    [one] membre
   *[other] membres
} pour l'instant. L'hôte ferme les inscriptions quand tout le monde est là.
group-joining-closed = Les inscriptions sont fermées.
group-in-conflict = Pour le moment, rien ne respecte les exigences de tout le monde. Je cherche une solution, en privé.
group-deadline = Si rien n'est décidé avant, le favori l'emporte
group-deadline-short = Le favori l'emporte

title-reminder = Le groupe attend vos réponses
title-vetoed = La recommandation a reçu un veto, et { $stuck ->
    [yes] rien d'autre ne respecte les exigences de tout le monde
   *[no] la suivante dépend de quelques réponses de plus
}
title-group-pick = { $settled ->
    [yes] Ma recommandation pour le groupe
   *[no] Le meilleur choix pour l'instant
} : { $product }
title-no-pick = Le groupe a terminé sans résultat
title-pick-gone = La recommandation du groupe n'est plus disponible
group-pick-gone = Le catalogue a changé depuis. L'hôte peut rouvrir le groupe pour en obtenir une autre.
group-nobody-answered = Personne n'a répondu.
group-nothing-passes = Rien ne passe toutes les exigences et tous les vetos.
group-meets = Ce choix respecte les exigences de tout le monde{ $every ->
    [yes] {" "}et répond à tous les souhaits
   *[no] {""}
}.
group-unchecked = ⚠ Le catalogue ne peut pas satisfaire, ou ne peut plus vérifier, { $count } des souhaits et exigences du groupe.
group-satisfaction = En moyenne, vous obtenez environ { $mean } % de ce que vous vouliez, et personne n'a moins d'environ { $least } %.
group-why = Il l'emporte parce que rien ne vous convient mieux sans désavantager davantage quelqu'un.
group-won-vote = { $cast ->
    [0] Personne n'a voté : le choix qui convient le mieux est donc maintenu.
   *[other] Il a remporté le vote, avec { $votes } voix sur { $cast }.
}
group-gift-shares = « Et pour moi ? » montre à chaque membre sa propre part.
group-nearest-miss = Le conflit porte sur ceci : { $labels }. Le plus proche est { $product }.
group-poor-match = Il vous correspond mal, mais rien ne convient mieux.
group-unasked = Je vous ai épargné { $count ->
    [one] 1 question
   *[other] { $count } questions
} : aucune autre préférence n'y aurait rien changé.
group-finished-early = L'hôte a terminé plus tôt : d'autres réponses auraient donc pu changer le résultat.
group-time-ran-out = Le temps est écoulé : d'autres réponses auraient donc pu changer le résultat.

menu-veto = Mettre un veto, et dire pourquoi
veto-amount = { $feature }, c'est { $high ->
    [yes] trop
   *[no] trop peu
}
veto-name = { $label } : tout sauf { $name }
box-veto = Qu'est-ce qui ne va pas ?
box-veto-hint = trop long
title-call-vote = On passe au vote ? Choisis sa durée.
title-vote = Vote pour un produit
title-voting = Le groupe vote
vote-private = Personne ne voit ton vote. En cas d'égalité, ce qui convient le mieux l'emporte.
vote-yours = Ton vote : { $letter }
vote-deadline = Sauf si tout le monde vote avant, le vote se termine

group-private = Personne d'autre ne voit tes réponses.
group-asked-once = Cela vaut pour tout le monde : je ne le demande donc qu'à toi, et le groupe verra ta réponse.
title-gift-offer = Combien peux-tu mettre, au maximum ?
gift-offer = tu mets jusqu'à { $amount }
gift-share = Ta part : { $amount }. Personne d'autre ne la voit.
title-request = Ton groupe a besoin de toi
group-request = Rien ne respecte les exigences de tout le monde, et le plus petit changement utile dépend de toi. Appuie sur « Continuer » dans le message du groupe pour le voir. Personne ne saura ce que je te demande.
title-waiting = C'est tout ce qu'il me faut de ta part pour l'instant
group-waiting = J'annoncerai le résultat dans le salon. S'il me faut une autre réponse de ta part, le message du groupe t'indiquera « En attente ».
title-left = Tu as quitté le groupe, et tes réponses sont effacées
title-cancelled = Le groupe est annulé
title-conflict = Rien ne respecte les exigences de tout le monde
conflict-yours = Le plus petit changement utile touche une de tes exigences : { $wish }. Pourrais-tu céder ?
conflict-asking = Je demande à la personne qui pourrait céder le plus facilement. Reviens dans un moment.
conflict-stuck = Personne n'a pu céder. Vous pouvez encore modifier vos réponses.
why-ask-group = Les produits encore en lice diffèrent côté { $label } : ta réponse pourrait donc faire pencher la balance.
why-not-in-a-group = En groupe, je ne peux pas le dire : cela te révélerait les réponses des autres.
host-options = Options de l'hôte
host-count = Membres : { $joined }. En attente : { $outstanding }.
host-hint = Tu peux dire une fois ce qui vaut pour tout le monde, et je ne le demanderai à personne.
host-close-joining = Tu es l'hôte : ferme les inscriptions quand tout le monde est là.
box-group-products = Entre quels produits faut-il choisir ?
box-group-products-hint = Leurs noms, séparés par des virgules
box-group-wishes = Qu'est-ce qui vaut pour tout le groupe ?
trouble-deleted = Le message du groupe a été supprimé.
trouble-thread = Le fil du groupe est archivé ou verrouillé, et je ne peux pas le mettre à jour. Envoie-y un message, ou demande à la modération de le déverrouiller.
trouble-permission = Je n'ai pas le droit d'écrire dans ce salon. Demande à un admin de m'y accorder « Voir le salon » et « Envoyer des messages ».
trouble-refused = Discord a refusé mon message dans ce salon. Une règle de modération l'a peut-être bloqué.
trouble-remedy = Aucune réponse n'est perdue. « Republier » montre au groupe où nous en sommes.

button-join = Rejoindre
button-continue = Continuer
button-leave = Quitter le groupe
button-check-again = Actualiser
button-suits-me = Et pour moi ?
button-veto = Veto
button-veto-typed = Une autre raison…
button-call-vote = Passer au vote
button-vote = Voter
button-vote-for = Voter { $letter }
button-vote-minutes = { $count } minutes
button-vote-hours = { $count ->
    [one] 1 heure
   *[other] { $count } heures
}
button-end-vote = Clore le vote
button-limit = Limiter à des produits…
button-gift = { $gift ->
    [yes] Pas un cadeau commun
   *[no] En faire un cadeau commun
}
button-no-offer = Rien cette fois
button-reopen = Rouvrir
button-give-up = Renoncer à cette exigence
button-decline = Je ne peux pas
button-repost = Republier
button-set-for-everyone = Fixer pour tout le monde…
button-clear-for-everyone = Effacer cela
button-close-joining = Fermer les inscriptions
button-open-joining = Ouvrir les inscriptions
button-my-answers = Mes réponses
button-remind = Les relancer
button-finish = { $early ->
    [yes] Terminer sans attendre
   *[no] Terminer
}
button-cancel = Annuler le groupe

note-could-mean = { $phrase } pourrait vouloir dire { $readings }. Peux-tu préciser ?
note-clash = J'ai laissé de côté « { $wish } », parce que « { $common } » vaut pour tout le monde. L'hôte peut changer cela.
note-veto-reason = { $kept ->
    [yes] La prochaine recommandation respectera ceci
   *[no] Rien de ce qui est en lice ne respecte ceci, donc ton veto ne vise que la recommandation
} : { $wish }.
note-voting = Le groupe vote, donc rien n'a changé.
note-voted = Ton vote est enregistré.
note-vote-over = Ce vote est terminé.
note-nothing-to-vote-on = Pour voter, il faut une recommandation et un autre produit qui respecte toutes les exigences.
note-not-in-a-group = En groupe, modifie plutôt tes réponses ou mets un veto.
note-group-finished-reopen = Le groupe a terminé, donc rien n'a changé. L'hôte peut le rouvrir.
group-was-cancelled = Ce groupe a été annulé. /together en lance un nouveau.
group-finished-without-you = Ce groupe a terminé, et tu n'en faisais pas partie. /together en lance un nouveau.
group-closed = L'hôte a fermé les inscriptions. Demande-lui de les rouvrir pour toi.
group-full = Toutes les places de ce groupe sont prises. /together en lance un nouveau.
group-join-first = Tu n'es pas dans ce groupe. Appuie d'abord sur « Rejoindre » dans son message.
note-nothing-to-veto = Cette recommandation ne tient plus : un veto est inutile.
group-host-only = Seul l'hôte du groupe peut faire cela.
note-vetoed = Veto enregistré. Personne ne saura de qui il vient.
note-reopened = Groupe rouvert. Les membres peuvent modifier leurs réponses, et j'annoncerai toute nouvelle recommandation.
note-open-already = Le groupe est déjà ouvert.
note-group-finished = Le groupe a terminé, donc rien n'a changé.
note-nobody-to-remind = Il n'y a personne à relancer.
note-reminded-lately = Je viens de les relancer. Laisse-leur encore un peu de temps.
note-reminding = Je les relance.
