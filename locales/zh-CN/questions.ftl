whole-question = { $column } { $condition }？
whole-question-open = { $column }？
answer-some = { $total } 个取值中的 { $count } 个
is-among = 属于 { $answers }
