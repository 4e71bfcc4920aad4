whole-question = { $column } { $condition } ?
whole-question-open = { $column } ?
answer-some = { $count ->
    [one] { $count } réponse
   *[other] { $count } réponses
} sur { $total }
is-among = parmi { $answers }
