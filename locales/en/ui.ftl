### Parts that many views share.

ui-back-to-tree = Back to the tree
ui-close = Close
ui-cancel = Cancel
ui-try-again = Try again
ui-unfinished = This is about the finished tree. <link>Show all of it</link>
ui-class-count = { $count } { $class }

## A table of rows

ui-row = Row
ui-predicted = Predicted
ui-blank-cell = blank
ui-page-of-rows = { $first } to { $last } of { $count } rows
ui-some-columns = { $rows }, { $shown } of { $count } columns
ui-earlier-rows = Earlier rows
ui-later-rows = Later rows

## The scores of trees of growing size

curve-training = training
curve-held-out = held out
curve-axis = { $unit ->
    [depth] depth
   *[leaves] leaves
}
curve-training-score = training { $training }
curve-both-scores = training { $training }, held out { $heldOut }
curve-point = { $unit ->
    [depth] depth { $size }: { $scores }
   *[leaves] leaves { $size }: { $scores }
}
