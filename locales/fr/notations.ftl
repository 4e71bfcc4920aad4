cell-on-line = la cellule de la ligne { $line }
note-stray-stamps = Dans { $column }, { $count ->
    [one] { $count } cellule illisible
   *[other] { $count } cellules illisibles
} comme { $kind ->
    [time] heure
    [duration] durée
   *[date] date
} { $count ->
    [one] est devenue vide
   *[other] sont devenues vides
} : { $cells }.
note-date-order = { $is_month_first ->
    [yes] Dans { $column }, une date comme { $cell } a été lue avec le mois d’abord. Ce pourrait aussi être le jour.
   *[no] Dans { $column }, une date comme { $cell } a été lue avec le jour d’abord. Ce pourrait aussi être le mois.
}
note-rare-answers = Dans { $column }, seules les { $count } réponses les plus fréquentes sont utilisées, et pas { $values }.
note-not-in-order = Dans { $column }, les valeurs sans place dans l’ordre sont devenues vides : { $values }.
date-part-no-dates = { $column } ne contient pas de dates entières d’où tirer un jour de la semaine, un mois ou une année.
order-no-values = L’ordre donné pour { $column } ne cite aucune de ses valeurs.
order-repeats = L’ordre donné pour { $column } cite deux fois { $value }.
before-day = avant le { $day }
from-day = à partir du { $day }
up-to-moment = jusqu’à { $moment }
after-moment = après { $moment }
before-time = avant { $time }
from-time = à partir de { $time }
is-when = { $side }
rule-between-times = { $column } à partir de { $first }, mais avant { $end }
rule-between-days = { $column } à partir du { $first }, mais avant le { $end }
rule-between-moments = { $column } après { $after }, jusqu’à { $last }
title-includes = { $column } contient { $answer } ?
answer-includes = { $holds ->
    [yes] avec
   *[no] sans
} { $answer }
includes = contient { $answers }
lacks = ne contient pas { $answers }
includes-but-not = contient { $with } mais pas { $without }
no-answers = aucune des réponses
typed-unread = « { $text } » { $kind ->
    [date] n’est pas une date
    [time] n’est pas une heure
    [duration] n’est pas une durée
   *[category] n’a pas de place dans l’ordre
}, donc { $column } compte comme vide.
python-date = Une date en nombre de jours depuis 1970, ou l’une de ses parties, ou None si la cellule n’en a pas.
python-time = Une heure en secondes, ou None. Avant `day_start`, elle compte pour le lendemain.
python-duration = Une durée en secondes, ou None. `pair` est ce que vaut le 7 de 7:30.
python-answers = Les réponses que cite une cellule, en minuscules.
