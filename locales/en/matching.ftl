### Matching a course: its tool's recipe, and the lines that grow the same tree there.

recipe-scikit-learn = scikit-learn
recipe-scikit-learn-meaning = CART with scikit-learn's defaults: no depth limit, and categories as one-hot.
remark-random-tie = Questions tie here, and scikit-learn picks one of them at random, so its tree may differ.

tool-none = This recipe is not that of another tool.
tool-lacks-setting = { $tool } cannot grow a tree with this value of “{ $option }”.
tool-lacks-answers = { $tool } cannot ask about the several answers in “{ $column }”. Leave that column out.
tool-lacks-hand = { $tool } cannot make the choices that you made by hand.
tool-copy = Copy the code for { $tool }
tool-code = The code for { $tool }
tool-reads = The code reads the saved table. Put it in the folder where the code runs.
tool-save-table = Save the table
tool-copy-by-hand = Press Ctrl+C or ⌘C.
