### The command: its help, and what it says of a bad call. Names of options and their values are never translated.

command-failed = espalier: { $reason }
command-note = Note: { $note }
command-progress = { $doing } { $percent }
command-trapped = The engine stopped. Either the file is a damaged workbook (save it again as CSV), or the job needs too much memory (try fewer rows or a lower depth).

## Help.

help-usage = Usage: { $call }
help-call = { $call } [options]
help-section = { $title }:
help-other-commands = Other commands, each with its own --help:
help-with-default = { $meaning } Default: { $usual }.
help-options = Options
help-output = Output
help-growing = Growing
help-testing = Testing

help-serve = Serves the page to this computer alone, and prints its address.
help-port = { $port } unless given, or any free port if that one is busy.
help-version = Print the version.

help-predict = Prints FILE's rows as CSV, with a last column "prediction".
help-probabilities = Add a column with the probability of each class.
help-predict-details =
    Either file may be - for standard input.
    Make a MODEL with: espalier train FILE --export model

help-train = Grows a tree on FILE, and prints it with its scores.
help-train-details = A FILE of - is standard input.
help-train-json = Print the tree, the scores and the timings as JSON.
help-export = Print the tree in this format and nothing else.
help-training-mistakes = Also print the confusion matrix and the measures of the training rows.
help-shuffle-columns = Also print how much worse the held-out score gets when each column is shuffled.
help-decimals = How many decimals impurities and gains show.
help-recipe = A set of these options. Those given beside it win.
help-folds = Cross-validate. Default: 5.
help-test-share = Set aside this share of the rows, such as 0.25.
help-test-rows = Set aside these rows, counted from 1: 1-5,9.
help-test-file = Test on a second file.
help-seed = Seeds the shuffle. Default: 0.
help-shuffle-as = Hold out the rows that this tool would for the seed.
help-no-shuffle = Deal the rows out in the file's order.

## Bad calls.

call-unknown-option = There is no option { $option }. See { $command } --help.
call-needs-value = { $option } needs a value: { $value }.
call-takes-no-value = { $option } takes no value.
call-missing-operand = { $operand } is missing. See { $command } --help.
call-extra-operand = “{ $text }” was not expected. See { $command } --help.
call-not-whole = --{ $name } takes a whole number up to { $most }, not “{ $text }”.
call-not-a-choice = --{ $name } takes { $choices }, not “{ $text }”.
call-not-a-share = --{ $name } takes a share such as 0.25, not “{ $text }”.
call-clash = --{ $first } and --{ $second } cannot be used together.
call-input-twice = Only one file can come from standard input.

## Files and ports. $reason and $code are the system's own.

command-unreadable = Cannot read { $path }: { $reason }.
command-is-folder = Cannot read { $path }: it is a folder.
command-serving = Espalier is at { $address } (Ctrl+C stops it)
command-port-busy = Port { $port } is already in use by another program. Choose another with --port.
command-port-refused = Port { $port } cannot be used ({ $code }). Choose another with --port.
command-guessed-target = The tree predicts “{ $target }”. Choose another column with --target.
