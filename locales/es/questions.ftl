whole-question = ¿{ $column } { $condition }?
whole-question-open = ¿{ $column }?
answer-some = { $count } de { $total } respuestas
is-among = está entre { $answers }
