### C4.5: shared blanks, the charge for cuts, and pessimistic pruning.

doing-pruning = Pruning the tree
shared-without-weights = Unweighted Gini ignores how many rows a child has, so it cannot work with shared blanks. Choose another criterion, or keep the blanks together.
too-many-parts = Sharing the blanks would make over { $limit } fractions of rows. Lower the depth, leave out the columns with most blanks, or keep the blanks together.

## Why a node is a leaf. The first two stand on the node, and the others follow "because".

reason-collapsed = collapsed
reason-raised = end of a raised branch
because-empty = no training row takes it, so it repeats its parent's guess
because-collapsed = the branch that grew under it mended no mistake
because-raised = it was one before pruning moved its branch up
because-nothing-wins = no question gains enough there and leaves enough rows in two children
idle-under-c45 = Under C4.5 a question that gains nothing never wins.
report-empty-leaf = { $way }: no rows → { $prediction } (parent's guess)

## Steps, and remarks on a split. A number of rows can be a fraction.

step-raised = Pruning moved <b>{ $question }</b> up from a branch, to these { $rows } rows: { $change }.
step-shares = { $rows ->
    [one] { $rows } row has a blank, and goes down every branch as a fraction.
   *[other] { $rows } rows have a blank, and go down every branch as fractions.
}
# One item of $shares below.
share-of-branch = { $share } to “{ $answer }”
remark-shared = { $rows ->
    [one] { $rows } row has a blank here. It is left out of the gain, and then shared: { $shares }.
   *[other] { $rows } rows have a blank here. They are left out of the gain, and then each is shared: { $shares }.
}
remark-charge = With { $cuts } cuts to choose from, one may gain by luck, so C4.5 takes a charge off the gain.
remark-too-few-for-c45 = There is nothing to ask about { $columns }: no question leaves enough rows in two children.
remark-raised = Pruning moved this question up from a branch. The list shows how the algorithm ranks them for these rows.

## Labels of sums

charge-for-cuts = charge for { $cuts } cuts
gain-after-charge = gain less the charge
log-of = log₂ { $number }

## A row whose blank is shared

turn-shared = { $column } is blank, so the row is shared: { $shares }.
part-of-row = { $share } of it ends where { $conditions }: { $prediction } ({ $record }).
rest-of-row = { $share } of it ends in { $leaves } other leaves.

## Pessimistic pruning

pessimistic-as-branch = With its { $leaves } leaves
pessimistic-as-leaf = As one leaf
pessimistic-as-raised = With “{ $question }” raised
pessimistic-wrong = { $wrong } of { $rows }
pessimistic-keeps = The branch stays: each smaller form is estimated over { $margin } worse.
pessimistic-prunes = It becomes a leaf: that estimate is the lowest, or within { $margin } of it.
pessimistic-raises = Its largest branch is raised, and pruned again: that estimate is the lowest, or within { $margin } of it.

## Exports

export-shares-blanks = This tree shares a blank among all its branches and adds up their answers, which the code would not do. Save the model instead, or keep the blanks together.
note-rules-share-blanks = A row with a blank follows every rule that it could fit, each for a share, and their answers are added up.

## In the page

prune-by-estimates = by estimates
estimates-about = A leaf makes more mistakes on new rows than on its own, above all a small leaf. C4.5 estimates how many, at a confidence of { $confidence }, and judges each branch from the bottom up.
estimates-replay = Replay the pruning
estimates-done = { $steps ->
    [one] After { $steps } judgement
   *[other] After { $steps } judgements
} the tree has { $leaves ->
    [one] { $leaves } leaf
   *[other] { $leaves } leaves
}.
estimates-step = { $step } of { $steps }: { $question }
estimates-mistakes = mistakes
estimates-estimate = estimate
estimates-raise = Raise its branch
# Beside the node that is judged next.
estimates-mark-raise = is replaced
# The heading of a column: how much of each row is in a node.
rows-part = part
raised-no-choice = Pruning moved this branch up, so it cannot be changed by hand.
raised-stop-pruning = Turn that pruning off
row-path-blend = Its parts add up to { $shares }.
row-path-blend-share = { $class } { $share }
row-path-blend-mean = That is the average of its parts' answers, each for its share.
predict-about-sharing = Leave a value blank to see the row go down every branch as fractions.
