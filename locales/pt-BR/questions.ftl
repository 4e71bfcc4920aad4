whole-question = { $column } { $condition }?
whole-question-open = { $column }?
answer-some = { $count } de { $total } respostas
is-among = está entre { $answers }
