### Scores beyond accuracy, as the engine words them.

doing-shuffling = Shuffling each column
doing-training-rows = Predicting the training rows
shuffling-needs-held-out = Columns are shuffled among the held-out rows, and there are none.
log-loss-ruled-out = { $count ->
    [one] For { $count } row the true class had a probability of 0. As in scikit-learn, it adds { $loss } to the sum and not infinity.
   *[other] For { $count } rows the true class had a probability of 0. As in scikit-learn, each adds { $loss } to the sum and not infinity.
}
roc-tied = { $count ->
    [one] { $count } row is at exactly one half, and a tie goes to { $class }.
   *[other] { $count } rows are at exactly one half, and a tie goes to { $class }.
}
# On a leaf: "12.5% ill".
leaf-probability = { $share } { $class }

## What the command prints

report-measure = { $name ->
    [logLoss] Log loss
    [auc] Area under the ROC curve
    [mse] Mean squared error
   *[r2] R²
}: { $value }
report-on-training = On the training rows
report-shuffled = { $task ->
    [regress] Importance by shuffling (RMSE added)
   *[classify] Importance by shuffling (percentage points of accuracy lost)
}
