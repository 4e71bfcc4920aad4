cell-on-line = a célula da linha { $line }
note-stray-stamps = Em { $column }, { $count ->
    [one] { $count } célula ficou vazia por não ser
   *[other] { $count } células ficaram vazias por não serem
} { $kind ->
    [time] um horário
    [duration] uma duração
   *[date] uma data
} legível: { $cells }.
note-date-order = Em { $column }, uma data como { $cell } foi lida com o { $is_month_first ->
    [yes] mês primeiro. Ela também poderia ter o dia
   *[no] dia primeiro. Ela também poderia ter o mês
} primeiro.
note-rare-answers = Em { $column }, só se pergunta sobre as { $count } respostas mais comuns, e não sobre { $values }.
note-not-in-order = Em { $column }, os valores sem lugar na ordem ficaram vazios: { $values }.
date-part-no-dates = { $column } não tem datas completas de onde tirar o dia da semana, o mês ou o ano.
order-no-values = A ordem dada para { $column } não cita nenhum dos seus valores.
order-repeats = A ordem dada para { $column } cita { $value } duas vezes.
before-day = antes de { $day }
from-day = { $day } ou depois
up-to-moment = { $moment } ou antes
after-moment = depois de { $moment }
before-time = antes de { $time }
from-time = { $time } ou depois
is-when = é { $side }
rule-between-times = { $column } é { $first } ou depois, mas antes de { $end }
rule-between-days = { $column } é { $first } ou depois, mas antes de { $end }
rule-between-moments = { $column } é depois de { $after }, até { $last }
title-includes = { $column } inclui { $answer }?
answer-includes = { $holds ->
    [yes] com
   *[no] sem
} { $answer }
includes = inclui { $answers }
lacks = não inclui { $answers }
includes-but-not = inclui { $with }, mas não { $without }
no-answers = nenhuma das respostas
typed-unread = “{ $text }” { $kind ->
    [date] não é uma data
    [time] não é um horário
    [duration] não é uma duração
   *[category] não tem lugar na ordem
}, então o valor de { $column } conta como vazio.
python-date = Uma data como número de dias desde 1970, ou como uma de suas partes, ou None se a célula não tiver data.
python-time = Um horário em segundos, ou None. Antes de `day_start`, conta como do dia seguinte.
python-duration = Uma duração em segundos, ou None. `pair` é quanto vale o 7 de 7:30.
python-answers = As respostas listadas em uma célula, em minúsculas.
