locale = es-ES
between-sentences = { " " }
between-clauses = { " Y " }
between-items = { ", " }
between-numbers = { "; " }
quoted = «{ $text }»
list-more = { $count } más
percent = { $number } %
with-unit = { $number } { $unit }
with-currency = { $number } { $sign }
roughly = ≈{ $number }
rows = { $count ->
    [one] { $count } fila
   *[other] { $count } filas
}
leaves = { $count ->
    [one] { $count } hoja
   *[other] { $count } hojas
}
