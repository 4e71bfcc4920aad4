### “Why this split?”, and the other views of a growing tree.

## The columns’ best questions

why-rivals = Each column's best question
why-try-column = Try a column
why-pick-column = Pick a column to see how it sorts the rows.
why-wins = wins
why-ties = ties
why-low-gain = low gain

## Trying the questions of one column

why-thresholds = <words>Every <term-threshold>threshold</term-threshold></words> <hint>· drag to try</hint>
why-threshold-of = Threshold of { $name }
why-better = { $higher ->
    [yes] higher is better
   *[no] lower is better
}
why-score-better = { $higher ->
    [yes] { $score }: higher is better
   *[no] { $score }: lower is better
}
why-blanks-left = { $count ->
    [one] Send the { $count } blank left
   *[other] Send the { $count } blanks left
}
why-blanks-right = { $count ->
    [one] Send the { $count } blank right
   *[other] Send the { $count } blanks right
}
why-values = { $movable ->
    [yes] Every value <hint>· click to move it</hint>
   *[no] Every value
}
why-answers = Every answer <hint>· click to ask about it</hint>
why-branch-each = A branch each
why-two-groups = Two groups
why-move-left = Move to the left
why-move-right = Move to the right
why-side-needs-category = Each side needs a category
why-largest-categories = These are the { $shown } largest of { $count } categories.
why-rows-and-mean = { $count ->
    [one] { $count } row, mean { $mean }
   *[other] { $count } rows, mean { $mean }
}
why-arithmetic = The arithmetic
why-each-child = Show each child

## Deciding by hand

why-reset = Reset
why-guess-this = Guess this
why-split-here = Split here
why-use-this = Use this one
why-make-leaf = Make it a leaf
why-reopen = Open it again
why-let-algorithm = Let the algorithm decide here

## Rows

node-rows = The node's rows

## Importance

importance-heading = Column <term-importance>importance</term-importance>
importance-lesser = { $count ->
    [one] And { $count } lesser column.
   *[other] And { $count } lesser columns.
}
importance-none = The tree asks no question.
