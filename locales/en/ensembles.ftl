## The options of an ensemble

option-ensemble = Model
option-ensemble-meaning = One tree, or many that predict together.
ensemble-none = one tree
ensemble-none-meaning = A single tree predicts.
ensemble-bagging = bagging
ensemble-bagging-meaning = Each tree learns from rows drawn at random, and all trees vote.
ensemble-forest = a random forest
ensemble-forest-meaning = Bagging in which each node may ask about only a few columns, drawn at random.
ensemble-adaboost = AdaBoost
ensemble-adaboost-meaning = Each tree gives more weight to the rows that the trees before it got wrong.
ensemble-boosting = gradient boosting
ensemble-boosting-meaning = Each tree learns what the sum of the trees before it still gets wrong.

option-trees = Trees
option-trees-meaning = How many trees an ensemble has, or how many rounds of boosting, up to { $most }.
option-columns-per-split = Columns for each split
option-columns-per-split-meaning = How many columns each node of a forest draws. Unless given, it is the square root of their number, or a third of them for predicting a number.
option-learning-rate = Learning rate
option-learning-rate-meaning = How much each boosted tree counts. Unless given, it is 1 for AdaBoost and 0.1 for gradient boosting.

idle-one-tree = There is only one tree.
idle-no-forest = Only a random forest draws columns.
idle-no-boosting = Only AdaBoost and gradient boosting have a learning rate.
idle-residuals = Boosting's trees predict residuals, which are numbers, so they grow by variance.

## What cannot be grown

adaboost-without-classes = AdaBoost is for predicting classes, but the target is a number. Gradient boosting can predict a number.
blanks-in-ensemble = The trees of an ensemble keep blanks together. Sharing them out, and surrogates, are for one tree.
hand-in-ensemble = Splits and cuts by hand are for one tree. The trees of an ensemble each grow from other rows or weights.
too-many-sums = An ensemble keeps a sum for each row and class, and can hold { $limit } of them. Use fewer rows or fewer classes.
no-such-member = There is no such tree: the ensemble has { $count }.
too-many-trees = An ensemble has at most { $limit } trees.
learning-rate-out-of-range = The learning rate must be above 0 and at most { $limit }.
too-many-nodes-in-all = The trees would pass the limit of { $limit } nodes in all. Ask for fewer trees, a lower depth, or more rows in a leaf.
boosting-diverged = The sums overshoot further in each round, and have grown too large to work with. Lower the learning rate.
needs-ensemble = This is for an ensemble, but there is only one tree.
needs-one-tree = This is for one tree, not for an ensemble.

## Growing and ending

doing-growing-trees = Growing the trees
doing-counting-votes = Asking each tree
ending-perfect = Tree { $trees } makes no mistake, so the boosting ends with it.
ending-chance = { $trees ->
    [0] The first tree has an error of { $error }, which is no better than chance. It is dropped, and no tree is left to vote. A deeper tree may do better.
   *[other] Tree { $tree } has an error of { $error }, which is no better than chance. It is dropped, and the boosting ends.
}
remark-drawn-columns = This node drew { $columns }, so no other column could compete.
remark-drew-on = The first columns that it drew had no question to ask, so it drew on until one did.
remark-would-have-won = With every column allowed, { $column } would have won.
the-residual = the residual

## In the command

help-member = Print or export this tree of an ensemble alone, counting from 1.
help-threads = Grow a bag or a forest with at most this many threads. The result is the same.
call-member-zero = The trees of an ensemble are numbered from 1.
call-threads-zero = At least one thread is needed.
report-ensemble = Trees: { $trees }. Nodes in all: { $nodes }. This is tree { $member }.
report-says = Each tree's error e and say α
report-together = All trees together, on their training rows: { $score }
report-out-of-bag = Out of bag: { $score }

## Exports. Each line of a python- message is a line of a comment.

python-ensemble-title = An ensemble of decision trees made with Espalier. It predicts { $target }.
python-members = Each tree's first question, its say, and in boosting the sum that it adds to.
note-first-member-only = This is only the first tree of the ensemble. The Python and the model hold them all.
too-large-to-export = The export would be over { $megabytes } MB. Ask for fewer trees, a lower depth, or more rows in a leaf.
model-misfit-start = The model is damaged: its sums do not start as they should.
model-member = The model is damaged in tree { $member }.
