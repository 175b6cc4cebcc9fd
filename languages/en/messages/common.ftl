# Lists. `rest` is every item but the last, with commas.
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
list-rest = { $count } more
quoted = “{ $text }”
