### Exports, pictures and worksheets.

## The menu

export-menu = Export
export-menu-growing = The new tree is still growing.
export-menu-tree = Tree
export-menu-picture-as = { $picture } as { $format }
export-menu-finished = The finished tree
export-menu-at-step = The tree so far, at step { $step }
export-menu-fold = The tree of fold { $fold }
export-menu-fold-at-step = The tree of fold { $fold }, at step { $step }
export-as-rules = Rules
export-as-rules-about = One for each leaf, in plain words
export-as-python = Python
export-as-python-about = A function that predicts a row
export-as-sql = SQL
export-as-sql-about = An expression that scores a table in its database
export-as-dot = Graphviz DOT
export-as-dot-about = To lay out and style in another program
export-as-model = Model
export-as-model-about = For the command espalier predict. It holds no rows
export-menu-worksheet = Worksheet…
export-menu-worksheet-about = The first splits to work out by hand, with an answer key
export-menu-worksheet-hidden = The worksheet's key would give the guesses away.

## Pictures

picture-tree-title = Decision tree
picture-target = Predicting { $target }
picture-mean = mean { $mean }
picture-too-many-nodes = A picture holds at most { $most } nodes, and this tree has { $nodes }. Lower the depth, go to an earlier step, or export its rules.
picture-too-large = This is too large for a PNG that could be read. Save it as SVG, or at an earlier step.

## Worksheets

worksheet-title = Worksheet
worksheet-too-many-rows = A worksheet is for at most { $most } rows, and this tree has { $count }.
worksheet-too-many-columns = A worksheet is for at most { $most } columns to ask about, and this tree has { $count }.
worksheet-too-many-classes = A worksheet is for at most { $most } classes, and this tree has { $count }.
worksheet-no-split = This tree makes no split, so there is nothing to work out.
worksheet-try-sample = Try it on PlayTennis
worksheet-work-out = Work out <splits/>
worksheet-splits-label = Splits to work out
worksheet-splits = { $count ->
    [one] { $count } split
   *[other] { $count } splits
}
worksheet-key-apart = The answer key starts on its own page.
worksheet-print = Print or save as PDF
worksheet-preview = Preview

worksheet-heading = Grow a decision tree: { $table }
worksheet-name = Name <blank/>
worksheet-task = Find the questions that best predict <b>{ $target }</b>. Round to { $decimals ->
    [one] { $decimals } decimal place
   *[other] { $decimals } decimal places
}.
worksheet-gini = Gini = 1 − p₁² − p₂² − …, where p₁, p₂, … are the classes' shares of the rows.
worksheet-entropy = Entropy = − p₁ log₂ p₁ − p₂ log₂ p₂ − …, where p₁, p₂, … are the classes' shares of the rows.
worksheet-error = Error = the share of the rows that are not of the most common class.
worksheet-variance = Variance = the mean of the squared distances from the mean.
worksheet-after-gini = After = each branch's Gini × its share of the rows, added up.
worksheet-after-entropy = After = each branch's entropy × its share of the rows, added up.
worksheet-after-error = After = each branch's error × its share of the rows, added up.
worksheet-after-variance = After = each branch's variance × its share of the rows, added up.
worksheet-largest-gain = Gain = before − after. The largest gain wins.
worksheet-smallest-sum = Add up the branches' Gini, whatever their sizes. The smallest sum wins.
worksheet-ratio = Gain = before − after. Gain ratio = gain ÷ the entropy of the branches' sizes.
worksheet-largest-ratio = Of the questions with at least the average gain, the largest ratio wins.

worksheet-row = Row
worksheet-blank-cell = blank
# A letter stands for a column whose name is too long for the table.
worksheet-letter = <b>{ $letter }</b>: { $column }

worksheet-first-split = Split { $number }. <detail>Use all the rows.</detail>
worksheet-later-split = Split { $number }. <detail>Use only the rows with { $answers }.</detail>
worksheet-answer = { $question }: { $answer }
worksheet-column = Column
worksheet-branch = Branch
worksheet-mean = Mean
worksheet-rows = Rows
worksheet-impurity = { $criterion ->
    [entropy] Entropy
    [gain-ratio] Entropy
    [error] Error
    [variance] Variance
   *[gini] Gini
}
worksheet-heading-after = After
worksheet-heading-gain = Gain
worksheet-heading-ratio = Gain ratio
worksheet-heading-sum = Sum of Gini
worksheet-before = Before the split
worksheet-best = The best question: <blank/>
worksheet-no-question = none
worksheet-by-hand = This split was chosen by hand: <b>{ $question }</b>
worksheet-key = Answer key: { $table }
worksheet-rounding = The figures are rounded only at the end, so a pupil's last digit may differ.
