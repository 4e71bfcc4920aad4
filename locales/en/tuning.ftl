### Choosing a setting on validation rows or inner folds, while the test rows stay out of it.

doing-tuning = Trying each value
report-tuned = Tuned { $option }: { $value }, the best of { $values } tried. It scored { $score } on { $folds ->
    [1] the validation rows
   *[other] { $folds } inner folds
}.
note-folds-tune = Each fold chooses its own value, without its test rows.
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
