### The sentence that says what tree to grow, and the settings behind it.

# A clause stays on one line. What is <wordy> is dropped on a narrow screen.
controls-sentence =
    <clause>Predict <target/></clause>
    <clause><wordy>with</wordy> <model/></clause>
    { $model ->
        [none] <clause><wordy>by</wordy> <criterion/></clause>
        [boosting] <clause>of <trees/> rounds</clause>
       *[other] <clause>of <trees/> trees</clause> <clause><wordy>by</wordy> <criterion/></clause>
    }
    <clause><wordy>to</wordy> depth <depth/></clause>

controls-target = Target
controls-keep-guess = Keep our guess
controls-keep-guess-about = The column to predict was guessed. Click to keep it.
controls-shallower = Shallower
controls-deeper = Deeper
# What stands in an empty field.
controls-any-depth = any
controls-no-limit = none
controls-recipe = Recipe
controls-own-recipe = own recipe
controls-variant = { $label } (lesson variant)

## Testing. A number stands before the first two ways.

controls-test-on = Test on
controls-test-on-folds = folds
controls-test-on-share = % of the rows
controls-test-on-rows = rows by number
controls-test-on-file = a second file
controls-test-on-none = nothing
controls-fold-count = Number of folds
controls-test-share = Per cent of the rows
controls-test-share-refused = The share of rows to test on must be between 0% and 100%, not { $typed }%.
controls-test-rows = Rows to test on
controls-choose-file = Choose the file…

## Settings

controls-more = Settings
controls-weights-none = none
controls-weights-balanced = balanced
controls-weights-balanced-meaning = Each class weighs the same in all, however few its rows.
controls-weights-typed = your own
controls-weight-of = Weight of { $name }
controls-decimals = Decimals
controls-decimals-meaning = Of impurities and gains.
controls-counts-only = Show counts alone, with no impurity
controls-errors = Show scores as errors: how many are wrong
controls-shuffle = Shuffle the rows before dealing them out to test on
controls-reset = Reset to the recipe
# $option is the setting's label, in quotes.
controls-needs-number = { $option } must be { $whole ->
    [yes] a whole number
   *[no] a number
} from { $least }{ $none ->
    [yes] , or empty
   *[no] { "" }
}, not “{ $found }”.

## For a file that gave no tree

remedy-other-target = Predict another column
remedy-reread = Read it another way
remedy-how-to-read = How to read the file
