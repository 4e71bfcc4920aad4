### Scores beyond accuracy on the page: other measures, the ROC curve, and importance by shuffling.

measure-log-loss = <term-log-loss>Log loss</term-log-loss> <b>{ $value }</b>
measure-auc = <term-auc>ROC area</term-auc> <b>{ $value }</b>
measure-mse = <term-mse>MSE</term-mse> <b>{ $value }</b>
measure-r2 = <term-r-squared>R²</term-r-squared> <b>{ $value }</b>
row-path-probability = Probability: { $shares }
row-path-weighted-probability = Probability, with the class weights: { $shares }
mistakes-which-rows = Rows
mistakes-of-held-out = Held out
mistakes-of-training = Training
mistakes-training-count = { $sense ->
    [wrong] { $mistakes } of { $rows } training rows wrong
   *[right] { $right } of { $rows } training rows right
}

## The cut-off

view-roc = ROC curve
# <class/> is a choice between the two classes, and <slider/> sets a percentage on a line of its own.
roc-rule = Predict <class/> if its probability is at least <slider/>
roc-positive = Positive class
roc-cut-off = Cut-off
roc-picture = ROC curve: the sensitivity and the false alarms at every cut-off
roc-up = ↑ sensitivity
roc-across = false alarms (1 − specificity) →
roc-sensitivity = <term-sensitivity>Sensitivity</term-sensitivity> <b>{ $share }</b> <muted>· { $count } of { $rows } { $class }</muted>
roc-specificity = <term-specificity>Specificity</term-specificity> <b>{ $share }</b> <muted>· { $count } of { $rows } { $class }</muted>
roc-needs-both = A ROC curve needs held-out rows of both classes, and of no other.
roc-leaves = { $model ->
    [ensemble] The cut-off applies to the probability that the trees give together, so this tree stays as it is.
    [folds] Each leaf compares its probability with the cut-off. So does each fold’s own tree, for the rows that it held out.
   *[tree] Each leaf compares its probability with the cut-off.
}
roc-only-here = Predict and the exports keep to the likelier class.

## Importance by shuffling

shuffled-compare = Compare with shuffling each column
shuffled-by-gain = Share of the gain
shuffled-by-score = { $task ->
    [regress] RMSE added
   *[classify] Points of accuracy lost
}
shuffled-why = Gain is counted on the training rows, where a column with many values gains even by luck. Shuffling a column among the held-out rows shows what it is worth on new ones: luck earns about 0, and a column that others can stand in for earns little.
shuffled-repeats = { $count ->
    [one] Each column was shuffled once.
   *[other] Each figure is the mean of { $count } shuffles.
}

## Terms

glossary-auc = The area under the ROC curve: how often a positive row gets a higher probability than a negative one. Guessing gives 0.5, and the best is 1.
glossary-log-loss = The mean of −ln p, where p is the probability given to a row’s true class. The best is 0, and being sure and wrong costs most.
glossary-mse = Mean squared error: the mean of the squares of the misses.
glossary-r-squared = 1 less the squared error, as a share of that of guessing these rows’ mean. The best is 1, and under 0 is worse than that guess.
glossary-sensitivity = Of the rows that really are positive, the share that is found.
glossary-specificity = Of the rows that really are negative, the share that raises no false alarm.

## The lesson on a rare class

lesson-rare = When 95% right is useless
lesson-rare-about = A rare class, and what accuracy hides.

lesson-rare-1-ask = How many of the 20 ill people does the tree find?
lesson-rare-1-lead = Of 400 made-up people, 20 are ill. The finished tree gets 95.0% right on people that it has not seen.
lesson-rare-1a = Nearly all
lesson-rare-1b = About half
lesson-rare-1c = None
lesson-rare-1-tell = Every leaf predicts healthy. That gets <b>380 of 400</b> right, and finds nobody who is ill.

lesson-rare-2-ask = What happens to the accuracy if a leaf warns sooner?
lesson-rare-2-lead = Some leaves hold far more ill people than others. Let a leaf predict ill from a probability of 20.0%, and not only from 50.0%.
lesson-rare-2a = It rises
lesson-rare-2b = It falls
lesson-rare-2-tell = Now only <b>372 of 400</b> are right. But <b>15 of 20</b> ill people are found: the <term-sensitivity>sensitivity</term-sensitivity> is 75.0%. This tree is less accurate, and far more useful.

lesson-rare-3-ask = With a cut-off of 5.0%, who gets most of the warnings?
lesson-rare-3-lead = A lower cut-off moves up the curve, and to the right.
lesson-rare-3a = Ill people
lesson-rare-3b = Healthy people
lesson-rare-3-tell = <b>47</b> healthy people are warned, and <b>16</b> ill ones. The <term-specificity>specificity</term-specificity> is still 87.6%, but the healthy are so many that most warnings are false.

lesson-rare-ending = When one class is rare, accuracy says little. Look at both kinds of mistake, and ask what each costs. Drag the cut-off along the curve: where would you put it?
