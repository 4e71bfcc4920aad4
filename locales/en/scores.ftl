### Testing, scores and pruning.

doing-testing = Testing on the folds
doing-other-depths = Trying other depths

## Scores

score-accuracy = accuracy
score-rmse = error (RMSE)
score-as-count = { $count } of { $rows }
loss-classes = { $record } ({ $share })
loss-squared = squared error { $sum } (MSE { $mean }, RMSE { $root })
loss-rmse = RMSE { $root }
baseline-class = always guessing { $class }
baseline-mean = always guessing the mean

## Notes on a score

note-few-rows = With so few rows ({ $rows }), the score is mostly luck.
note-leave-one-out = There are only { $rows } rows, so each is a fold of its own (leave-one-out).
note-rare-classes = { $count ->
    [one] { $count } class is too rare to be in every fold: { $classes }.
   *[other] { $count } classes are too rare to be in every fold: { $classes }.
}
note-folds-ignore-hand = Folds test the algorithm's tree, not yours. Set rows aside to test yours.
note-pruned-on-test = These rows helped to prune the tree, so they are no longer a fair test.
note-twins = About { $share } of the held-out rows have an exact twin among the training rows, so the score flatters the tree.
note-blank-target = Left out { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} with a blank target, “{ $target }”.
note-blank-target-in-test = Left out { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} of the test file with a blank target, “{ $target }”.
note-of-test-file = Test file: { $note }

## Pruning

weakest-link = The branch at “{ $question }” goes next. It adds { $leaves ->
    [one] { $leaves } leaf
   *[other] { $leaves } leaves
}, and gains least for each leaf added.
verdict-mistakes = On the { $validation ->
    [yes] validation
   *[no] test
} rows, { $early ->
    [yes] asking “{ $question }” and nothing more
   *[no] the branch at “{ $question }”
} makes { $branch ->
    [one] { $branch } mistake
   *[other] { $branch } mistakes
}, and a leaf in its place would make { $leaf }.
verdict-squared = On the { $validation ->
    [yes] validation
   *[no] test
} rows, { $early ->
    [yes] asking “{ $question }” and nothing more
   *[no] the branch at “{ $question }”
} has a squared error of { $branch }, and a leaf in its place would have { $leaf }.
verdict-goes = The leaf is no worse, so the branch goes.
verdict-stays = The branch is better, so it stays.
verdict-stays-on-tie = They tie, so the branch stays.
verdict-all-judged = Every branch has been judged.

## What the command prints

report-held-out = Held-out { $measure }: { $score } ({ $guess }: { $baseline })
report-with-spread = { $score } { $spread }
report-fold = Fold { $fold }: { $score } ({ $rows })
report-confusion = Confusion matrix (actual down, predicted across)
report-recall = recall
report-precision = precision

## What is wrong with a way of testing

testing-too-few-folds = Testing needs at least 2 folds, not { $count }.
testing-bad-share = The share of rows to test on must be between 0 and 1, not { $share }.
testing-bad-row-list = “{ $text }” is not a row number or a range. Write the rows to test on like this: 1-5, 9.
testing-no-such-row = There is no row { $row }: the rows are numbered from 1 to { $rows }.
testing-not-as-tool = { $tool ->
    [weka] Weka's rows are those of its cross-validation. Test on shuffled folds to follow them.
   *[r] R's rows are those that sample() leaves. Test on a shuffled share of the rows to follow them.
}
testing-no-test-rows = No row with a target is left to test on. Set aside some of the rows, but not all.
testing-no-training-rows = No row with a target is left to grow the tree on. Set aside some of the rows, but not all.
testing-missing-column = The test file has no column “{ $column }”, which the tree needs.
testing-blank-file = The target is blank in every row of the test file.
testing-too-many-classes = With those of the test file there are more classes than the limit of { $limit }.
testing-needs-test-rows = This needs rows set aside, or a second file to test on.
testing-in-test-file = In the test file: { $problem }
