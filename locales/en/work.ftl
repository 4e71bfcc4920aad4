### The frame around the views, and what the page says about the work as a whole.

stage = The tree
side-panel = Side panel
places = Places
place-data = Data
place-grow = Grow
place-test = Test
place-predict = Predict
test-views = Ways to judge the tree
your-turn = Your turn
growing-the-tree = Growing the tree

## The views, by the ids in the registry.

view-why = Why this split?
view-rows = Rows
view-mistakes = Mistakes
view-prune = Prune
view-folds = Folds
view-scores = Test scores
view-depth = Is deeper better?
view-map = Map
view-importance = Importance
view-compare = Compare

## Which tree a view is about, or why it is hidden.

frame-previous-tree = This is still the previous tree.
frame-fold-tree = This is the tree of fold { $fold }. <leave>Use all rows</leave>
frame-fold-trees = These are the trees of fold { $fold }. <leave>Use all rows</leave>
frame-folds-ignore-hand = The folds test the algorithm's tree, not yours.
frame-splits-hidden = Hidden until the last split, since it would give the guesses away.
frame-test-hidden = Hidden until your tree is ready. Once you have looked, a change to it is no longer tested fairly.
frame-reveal = Reveal

## Tables.

source-unknown-sample = Sample
source-missing = The table is not here. Open its file again.
source-problem = { $file }: { $problem }

## A change has dropped something that a person made.

kept-tree = The tree that you built on { $table } is kept under My trees.
kept-choices = The splits that you chose are not part of this tree. Your tree is kept under My trees.
kept-cuts = The cuts that you made are not part of this tree. The tree that you cut is kept under My trees.
kept-verdicts = The verdicts were about another tree, so pruning starts again. That tree is kept under My trees.
kept-pruning = The pruning was set for another target, so it is off. The pruned tree is kept under My trees.
kept-weights = The class weights were set for another target, so they are off. The weighted tree is kept under My trees.
kept-edits = Your changes were to another table. That one is kept under My trees.
edits-applied = { $lost ->
    [0] Your changes to the table were made again in the newer file.
    [one] Your changes to the table were made again in the newer file, but for one: its row or column has changed there.
   *[other] Your changes to the table were made again in the newer file, but for { $lost }: their rows or columns have changed there.
}
kept-return = Return to it
