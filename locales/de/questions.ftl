whole-question = { $column } { $condition }?
whole-question-open = { $column }?
answer-some = { $count } von { $total } Antworten
is-among = ist eines von { $answers }
