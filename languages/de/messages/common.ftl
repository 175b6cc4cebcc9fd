# See ../../en/messages/common.ftl.

list-and = { $rest } und { $last }
list-or = { $rest } oder { $last }
list-rest = { $count ->
    [one] 1 weiteres
   *[other] { $count } weitere
}
quoted = „{ $text }“
amount = { $unit ->
    [min] { $number } Min.
    [h] { $number } Std.
    [days] { $number ->
        [one] 1 Tag
       *[other] { $number } Tage
    }
    [nights] { $number ->
        [one] 1 Nacht
       *[other] { $number } Nächte
    }
    [weeks] { $number ->
        [one] 1 Woche
       *[other] { $number } Wochen
    }
    [months] { $number ->
        [one] 1 Monat
       *[other] { $number } Monate
    }
    [years] { $number ->
        [one] 1 Jahr
       *[other] { $number } Jahre
    }
    [players] { $number } Spieler
    [people] { $number ->
        [one] 1 Person
       *[other] { $number } Personen
    }
    [stars] { $number ->
        [one] 1 Stern
       *[other] { $number } Sterne
    }
   *[other] { $number } { $unit }
}
amount-money = { $number } { $sign }
amount-percent = { $number } %
amount-inches = { $number } Zoll
