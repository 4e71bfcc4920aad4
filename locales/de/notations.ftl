cell-on-line = die Zelle in Dateizeile { $line }
note-stray-stamps = In { $column } { $count ->
    [one] war { $count } Zelle
   *[other] waren { $count } Zellen
} nicht als { $kind ->
    [time] Uhrzeit
    [duration] Zeitspanne
   *[date] Datum
} lesbar. Als leer gewertet: { $cells }.
note-date-order = { $is_month_first ->
    [yes] In { $column } wurde ein Datum wie { $cell } mit dem Monat zuerst gelesen. Es könnte auch der Tag zuerst stehen.
   *[no] In { $column } wurde ein Datum wie { $cell } mit dem Tag zuerst gelesen. Es könnte auch der Monat zuerst stehen.
}
note-rare-answers = In { $column } wird nur nach den { $count } häufigsten Antworten gefragt, nicht nach { $values }.
note-not-in-order = In { $column } gelten Werte ohne Platz in der Reihenfolge als leer: { $values }.
date-part-no-dates = { $column } enthält kein ganzes Datum, aus dem sich Wochentag, Monat oder Jahr ergeben.
order-no-values = Die Reihenfolge für { $column } nennt keinen der Werte darin.
order-repeats = Die Reihenfolge für { $column } nennt { $value } zweimal.
before-day = vor dem { $day }
from-day = { $day } oder später
up-to-moment = { $moment } oder früher
after-moment = nach { $moment }
before-time = vor { $time }
from-time = { $time } oder später
is-when = ist { $side }
rule-between-times = { $column } ist { $first } oder später, aber vor { $end }
rule-between-days = { $column } ist { $first } oder später, aber vor dem { $end }
rule-between-moments = { $column } ist nach { $after }, bis { $last }
title-includes = { $column } enthält { $answer }?
answer-includes = { $holds ->
    [yes] mit { $answer }
   *[no] ohne { $answer }
}
includes = enthält { $answers }
lacks = enthält nicht { $answers }
includes-but-not = enthält { $with }, aber nicht { $without }
no-answers = keine der Antworten
typed-unread = { $kind ->
    [date] „{ $text }“ ist kein Datum, also gilt { $column } als leer.
    [time] „{ $text }“ ist keine Uhrzeit, also gilt { $column } als leer.
    [duration] „{ $text }“ ist keine Zeitspanne, also gilt { $column } als leer.
   *[category] „{ $text }“ hat keinen Platz in der Reihenfolge, also gilt { $column } als leer.
}
python-date = Ein Datum als Zahl der Tage seit 1970 oder als einer seiner Teile, oder None, wenn die Zelle keins hat.
python-time = Eine Uhrzeit in Sekunden, oder None. Eine vor `day_start` zählt zum nächsten Tag.
python-duration = Eine Zeitspanne in Sekunden, oder None. `pair` sagt, was die 7 in 7:30 wert ist.
python-answers = Die Antworten, die eine Zelle aufzählt, in Kleinbuchstaben.
