### Stepping through a tree, guessing its splits, and building one by hand.

## The step bar

steps-start = Start
steps-back = Back
steps-next = Next
steps-level = Grow a whole level
steps-play = Play
steps-pause = Pause
steps-slider = Step
steps-place = Step { $step } of { $steps }

## Under the tree

caption-trying = This question is only being tried. It is not part of the tree yet.
caption-which-question = { $rows ->
    [one] Which question sorts this row best?
   *[other] Which question sorts these { $rows } rows best?
}
caption-size = This tree has { $nodes ->
    [one] { $nodes } node
   *[other] { $nodes } nodes
}, to a depth of { $depth }.
caption-press-start = Press <b>Start</b> to watch it grow.
caption-why = Why this split?
# $record is "46 of 48 right", or the spread of a number.
caption-leaf = This leaf holds { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}, and predicts <b>{ $prediction }</b> ({ $record }).
caption-unsplit = These { $rows } rows have not been split yet. So far the best guess is <b>{ $prediction }</b> ({ $record }).
caption-whose = { $whose ->
    [fold] The tree of fold { $fold }: { $leaves }
    [own] Your tree: { $leaves }
    [so-far] So far: { $leaves }
   *[whole] This tree: { $leaves }
}
caption-training = <term-training>Training</term-training>: <b>{ $score }</b>
caption-test = <term-held-out>Test</term-held-out>: <b>{ $score }</b>
caption-test-hidden = <term-held-out>Test</term-held-out>: hidden

## Guess

guess-start = Guess the splits
guess-start-about = Pick a column before each split, and see whether the algorithm agrees
guess-stop = Stop guessing
guess-game = Guess the split
guess-which-column = { $rows ->
    [one] Which column sorts this row best?
   *[other] Which column sorts these { $rows } rows best?
}
guess-pick-first = Pick one to go on.
guess-list = Our guess
guess-listed-column = Guess this column
guess-skip = Just show it
guess-next = Guess the next
guess-finished = The tree is finished.
guess-again = Press Start to guess again.
guess-next-by-hand = The next split was chosen by hand, so there is nothing to guess.
guess-show-by-hand = Show it
guess-was-by-hand = This split on { $column } was chosen by hand.
guess-right = <b>✓ Right column!</b>
guess-ties = <b>✓ As good: { $column } ties.</b>
guess-wrong = <b>Not this time.</b> { $column } is number { $place } of { $columns }{ $scored ->
    [yes] { " " }({ $scoreName } { $score }).
   *[no] .
}
guess-tried = You tried { $question } ({ $score }).
guess-winner = The winner is { $column } { $condition }{ $scored ->
    [yes] { " " }({ $scoreName } { $score }).
   *[no] .
}

## By hand

hand-start = Build it myself
hand-start-about = Choose every question, and try to beat the algorithm
hand-stop = Stop building
hand-leaf-class = The leaf's class
hand-leaf-choose-class = Choose its class
hand-leaf-predicts = Predict { $name }
hand-hint = Hint
hand-hint-about = Show how well each question scores
hand-banner = Your tree
hand-invitation = <b>Build your own tree.</b> Pick a column in the side panel, and split.
hand-test-stays-hidden = The score on the rows set aside stays hidden until you ask.
hand-needs-test-rows = Only rows that you never see can test it fairly.
hand-set-rows-aside = Set a quarter of the rows aside
hand-restart-with-rows-aside = Start again with rows set aside
hand-restart = Start again
hand-reveal = Reveal the test
hand-next-open = Next open node
hand-finish = Let the algorithm finish
hand-drop = { $choices ->
    [one] Drop my choice
   *[other] Drop my { $choices } choices
}
hand-undo = Undo my last choice
hand-redo = Redo my choice
hand-standings = Your tree and the algorithm's of the same size
hand-you = You
hand-algorithm = Algorithm
