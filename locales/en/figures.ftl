### Numbers, lists and quotes.

# The locale whose plurals, numbers and lists this language uses.
locale = en-GB
# What stands between two sentences.
between-sentences = { " " }
# And between two conditions of a rule.
between-clauses = { ", and " }
# And between the items of a bare list: a, b, c.
between-items = { ", " }
# The same where an item has a number such as 1,5. With a decimal comma, this is a semicolon.
between-numbers = { ", " }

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
