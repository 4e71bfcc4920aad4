### Parts that many views share.

ui-close = Close
ui-cancel = Cancel
ui-try-again = Try again
ui-unfinished = This is about the finished tree. <link>Show all of it</link>
held-out-score = { $sense ->
    [right] <b>{ $score }</b> right on <term-held-out>rows it has not seen</term-held-out>
    [wrong] <b>{ $score }</b> wrong on <term-held-out>rows it has not seen</term-held-out>
   *[error] <term-rmse>RMSE</term-rmse> <b>{ $score }</b> on <term-held-out>rows it has not seen</term-held-out>
}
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

## One row’s way through the tree

row-path = The way there
row-path-more = { $count ->
    [one] And { $count } more question.
   *[other] And { $count } more questions.
}
row-path-none = The tree asks no question, so every row gets this answer.
row-path-predicts = The tree predicts <swatch/> <b>{ $prediction }</b>
row-path-mean = { $count ->
    [one] That is the mean of the { $count } training row there, { $record }.
   *[other] That is the mean of the { $count } training rows there, { $record }.
}
row-path-shares = { $count ->
    [one] Of { $count } training row there: { $shares }
   *[other] Of { $count } training rows there: { $shares }
}
row-path-other-classes = { $count ->
    [one] and { $count } other class
   *[other] and { $count } other classes
}
