# See ../../en/messages/common.ftl.

list-and = { $rest } { $initial ->
    [i] e
   *[other] y
} { $last }
list-or = { $rest } { $initial ->
    [o] u
   *[other] o
} { $last }
list-rest = { $count } más
quoted = «{ $text }»
amount = { $unit ->
    [days] { $number ->
        [one] 1 día
       *[other] { $number } días
    }
    [nights] { $number ->
        [one] 1 noche
       *[other] { $number } noches
    }
    [weeks] { $number ->
        [one] 1 semana
       *[other] { $number } semanas
    }
    [months] { $number ->
        [one] 1 mes
       *[other] { $number } meses
    }
    [years] { $number ->
        [one] 1 año
       *[other] { $number } años
    }
    [players] { $number ->
        [one] 1 jugador
       *[other] { $number } jugadores
    }
    [people] { $number ->
        [one] 1 persona
       *[other] { $number } personas
    }
    [stars] { $number ->
        [one] 1 estrella
       *[other] { $number } estrellas
    }
   *[other] { $number } { $unit }
}
amount-money = { $number } { $sign }
amount-percent = { $number } %
amount-inches = { $number }″
