### The members of an ensemble, as the page shows them.

members-strip = The trees
members-tree = Tree { $tree }
# A round of boosting has a tree for each class.
members-count = { $rounds ->
    [yes] { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
   *[no] { $count ->
        [one] { $count } tree
       *[other] { $count } trees
    }
}
members-place = { $rounds ->
    [yes] Round { $step } of { $steps }
   *[no] Tree { $step } of { $steps }
}
# In its place while an earlier tree is open. $size is "25 trees".
members-added = { $step } of { $size }
members-watch = Watch it grow
members-leave-splits = Back to all trees
members-alone = Tree { $tree } alone: { $leaves }
# $size is "25 trees". The scores follow.
members-together = { $sense ->
    [right] Accuracy with { $size }
    [wrong] Mistakes with { $size }
   *[error] RMSE with { $size }
}
members-out-of-bag = <term-out-of-bag>Out of bag</term-out-of-bag>: <b>{ $score }</b>
members-out-of-bag-score = { $sense ->
    [right] <b>{ $score }</b> right on <term-out-of-bag>rows that each tree left out</term-out-of-bag>
    [wrong] <b>{ $score }</b> wrong on <term-out-of-bag>rows that each tree left out</term-out-of-bag>
   *[error] <term-rmse>RMSE</term-rmse> <b>{ $score }</b> on <term-out-of-bag>rows that each tree left out</term-out-of-bag>
}
members-of-fold = These are the trees of <b>fold { $fold }</b>. They were grown without its rows, and are tested on them.
members-dropping = This is tree { $tree } alone. The scores are those of all the trees together.
# In the place of the target's name.
members-residual = residual
members-undrawn = not drawn
members-would-win = would have won

view-rounds = Scores by number of trees
view-draws = Draws
view-weights = Weights
view-residuals = Residuals
curve-out-of-bag = out of bag
members-curve = { $folds ->
    [yes] Folds and training rows, scored by number of trees. With { $size }: { $scores }
   *[no] Scores by number of trees. With { $size }: { $scores }
}

glossary-out-of-bag = Each row is predicted by only the trees that never drew it. That tests the ensemble with no rows set aside.
glossary-residual = What the trees so far still get wrong of a row: the truth less their prediction.
glossary-say = How much a tree's vote counts. The less weight it gets wrong, the more.

## The map

members-map = Map of { $up } against { $across }, with what the trees predict together
vote-map-shows = { $line ->
    [yes] Line:
   *[no] Colour:
} { $way ->
    [sum] the sum of
    [mean] the mean of
   *[vote] the vote of
} { $count ->
    [one] { $count } tree
   *[other] { $count } trees
}{ $others ->
    [yes] , averaged over the other columns.
   *[no] .
}
vote-map-draws = Big dots: drawn more than once for tree { $tree }. Faint: not drawn.
vote-map-weights = Big dots weigh more for tree { $tree }. Ringed: it gets them wrong.
vote-map-residuals = { $line ->
    [yes] Red: the residuals that the next tree sees.
   *[no] Big dots: large residuals for the next tree.
}

## Bagging and forests

member-drew = { $never ->
    [0] Tree { $tree } drew { $rows } times from the rows, and got each of them once.
   *[other] Tree { $tree } drew { $rows } times from the rows, and never got { $never } of them. { $sense ->
        [right] Alone it gets { $score } of those right.
        [wrong] Alone it gets { $score } of those wrong.
       *[error] Alone it has an RMSE of { $score } on those.
    }
}
member-draws-lead = Each row goes back after it is drawn, so tree { $tree } got some rows several times, and others never.
# The rows' numbers follow.
members-drawn = { $times ->
    [0] Never drawn ({ $count })
    [one] Drawn once ({ $count })
   *[other] Drawn { $times } times ({ $count })
}

## AdaBoost

member-weighed = { $count ->
    [0] Tree { $tree } gets every row right.
    [one] Tree { $tree } gets { $count } row wrong, which weighs { $error }. That earns it a say of <b>{ $say }</b>.
   *[other] Tree { $tree } gets { $count } rows wrong, which weigh { $error } together. That earns it a say of <b>{ $say }</b>.
}
member-weights-lead = The rows that tree { $tree } gets wrong gain weight, and all weights are scaled to add up to 1 again.
member-say-halved = This is the say as most books print it. scikit-learn has twice as much, { $say }, and predicts the same.
member-weight = Weight
member-judged = The tree is
member-verdict = { $wrong ->
    [yes] wrong
   *[no] right
}
member-new-weight = New weight
sum-error = Error
sum-say = Say
sum-factor = { $wrong ->
    [yes] Factor if wrong
   *[no] Factor if right
}
sum-all-weights = New total
sum-new-weight = Row { $row } now

## Gradient boosting

member-learns = { $first ->
    [yes] Every row's sum starts at the mean. Tree { $tree } learns what that gets wrong, and adds { $rate } × its leaf's value.
   *[no] Tree { $tree } learns what the trees before it still get wrong, and adds { $rate } × its leaf's value to each row's sum.
}
member-learns-class = Tree { $tree } learns how far off each row's probability of <b>{ $class }</b> still is, and adds { $rate } × its leaf's value (the mean residual, rescaled) to that class's sum.
member-residuals = A residual is the row's value less its sum so far.
member-residuals-of-class = p is the probability of { $class } so far. A residual is 1 − p for a row of that class, and 0 − p for any other.
member-other-leaf = Click another leaf to see its sums.
member-sum = Sum
member-residual = Residual
member-next-residual = Next residual
sum-of-residuals = { $weighted ->
    [yes] Σ weight × residual
   *[no] Σ residuals
}
sum-of-spreads = { $weighted ->
    [yes] Σ weight × p (1 − p)
   *[no] Σ p (1 − p)
}
sum-leaf-value = The leaf's value
sum-added = Added to each sum

## One row

# $size is "25 trees".
members-predict = With { $size }: <swatch/> <b>{ $prediction }</b>
members-says = Tree { $tree }: { $says }
members-way = The way through tree { $tree }
votes-count = { $count ->
    [one] { $count } vote ({ $share })
   *[other] { $count } votes ({ $share })
}
votes-say = say { $say } ({ $share })
sum-of-class = Sum for { $class }
sum-mean = Mean

## Comparing, exporting and printing

members-compare = An ensemble is scored with all its trees together. Pick one in the strip to look at it.
members-compare-size = { $size }, with { $nodes } nodes in all
# $tree is "Tree 3".
members-export-of = { $tree }, but Python and Model hold all trees
members-export-fold = Tree { $tree } of fold { $fold }
members-export-at-step = { $tree }, at step { $step }
worksheet-adaboost-heading = AdaBoost by hand: { $table }
worksheet-adaboost-task = Each round has one tree. Mark the rows that it gets wrong, and work out the new weights to { $decimals } decimals. At first all rows weigh the same.
worksheet-adaboost-error = Error e = the weights of the wrong rows, added up.
worksheet-adaboost-two = Say α = { $rate } × ½ ln((1 − e) ÷ e). Multiply each wrong row's weight by exp(α), and each right row's by exp(−α).
worksheet-adaboost-many = Say α = { $rate } × (ln((1 − e) ÷ e) + ln(classes − 1)). Multiply each wrong row's weight by exp(α).
worksheet-adaboost-scale = Divide all weights by their total, so that they add up to 1 again.
worksheet-adaboost-round = Round { $round }
worksheet-adaboost-figures = Error: <blank/> Say: <blank/>
worksheet-adaboost-too-deep = A worksheet on AdaBoost is for trees of at most { $most } leaves. Lower the depth.
worksheet-adaboost-about = The first three rounds to work out by hand, with an answer key
worksheet-not-for-model = There are worksheets for one tree and for AdaBoost.
worksheet-try-ten-points = Try it on ten points
