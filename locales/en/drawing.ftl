### The drawing of a tree.

drawing = Decision tree
drawing-zoom-out = Zoom out
drawing-zoom-in = Zoom in
drawing-fit = Fit
drawing-expand = Show what is below
drawing-collapse = Hide what is below
drawing-look = Look of the tree
drawing-look-dots = Dots
drawing-look-numbers = Numbers
drawing-rows-per-dot = One dot is { $rows } rows
drawing-rare-classes = { $count } rarer classes
drawing-wrong-dot = in a wrong leaf
drawing-classes = Classes
drawing-mean-of = Mean { $target }

## On a node, where there is little room

drawing-so-far = { $prediction }, so far
drawing-no-rows = no rows
drawing-mean = mean { $mean }
drawing-mean-of-rows = { $rows ->
    [one] { $rows } row
   *[other] mean of { $rows }
}
drawing-by-hand = by hand

## The lines of a node’s tooltip

drawing-if = If { $answer }:
drawing-does = { $role ->
    [split] asks { $title }.
    [ghost] pruned away: { $title }.
   *[leaf] predicts { $title }.
}
drawing-counts = { $counts }.

## A row that is pointed at

row-card-title = Row { $row }

## Held-out rows drop through the tree

dropping-untested = This tree is not tested, so there are no unseen rows to drop through it.
dropping-ahead = This tree has seen every row, so they cannot test it. Deal the rows into <b>{ $folds } folds</b>, grow a tree without each fold in turn, and drop that fold through it.
dropping-fold = { $rows ->
    [one] The one row of <b>fold { $fold }</b> drops through a tree that never saw it.
   *[other] The { $rows } rows of <b>fold { $fold }</b> drop through a tree that never saw them.
} { $task ->
    [regress] The further a dot lands from its leaf’s mean, the larger the error.
   *[classify] A ring marks a row that lands in a wrong leaf.
}
dropping-held-out = { $rows ->
    [one] <b>One row</b> that this tree has never seen drops through it.
   *[other] <b>{ $rows } rows</b> that this tree has never seen drop through it.
} { $task ->
    [regress] The further a dot lands from its leaf’s mean, the larger the error.
   *[classify] A ring marks a row that lands in a wrong leaf.
}
dropping-first = Drop the first fold
dropping-next = Drop the next fold
dropping-finish = Finish
dropping-again = Drop again
dropping-place = Fold { $fold } of { $count }
