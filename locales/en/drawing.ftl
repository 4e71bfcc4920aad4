### The drawing of a tree.

drawing = Decision tree
drawing-zoom-out = Zoom out
drawing-zoom-in = Zoom in
drawing-fit = Fit
drawing-expand = Show what is below
drawing-collapse = Hide what is below
drawing-classes = Classes
drawing-mean-of = Mean { $target }

## On a node, where there is little room

drawing-so-far = { $prediction }, so far
drawing-no-rows = no rows
drawing-mean = mean { $mean }
drawing-by-hand = by hand

## The lines of a node’s tooltip

drawing-if = If { $answer }:
drawing-does = { $role ->
    [split] asks { $title }.
    [ghost] pruned away: { $title }.
   *[leaf] predicts { $title }.
}
drawing-counts = { $counts }.
