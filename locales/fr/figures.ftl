locale = fr-FR
between-sentences = { " " }
between-clauses = { ", et " }
between-items = { ", " }
between-numbers = { " ; " }
quoted = « { $text } »
list-more = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
percent = { $number } %
with-unit = { $number } { $unit }
with-currency = { $number } { $sign }
roughly = ≈{ $number }
rows = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}
leaves = { $count ->
    [one] { $count } feuille
   *[other] { $count } feuilles
}
