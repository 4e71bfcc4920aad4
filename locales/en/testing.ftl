### The views that test a tree: folds, depths, mistakes, pruning and comparing.

## Test scores

folds-untested = No rows are held out, so the tree is not tested. Choose some under “Test on”, in Test.
folds-whose = { $whose ->
    [algorithm] the algorithm's tree
    [all-folds] all folds
    [finished] finished tree
   *[this] this tree
}
folds-spread = { $task ->
    [regress] Each fold is held out in turn, and tests what was learnt from the others. Their errors vary by <spread>{ $spread }</spread>.
   *[classify] Each fold is held out in turn, and tests what was learnt from the others. Their <term-accuracy>accuracy</term-accuracy> varies by <spread>{ $spread }</spread> percentage points.
}
folds-baseline = { $score } by <guess>{ $guess }</guess>
folds-drop-repeats = Drop the repeats
folds-reshuffle = Reshuffle
folds-picture = Fold scores: { $scores }
folds-axis = { $folds } folds
folds-axis-first = the first { $drawn } of { $folds } folds
folds-axis-rows = { $rows ->
    [one] { $rows } test row
   *[other] { $rows } test rows
}
folds-bar = { $score } on { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}
folds-strip = The table from first row to last, with the rows that were held out filled in
folds-overall-line = { $task ->
    [regress] all
   *[classify] mean
}
folds-baseline-line = guess
folds-open = Show the tree of fold { $fold }
folds-name = fold { $fold }

## An open fold

fold-is-open = This is the tree of <b>fold { $fold }</b>.
fold-is-tested = It was grown without that fold's rows, and is tested on them.
fold-scores = It was grown without that fold's rows, and is tested on them: { $sense ->
    [right] { $score } right
    [wrong] { $score } wrong
   *[error] RMSE { $score }
}.
fold-close = Return to the tree on all rows
fold-close-trees = Return to the trees on all rows
fold-previous = Previous fold
fold-next = Next fold
fold-first-row = row 1
fold-list = List the held-out rows
fold-list-counted = List the { $rows ->
    [one] { $rows } held-out row
   *[other] { $rows } held-out rows
}
fold-rows-title = The rows that fold { $fold } held out
fold-rows = Rows

## Is deeper better?

depth-sense = { $sense ->
    [right] rows right
    [wrong] rows wrong: lower is better
   *[error] error: lower is better
}
depth-of-main-tree = tree on all rows
depth-untested = No rows are held out, and on its own training rows a deeper tree always looks better.
depth-simplest = Depth { $depth }: the smallest tree within one <term-standard-error>standard error</term-standard-error> of the best. A score picked here <term-picked-score>flatters</term-picked-score>.

## Mistakes

mistakes-untested = No rows are held out, so there are no mistakes on new rows to look at.
mistakes-test-on-folds = Test on { $folds } folds
mistakes-count = { $sense ->
    [wrong] { $mistakes } of { $rows } held-out rows wrong
   *[right] { $right } of { $rows } held-out rows right
}
mistakes-enlarge = Enlarge
mistakes-pick-cell = Pick a cell of this confusion matrix to list its rows.
mistakes-commonest = Most often confused
mistakes-confusion = { $count } × { $actual } taken for { $predicted }
mistakes-cell = Really { $actual }, predicted { $predicted }
mistakes-largest = The largest misses
mistakes-pick-row = pick a row
mistakes-path = The row's path
mistakes-row = { $inTestFile ->
    [yes] Row { $row } of the test file is really { $actual }
   *[no] Row { $row } is really { $actual }
}
mistakes-row-fold = held out by fold { $fold }
mistakes-open-fold = Show its path in that fold's tree

matrix-name = Confusion matrix
matrix-page = Classes shown
matrix-classes = Classes { $first } to { $last }
matrix-across = predicted →
matrix-down = really ↓
matrix-recall = <term-recall>recall</term-recall>
matrix-precision = <term-precision>precision</term-precision>
matrix-cell = { $count } { $actual } predicted as { $predicted }
matrix-never-predicted = { $classes ->
    [one] { $classes } class is never predicted.
   *[other] { $classes } classes are never predicted.
}

misses-heading = Predicted against actual
misses-line = exact on the line
misses-picture = Predicted against actual, for { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}
misses-up = ↑ predicted
misses-across = actual →
misses-drawn = { $rows ->
    [one] { $rows } row drawn
   *[other] { $rows } rows drawn
}

## Prune

prune-way = Prune
prune-by-cost = by cost
prune-by-hand = by hand
prune-by-held-out-rows = by held-out rows
prune-fold-follows = Fold { $fold } prunes its own tree at the same cost. The path above is that of <leave>the tree on all rows</leave>.
prune-restore-branches = Restore the branches that you cut
prune-needs-test-rows = To tell whether a cut helps, this very tree must be tested on rows that it has not seen. Folds cannot do that: each grows a tree of its own.
prune-or-second-file = A second file serves too. Choose it after “Test on”, above.
prune-take-back = Take back

prune-mark-next = goes next
prune-scores = { $sense ->
    [right] right: { $scores }
    [wrong] wrong: { $scores }
   *[error] error: { $scores }
}
prune-less = Prune
prune-more = Regrow
prune-slider = Size of the tree
prune-only-root = Only the root is left, so there is nothing more to prune.
prune-least-alpha = The branch with the least <term-alpha>alpha</term-alpha> goes first, and any that tie go with it.
prune-folds-differ = Each fold prunes its own tree at the same alpha, so its size may differ.
prune-flatters = Held-out rows never shape a tree, but a score picked from this curve <term-picked-score>flatters</term-picked-score>.
prune-grow-fully = Grow the tree fully first

prune-pick-question = Pick a question in the tree, to cut off all that is below it.
prune-cut-outcome = Cutting at “{ $question }” makes its { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} one leaf, which predicts { $prediction }.
prune-cut = Cut here
prune-restore-all = Restore all
prune-before-any-cut = Before any cut
prune-before-last-cut = Before the last cut
prune-before-verdicts = Before pruning
prune-measure = { $sense ->
    [right] Right on the held-out rows
    [wrong] Wrong on the held-out rows
   *[error] Error (RMSE) on the held-out rows
}
prune-now = Now, with { $leaves ->
    [one] { $leaves } leaf
   *[other] { $leaves } leaves
}

prune-reduced-error = Reduced-error pruning replaces a branch by a leaf wherever the branch does not help the held-out rows.
prune-mark-goes = goes
prune-mark-stays = stays
prune-branch = Branch { $branch } of { $branches }
prune-no-branch = The tree has no branch to judge.
prune-it = Prune it
prune-keep-it = Keep it
prune-done = Done
prune-judge-all = Judge all
prune-start-again = Start again

## Compare

compare-unchanged = The left side is pinned. Now change a setting, and see what it does.
compare-pinned = Pinned tree
compare-current = Current tree
compare-current-trees = Current trees
compare-pinned-trees = Pinned trees
compare-restore = Restore this tree
compare-restore-trees = Restore these trees
compare-pin = Pin this instead
compare-mark = first difference
compare-finished = This tree is finished.
compare-so-far = So far, on its training rows: { $score }
compare-untested = No rows are held out.
compare-size = { $leaves ->
    [one] { $leaves } leaf
   *[other] { $leaves } leaves
}, depth { $depth }
compare-folds = Scores by fold
compare-target = Target: { $column }
compare-setting = { $name }: { $value }
compare-without = Without { $columns }
compare-without-many = Without { $columns } columns
compare-with-changes = With your changes
