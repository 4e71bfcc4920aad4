### Questions, the story of a tree's growth, and its sums.

## Questions and answers

# An empty cell.
blank = blank
# A category. One that is spelled like the word for an empty cell is quoted.
category = { SAME($text, blank) ->
    [yes] “{ $text }”
   *[no] { $text }
}
title-is-blank = is { $column } blank?
title-is = { $column } is { $value }?
answer-yes = yes
answer-no = no
answer-or-blank = { $answer } or blank
answer-other-values = { $count } other values
# A column's name and one of the conditions below.
statement = { $column } { $condition }
at-most = ≤ { $threshold }
over = > { $threshold }
is = is { $value }
is-not = is not { $value }
condition-0-or-1 = (0 or 1)
condition-branches = ({ $count } branches)
condition-divides-nothing = (divides nothing)
condition-is-divides-nothing = is { $value } (divides nothing)

## On a node

record = { $errors ->
    [yes] { $count } of { $rows } wrong
   *[no] { $count } of { $rows } right
}
record-no-rows = no rows
plus-or-minus = ± { $amount }
measured = { $measure } { $value }
mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}

reason-one-value = all one value
reason-one-class = all one class
reason-max-depth = depth limit
reason-min-split = too few rows
reason-no-candidate = no question left
reason-divides-nothing = winner divides nothing
reason-min-gain = too little gain
reason-max-leaves = leaf limit
reason-pruned = pruned
reason-by-hand = your choice
reason-no-rows = parent's guess

## Why a node is a leaf. Each stands as $why, after "because".

because-one-row = it has only one row
because-pure = all its rows are { $prediction }
because-max-depth = it is at the depth limit of { $depth }
because-min-split = it has fewer than the { $rows } rows needed to split
because-min-leaf = no question leaves { $rows } rows in each child
because-no-candidate = no question can tell its rows apart
because-divides-nothing = the question that wins there sends all its rows the same way
because-min-gain = its best question gains no more than { $gain }
because-max-leaves = a tree of at most { $leaves ->
    [one] { $leaves } leaf
   *[other] { $leaves } leaves
} has no room for its split
because-pruned = the branch under it was pruned
because-by-hand = you made it one

## The steps

opening = The root holds { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}. With no question asked, the best guess is { $mean ->
    [yes] their mean, <b>{ $guess }</b>
   *[no] <b>{ $guess }</b>
}: { $record }.
opening-weights = Guesses and impurities go by what the rows weigh.
opening-stays-leaf = The root stays a leaf, because { $why }.
step-by-hand = You chose <b>{ $question }</b> for these { $rows } rows: { $change }.
step-best = { $columns ->
    [1] <b>{ $question }</b> sorts these { $rows } rows best: { $change }.
   *[other] Of { $columns } columns, <b>{ $question }</b> sorts these { $rows } rows best: { $change }.
}
step-lowest-sum = { $columns ->
    [1] <b>{ $question }</b> gives these { $rows } rows the lowest sum of Gini, { $sum }.
   *[other] Of { $columns } columns, <b>{ $question }</b> gives these { $rows } rows the lowest sum of Gini, { $sum }.
}
step-best-ratio = { $columns ->
    [1] <b>{ $question }</b> wins for these { $rows } rows with a gain ratio of { $ratio }: { $change }.
   *[other] Of { $columns } columns, <b>{ $question }</b> wins for these { $rows } rows with a gain ratio of { $ratio }: { $change }.
}
step-no-gain = <b>{ $question }</b> gains nothing for these { $rows } rows ({ $change }), but no question does better, and the next may help.
change-mistakes-stay = the mistakes stay at { $before }
change-mistakes-fall = the mistakes fall from { $before } to { $after }
change-stays = { $impurity } stays at { $before }
change-falls = { $impurity } falls from { $before } to { $after }

branch-ends = The branch { $answer } ends in a leaf, because { $why }.
# The subject of the three sentences after it.
branches-all = { $count ->
    [2] Both branches
   *[other] All { $count } branches
}
branches-some = The branches { $answers }
branches-end-variously = { $branches } end in leaves. Each says why.
branches-end-pure = { $branches } end in leaves: each is { $reason }.
branches-end-alike = { $branches } end in leaves: each stops because { $why }.

## Rules

rule = If { $conditions }, then { $target } is { $prediction } ({ $record }).
rule-always = Always, { $target } is { $prediction } ({ $record }).
rule-spread = { $record }, { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}
rule-to-node = If { $conditions }, then the best guess for { $target } is { $prediction } ({ $record }).
rule-to-root = Before any question, the best guess for { $target } is { $prediction } ({ $record }).
rule-between = { $over } < { $column } ≤ { $at_most }
rule-or-is-blank = { $range } or is blank
rule-not = not { $value }

## A row's way through the tree

turn = { $column } is { $value }, so it takes the branch “{ $answer }”.
turn-reply = { $question } It is { $value }, so “{ $answer }”.
turn-unseen-is-no = { $column } is { $value }, which no training row here had. The answer is still “no”.
turn-larger = { $column } is { $value }, which no training row here was. It follows the branch with more rows, “{ $answer }”.
turn-stays = { $column } is { $value }, which has no branch here. It stops, and takes this node's prediction.
typed-no-number = “{ $text }” is not a number, so { $column } is taken as blank.

## Remarks on a split

remark-leaf = This node is a leaf, because { $why }.
remark-by-hand = This question was chosen by hand. The list shows how the algorithm ranks them.
remark-tie = { $count ->
    [one] { $columns } ties with { $winner }, which wins because it comes first in the file.
   *[other] { $columns } tie with { $winner }, which wins because it comes first in the file.
}
remark-under-average = A higher ratio does not help { $columns }: a question must gain at least the average to be compared by its ratio.
remark-one-value = There is nothing to ask about { $columns }: all the rows here have the same value.
remark-no-room = There is nothing to ask about { $columns }: no question leaves { $rows } rows in each child.
remark-tied-thresholds = { $count } thresholds tie as the best of this column. The lowest wins.
remark-tied-classes = { $classes } { $weighted ->
    [yes] weigh the same
   *[no] are equally common
} here, so the node predicts the { $first ->
    [yes] first
   *[no] last
} in order, { $prediction }.
remark-outweighs = { $prediction } is not the most common class here, but its rows weigh most.
remark-no-gain = Nothing is gained: { $same ->
    [mistakes] the children make as many mistakes as the node did
    [mean] each child has the node's own mean
   *[mix] each child has the node's own mix of classes
}. Such a split can still let the next question work.
remark-same-class = Every child predicts { $class }, so the mistakes stay the same. The split still helps: the children are, on the whole, less mixed.
remark-blanks = Rows with a blank here take the branch “{ $answer }”. The algorithm tries them on both sides, and keeps the better.
remark-many-categories = With { $count } categories the algorithm tries the likeliest groupings and then moves single categories across, so a better grouping may exist.
remark-under-min-leaf = The algorithm would not try this: it needs { $rows } rows in each child.
remark-best-columns = These are the best { $listed } of { $count } columns.
remark-many-thresholds = The algorithm tries { $count } thresholds. The chart keeps the best of each stretch.
remark-some-dots = The dots are { $drawn } of the { $rows } rows.
note-many-categories = With over { $count } categories in { $columns }, the likeliest groupings are tried and then single categories are moved across, so a better grouping may exist.

## The arithmetic. What follows "measure-" is the term's name in the glossary, where it has one.

measure-gini = Gini
measure-entropy = entropy
measure-error = error
measure-variance = variance
measure-after = after
measure-gain = gain
measure-gain-ratio = gain ratio
measure-split-entropy = split entropy
measure-sum = sum
measure-sum-of-gini = sum of Gini
measure-alpha = alpha
weight-of-class = weight of { $class }
impurity-of-child = { $impurity } ({ $answer })
sum-of-squares = Σ (y { $sign } { $mean })²
minus = { $first } − { $second }
cost-as-leaf = cost as a leaf
cost-as-branch = cost of its { $leaves } leaves
mistakes-before = mistakes before
mistakes-after = mistakes after

## Settings that make no difference

idle-no-numbers = No column in use holds numbers.
idle-no-categories = No column in use holds categories.
idle-no-ties = A leaf predicts a mean, so nothing ties.
idle-no-classes = The target is a number, so there are no classes to weigh.
idle-one-criterion = Variance is the one criterion for predicting a number.

## Two trees compared. $ours and $theirs are one of the first two.

difference-asks = asks “{ $question }”
difference-stops = stops and predicts { $prediction }
difference = They first differ { $depth ->
    [0] at the root
   *[other] at depth { $depth }
}: { $alike ->
    [yes] each { $ours }, but they sort its rows differently.
   *[no] the current tree { $ours }, where the pinned tree { $theirs }.
}
difference-none = The two trees are the same.
difference-same-questions = The two trees ask the same questions.
difference-other-target = The trees predict different things, so their scores cannot be compared.
difference-other-rows = The table was read in two ways, so the trees are not tested on the same rows.

## The tree as the command prints it, and as a Graphviz drawing

report-heading = Predicting { $target }: { $nodes ->
    [one] { $nodes } node
   *[other] { $nodes } nodes
}, { $leaves }, depth { $depth }
report-all-rows = all rows
report-node = { $way }: { $rows }{ $counts }, { $impurity }
report-leaf = { $node } → { $prediction } ({ $record }; { $reason })
report-classes = Counts are of { $classes }
report-training = Training: { $loss }
report-test = Test: { $loss }
report-importance = Column importance
class-count = { $class }: { $count }

## Requests

doing-reading = Reading the file
doing-growing = Growing the tree
no-such = There is no such { $thing ->
    [file] file
    [table] table
    [node] node
   *[column] column in use
}.
divides-nothing = That question sends all these rows the same way.
