# See ../../en/messages/common.ftl.

list-and = { $rest } et { $last }
list-or = { $rest } ou { $last }
list-rest = { $count } { $count ->
    [one] autre
   *[other] autres
}
quoted = « { $text } »
amount = { $unit ->
    [MB] { $number } Mo
    [GB] { $number } Go
    [TB] { $number } To
    [days] { $number ->
        [one] { $number } jour
       *[other] { $number } jours
    }
    [nights] { $number ->
        [one] { $number } nuit
       *[other] { $number } nuits
    }
    [weeks] { $number ->
        [one] { $number } semaine
       *[other] { $number } semaines
    }
    [months] { $number } mois
    [years] { $number ->
        [one] { $number } an
       *[other] { $number } ans
    }
    [players] { $number ->
        [one] { $number } joueur
       *[other] { $number } joueurs
    }
    [people] { $number ->
        [one] { $number } personne
       *[other] { $number } personnes
    }
    [stars] { $number ->
        [one] { $number } étoile
       *[other] { $number } étoiles
    }
   *[other] { $number } { $unit }
}
amount-money = { $number } { $sign }
amount-percent = { $number } %
amount-inches = { $number }″
