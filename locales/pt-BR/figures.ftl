locale = pt-BR
between-sentences = { " " }
between-clauses = { ", e " }
between-items = { ", " }
between-numbers = { "; " }
quoted = “{ $text }”
list-more = mais { $count }
percent = { $number }%
with-unit = { $number } { $unit }
with-currency = { $sign } { $number }
roughly = ≈{ $number }
rows = { $count ->
    [0] { $count } linhas
    [one] { $count } linha
   *[other] { $count } linhas
}
leaves = { $count ->
    [one] { $count } folha
   *[other] { $count } folhas
}
