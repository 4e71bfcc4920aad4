locale = de-DE
between-sentences = { " " }
between-clauses = { " UND " }
between-items = { ", " }
between-numbers = { "; " }
quoted = „{ $text }“
list-more = { $count } weitere
percent = { $number } %
with-unit = { $number } { $unit }
with-currency = { $number } { $sign }
roughly = ≈{ $number }
rows = { $count ->
    [one] { $count } Zeile
   *[other] { $count } Zeilen
}
leaves = { $count ->
    [one] { $count } Blatt
   *[other] { $count } Blätter
}
