### Options and recipes, and what is wrong with a setting.

option-criterion = Criterion
option-criterion-meaning = How questions are scored.
criterion-gini = Gini
criterion-gini-meaning = The chance that two rows drawn at random are of different classes.
criterion-entropy = entropy
criterion-entropy-meaning = How many yes-or-no questions it takes, on average, to learn a row's class.
criterion-gain-ratio = gain ratio
criterion-gain-ratio-meaning = The entropy gain, divided by how finely the question cuts up the rows.
criterion-c45 = C4.5
criterion-c45-meaning = Gain ratio with Quinlan's guards: a number column pays for the cuts that it tried, and a branch that mends no mistake collapses.
criterion-error = error
criterion-error-meaning = The share of rows that are not of the most common class.
criterion-gini-unweighted = unweighted Gini
criterion-gini-unweighted-meaning = The children's Gini, added up whatever their sizes.
criterion-variance = variance
criterion-variance-meaning = The mean squared distance from the mean. For predicting a number.

option-thresholds = Thresholds
option-thresholds-meaning = Where a number column may be cut.
thresholds-midpoints = every midpoint
thresholds-midpoints-meaning = Try the middle of each two neighbouring values.
thresholds-observed = values in the table
thresholds-observed-meaning = Try the same cuts, but name each by the largest training value that is not above its middle.
thresholds-mean = the average only
thresholds-mean-meaning = Try only the average of the node's values.

option-on-threshold = A value on the threshold
option-on-threshold-meaning = Which way a value goes that equals the threshold.
on-threshold-low = goes with the lower ones
on-threshold-low-meaning = Ask “is it at most this?”.
on-threshold-high = goes with the higher ones
on-threshold-high-meaning = Ask “is it less than this?”.

option-categories = Categories
option-categories-meaning = How a category column is asked about.
categories-subsets = two-way splits
categories-subsets-meaning = Divide the categories into two groups.
categories-branches = a branch for each value
categories-branches-meaning = Give each category a child of its own.
categories-one-hot = one value against the rest
categories-one-hot-meaning = Ask “is it this category?”.
categories-lined-up = lined up, then cut
categories-lined-up-meaning = Sort the categories by their target, and cut that line in two, as rpart does.

option-blanks = Blanks
option-blanks-meaning = Where a row goes that has no answer to a question.
blanks-together = stay together
blanks-together-meaning = They all take the branch where they fit best.
blanks-shared = take every branch
blanks-shared-meaning = Each goes down every branch as a fraction of a row, as in C4.5.
blanks-surrogates = follow surrogates
blanks-surrogates-meaning = Each answers a stand-in question about another column, as in rpart.

option-constant-columns = Questions that divide nothing
option-constant-columns-meaning = Whether a question that all rows answer alike can win.
constant-columns-skip = are skipped
constant-columns-skip-meaning = It is no candidate.
constant-columns-compete = compete
constant-columns-compete-meaning = It enters with a gain of 0, and if it wins the node is a leaf.

option-max-depth = Depth
option-max-depth-meaning = The most questions on the way to a leaf.

option-min-split = Fewest rows to split
option-min-split-meaning = A node with fewer rows is a leaf.

option-min-leaf = Fewest rows in a leaf
option-min-leaf-meaning = A question that leaves a child with fewer rows is not tried.

option-min-gain = Gain to beat
option-min-gain-meaning = A node whose best question gains this much or less is a leaf.

option-max-leaves = Most leaves
option-max-leaves-meaning = Make the splits that gain most first, until there are this many leaves.

option-ccp-alpha = Pruning strength (alpha)
option-ccp-alpha-meaning = Prune each branch that gains this much or less for each leaf that it adds, as scikit-learn does.

option-cp = Complexity (cp)
option-cp-meaning = Prune each branch that saves this share of the root's loss or less for each split, as rpart does.

option-confidence = Pruning confidence
option-confidence-meaning = Prune by pessimistic estimates of the mistakes, as C4.5 does. It is at most 0.5, and a lower one prunes more.

option-leaf-ties = Tied classes
option-leaf-ties-meaning = Which of two equally common classes a node predicts.
leaf-ties-first = the first wins
leaf-ties-first-meaning = The one that comes first in order.
leaf-ties-last = the last wins
leaf-ties-last-meaning = The one that comes last in order.

option-class-weights = Class weights
option-class-weights-meaning = How much a row of each class counts in impurities and predictions. Scores ignore it.

recipe-cart = CART
recipe-cart-meaning = Two-way splits by Gini.
recipe-id3 = ID3
recipe-id3-meaning = A branch for each value, by entropy, as in Mitchell and in Russell and Norvig.
recipe-j48 = J48 (C4.5)
recipe-j48-meaning = C4.5 as Weka grows it: gain ratio, shared blanks and pessimistic pruning.
recipe-rpart = rpart
recipe-rpart-meaning = CART as R grows it: surrogates for blanks, and pruning by cp.
recipe-fewest-mistakes = Fewest mistakes
recipe-fewest-mistakes-meaning = The loan lesson: ask the yes-or-no question that leaves the fewest mistakes.
recipe-mean-split = Cut at the average
recipe-mean-split-meaning = Cut each column at its average, and take the lowest sum of Gini.

## What is wrong with a setting. $option is the name that the command knows it by.

unknown-recipe = There is no recipe “{ $name }”. Choose from { $known }.
unknown-option = There is no option “{ $name }”. Choose from { $known }.
option-needs-name = { $option } must be one of { $known }, not “{ $found }”.
option-needs-number = { $option } must be { $whole ->
    [yes] a whole number
   *[no] a number
} from { $least }{ $none ->
    [yes] , or none
   *[no] { "" }
}, not “{ $found }”.
option-needs-weights = Class weights must be none, balanced, or a list such as no=1,yes=5 with weights from 0.0001 to 10000, not “{ $found }”.
criterion-for-task = { $classes ->
    [yes] The criterion { $criterion } is for predicting classes, but the target is a number.
   *[no] The criterion { $criterion } is for predicting a number, but the target is classes.
}
weights-without-classes = Class weights are for predicting classes, but the target is a number.
confidence-without-classes = Pruning by confidence counts mistakes, so it is for predicting classes, but the target is a number.
confidence-out-of-range = The confidence must be above 0 and at most 0.5, or none.
weights-unknown-class = There is no class “{ $name }” to weigh. Choose from { $known }.
weights-class-twice = The class “{ $name }” is given two weights.
weights-count = Give one class weight for each class. The list has { $weights }, and the target has { $classes }.

## What is wrong with a table.

target-all-blank = The target “{ $name }” is blank in every row, so there is nothing to learn. Choose another target.
target-too-many-classes = The target “{ $name }” has { $count } classes, and the limit is { $limit }. Choose another target.
target-too-large = The target “{ $name }” has numbers beyond 1e150, whose squared errors are too large to work with.
too-many-rows-to-learn = The table has more rows than the limit of { $limit }.
too-many-nodes-to-grow = The tree would pass the limit of { $limit } nodes. Lower the depth, or ask for more rows in a leaf.
