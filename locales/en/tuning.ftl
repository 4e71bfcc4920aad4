### Choosing a setting on validation rows or inner folds, while the test rows stay out of it.

doing-tuning = Trying each value
report-tuned = Tuned { $option }: { $value }, the best of { $values } tried. It scored { $score } on { $folds ->
    [1] the validation rows
   *[other] { $folds } inner folds
}.
note-folds-tune = Each fold chooses its own value, without its test rows.
note-validation-rows = { $rows ->
    [one] { $rows } more row is
   *[other] { $rows } more rows are
} set aside for validation.
validation-problem = Validation rows: { $problem }
validation-too-few-rows = There are too few rows for validation. Some must be left to grow the tree on, and some to judge it.
validation-with-folds = Folds cannot be combined with validation rows. Tune on inner folds, or set test rows aside.

help-tuning = Tuning
help-tune = Choose this option without the test rows. A value given for it is the largest model tried.
help-inner-folds = Choose it on so many folds of the other rows. Default: 5.
help-validation-share = Choose it on this share of the other rows, which the tree is not grown on.
help-validation-rows = The same, on these rows.
help-validation-file = Choose it on the rows of this file.
call-needs-tune = --{ $name } needs --tune.

## The view

view-tune = Tune
tune-sentence = Choose <option/> on <rows/>
tune-option = Setting to tune
tune-nothing = nothing
tune-on = Choose it on
# A number stands before the first two.
tune-on-folds = inner folds
tune-on-share = % of the other rows
tune-on-rows = rows by number
tune-amount-folds = Number of inner folds
tune-amount-share = Per cent for validation
tune-amount-rows = Validation rows
tune-why = Rows that helped to choose a setting are no longer a fair test. Pick a setting above, and it is chosen without the test rows.
tune-picture = The rows, divided into training, validation and test rows
tune-set-training = <b>Training:</b> { $rows ->
    [one] { $rows } row to learn from.
   *[other] { $rows } rows to learn from.
}
tune-set-validation = <b>Validation:</b> { $rows ->
    [one] { $rows } row chooses its size.
   *[other] { $rows } rows choose its size.
}
tune-set-test = <b>Test:</b> { $rows ->
    [one] { $rows } row only gives the final score.
   *[other] { $rows } rows only give the final score.
}
tune-in-turns = The inner folds take turns, and then the winner is grown on them all.
tune-per-fold = Each fold is the test once, and what you see uses all rows.
tune-chosen = { $option }: { $value } <muted>is best in validation, with { $sense ->
    [right] { $score } right
    [wrong] { $score } wrong
   *[error] RMSE { $score }
}</muted>
tune-point = { $option } { $value }: { $score }
tune-cure = Choose it without the test rows
# It stands beside a value that was chosen by tuning.
tune-mark = tuned

## Pruning by held-out rows

prune-direction = Judge
prune-after-growth = from the bottom up
prune-while-growing = while it grows
prune-stops-early = Growth stops wherever a split does not at once help the held-out rows, even if the next one would.
prune-keeps-ties = Keep a branch that ties with a leaf
prune-set-validation = Set validation rows aside
prune-measure-validation = { $sense ->
    [right] Right on the validation rows
    [wrong] Wrong on the validation rows
   *[error] Error (RMSE) on the validation rows
}

## The course's own rows

seed = Seed
seed-as-tool = As { $tool }
seed-follow = Hold out the same rows as
seed-follow-meaning = To match a course's answers, pick its tool and type its seed.
seed-meaning = { $tool ->
    [scikit-learn] Its random_state. Plain cross_val_score does not shuffle.
    [r] The number in set.seed(), before sample() draws the training rows.
    [weka] Weka's is 1, unless it was changed.
   *[other] A whole number up to { $most }. The same seed holds out the same rows.
}
