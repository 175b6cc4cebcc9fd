# See ../../en/messages/common.ftl.

list-and = { $rest } e { $last }
list-or = { $rest } o { $last }
list-rest = { $count ->
    [one] 1 altro
   *[other] altri { $count }
}
quoted = «{ $text }»
amount = { $unit ->
    [days] { $number ->
        [one] 1 giorno
       *[other] { $number } giorni
    }
    [nights] { $number ->
        [one] 1 notte
       *[other] { $number } notti
    }
    [weeks] { $number ->
        [one] 1 settimana
       *[other] { $number } settimane
    }
    [months] { $number ->
        [one] 1 mese
       *[other] { $number } mesi
    }
    [years] { $number ->
        [one] 1 anno
       *[other] { $number } anni
    }
    [players] { $number ->
        [one] 1 giocatore
       *[other] { $number } giocatori
    }
    [people] { $number ->
        [one] 1 persona
       *[other] { $number } persone
    }
    [stars] { $number ->
        [one] 1 stella
       *[other] { $number } stelle
    }
   *[other] { $number } { $unit }
}
amount-money = { $number } { $sign }
amount-percent = { $number }%
amount-inches = { $number }″
