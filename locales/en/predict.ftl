### The Predict view.

predict-fill-from = Fill from row
predict-any-row = Any row
predict-clear = Clear
predict-truth = The true answer for this row is { $answer }.
predict-unasked = { $count ->
    [one] No question is about the one other column.
   *[other] No question is about the { $count } other columns.
}
predict-about-blanks = A blank goes the way that blanks went in training. Where there were none, or a value is new, the reason above says what the tree does instead.

## One value of the form.

predict-blank-placeholder = blank
predict-choose-blank = (blank)
predict-choose-another = (another…)
predict-another-value = Another value of { $column }
predict-slide = Slide { $column }

## A file of new rows.

predict-file = A file of new rows
predict-file-invitation = <b>Many new rows?</b> Drop their file here.
predict-file-choose = Predict a file…
predict-file-probabilities = Add each class’s probability
doing-predicting = Predicting the rows
predict-file-problem = { $file }: { $problem }
predict-file-done = { $count ->
    [one] Predicted { $count } row of { $file }.
   *[other] Predicted { $count } rows of { $file }.
}
predict-file-save = Save as CSV
# The name of the saved file, without its ending.
predict-file-name = { $stem }-predicted
