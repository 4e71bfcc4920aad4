cell-on-line = la celda de la línea { $line }
note-stray-stamps = En { $column }, { $count ->
    [one] { $count } celda quedó vacía porque no se pudo
   *[other] { $count } celdas quedaron vacías porque no se pudieron
} leer como { $kind ->
    [time] hora del día
    [duration] duración
   *[date] fecha
}: { $cells }.
note-date-order = En { $column }, una fecha como { $cell } se leyó con { $is_month_first ->
    [yes] el mes primero. También podría llevar primero el día.
   *[no] el día primero. También podría llevar primero el mes.
}
note-rare-answers = En { $column }, solo se pregunta por las { $count } respuestas más frecuentes, y no por { $values }.
note-not-in-order = En { $column }, los valores que no figuran en el orden quedaron vacíos: { $values }.
date-part-no-dates = { $column } no tiene fechas completas de las que tomar el día de la semana, el mes o el año.
order-no-values = El orden dado para { $column } no nombra ninguno de sus valores.
order-repeats = El orden dado para { $column } nombra { $value } dos veces.
before-day = antes del { $day }
from-day = { $day } o después
up-to-moment = { $moment } o antes
after-moment = después de { $moment }
before-time = antes de { $time }
from-time = { $time } o después
is-when = es { $side }
rule-between-times = { $column } es { $first } o después, pero antes de { $end }
rule-between-days = { $column } es { $first } o después, pero antes del { $end }
rule-between-moments = { $column } es después de { $after }, hasta { $last }
title-includes = ¿{ $column } incluye { $answer }?
answer-includes = { $holds ->
    [yes] con
   *[no] sin
} { $answer }
includes = incluye { $answers }
lacks = no incluye { $answers }
includes-but-not = incluye { $with } pero no { $without }
no-answers = ninguna de las respuestas
typed-unread = «{ $text }» { $kind ->
    [date] no es una fecha
    [time] no es una hora del día
    [duration] no es una duración
   *[category] no figura en el orden
}, así que cuenta como un vacío en { $column }.
python-date = Una fecha como número de días desde 1970, o como una de sus partes, o None si la celda no tiene.
python-time = Una hora del día en segundos, o None. Si es anterior a `day_start`, cuenta como del día siguiente.
python-duration = Una duración en segundos, o None. `pair` es lo que vale el 7 de 7:30.
python-answers = Las respuestas que enumera una celda, en minúsculas.
