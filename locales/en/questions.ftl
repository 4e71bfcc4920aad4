### Questions as one would ask them aloud. $condition is "≤ 43.35" or "is Dream".

whole-question = { $column } { $condition }?
# Each branch has one of the column's values.
whole-question-open = { $column }?
# In place of a long list of categories.
answer-some = { $count } of { $total } answers
is-among = is among { $answers }
