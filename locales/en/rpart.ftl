### What rpart's options add: thresholds that ask “less than”, surrogates and cp.

under = < { $threshold }
at-least = ≥ { $threshold }
rule-between-strict = { $at_least } ≤ { $column } < { $under }

## Surrogates: questions about other columns, which stand in where a row cannot answer a node's own.

surrogates-heading = Surrogates
surrogates-blanks = { $rows ->
    [0] no blanks here
    [one] { $rows } blank here
   *[other] { $rows } blanks here
}
surrogates-lead = A row with no { $column } answers the first of these that it can. If it holds, the row takes the branch “{ $first }”, and otherwise “{ $second }”. Each beats the { $majority } that agree if all take the larger branch.
surrogates-none = No other column can stand in for { $column }: none beats the { $majority } that agree if all rows take the larger branch.
surrogates-column-question = Surrogate
surrogates-column-agreement = Agrees
surrogates-column-rows = Rows sent
surrogates-rest = { $rows ->
    [one] { $rows } row has no surrogate, and joins
   *[other] { $rows } rows have no surrogate, and join
} the larger branch, “{ $answer }”.
surrogates-rest-stay = The branches are equally large, so { $rows ->
    [one] { $rows } row with no surrogate stays
   *[other] { $rows } rows with no surrogate stay
} in this node.
remark-answered = The gain is worked out on the { $answered } of { $rows } rows that have an answer, and counts for their share.
remark-lined-up = The algorithm sorts the categories by their { $mean ->
    [yes] mean
   *[no] share of the first class
}, and tries only the cuts of that line.
measure-gain-of-all = gain over all rows
turn-unanswered = { $is_blank ->
    [yes] { $column } is blank.
   *[no] { $column } is { $value }, which no training row here was.
}
turn-by-surrogate = The surrogate { $column } is { $value }, so it takes the branch “{ $answer }”.
turn-no-surrogate = No surrogate can stand in, so it follows the branch with more rows, “{ $answer }”.
turn-no-surrogate-stays = No surrogate can stand in, and the branches are equally large. It stops, and takes this node's prediction.
predict-about-surrogates = Leave a value blank to see a surrogate stand in for it.
note-silent-rows = { $rows ->
    [one] { $rows } row is blank in every column in use, so the tree is grown without it.
   *[other] { $rows } rows are blank in every column in use, so the tree is grown without them.
}
rules-omit-surrogates = A row with a blank, or with a new category, follows surrogates. These rules leave them out.
export-has-surrogates = This code could not follow the tree's surrogates, so it would be wrong for rows with blanks. Export the model, or let blanks stay together.

## Mixes of options that have no meaning. The options' names are as the command knows them.

mix-high-observed = An observed threshold is a value of the low side, so it cannot go with the higher ones. Change thresholds or on-threshold.
mix-surrogates-criterion = Surrogates compare columns by their plain gain, which { $criterion } does not. Change criterion or blanks.
mix-surrogates-branches = A surrogate stands in for a two-way question, not for a branch for each value. Change categories or blanks.
mix-surrogates-confidence = Pruning by confidence moves branches up, where their surrogates no longer fit. Change confidence or blanks.

## Pruning by cp. The first two say why a node is a leaf.

reason-cp = saves too little
because-cp = no branch there saves enough for a cp of { $cp }
prune-by-cp = by cp
cp-table = The cp table
cp-column-cp = cp
cp-column-splits = Splits
cp-column-training = Training error
cp-column-held-out = Held-out error
cp-column-score = { $sense ->
    [right] Right
    [wrong] Wrong
   *[error] RMSE
}
cp-grown-anew = Grown anew with this cp, the tree has { $splits ->
    [one] { $splits } split
   *[other] { $splits } splits
}. That happens in R too, where a higher cp also stops growth sooner.
cp-prune-to = { $splits ->
    [one] Prune to { $splits } split
   *[other] Prune to { $splits } splits
}
cp-simplest = The simplest tree within one standard error of the best
cp-some-lines = These are { $shown } of { $total } lines.
cp-about = Each line is a tree: click one to prune to it. Errors are shares of the root's, like R's “rel error” and “xerror”. R draws its own folds, so its xerror differs.
cp-lower = Show larger trees
