# Lists. `rest` is every item but the last, with commas. `initial` is the last one's first letter.
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
list-rest = { $count } more
quoted = “{ $text }”

# `unit` is a symbol of units.toml, or a catalog's own word. List those that are written otherwise.
amount = { $unit ->
    [days] { $number ->
        [one] 1 day
       *[other] { $number } days
    }
    [nights] { $number ->
        [one] 1 night
       *[other] { $number } nights
    }
    [weeks] { $number ->
        [one] 1 week
       *[other] { $number } weeks
    }
    [months] { $number ->
        [one] 1 month
       *[other] { $number } months
    }
    [years] { $number ->
        [one] 1 year
       *[other] { $number } years
    }
   *[other] { $number } { $unit }
}
# For a currency with a sign of one character. Others are written like any unit.
amount-money = { $sign }{ $number }
amount-percent = { $number }%
amount-inches = { $number }″
