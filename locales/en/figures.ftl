### Numbers, lists and quotes.

# The locale whose plurals, numbers and lists this language uses.
locale = en-GB
# What stands between two sentences.
between-sentences = { " " }
# And between two conditions of a rule.
between-clauses = { ", and " }

quoted = “{ $text }”
# The last item of a list that is cut short.
list-more = { $count } more
percent = { $number }%
with-unit = { $number } { $unit }
with-currency = { $sign }{ $number }
roughly = ≈{ $number }

rows = { $count ->
    [one] { $count } row
   *[other] { $count } rows
}
leaves = { $count ->
    [one] { $count } leaf
   *[other] { $count } leaves
}
