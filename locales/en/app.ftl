### The frame of the page.

## The top bar

topbar-open = Open your file
topbar-samples = Samples
topbar-table = <unseen>Table:</unseen> <b>{ $name }</b> <muted>{ $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}</muted>
topbar-drop-hint = Drop or paste your own table anywhere on the page.
topbar-undo = Undo
topbar-redo = Redo

## Around the views

welcome-first-lesson = New here? <lesson>Take the first lesson</lesson>.
test-on-sentence = Test on <testing/>
app-drop = Drop the table to grow its tree
# The name of a table that was pasted.
app-pasted = Pasted cells
app-fault = This part of the page could not be drawn. Your work is kept.
app-dismiss = Dismiss

## About

about = About Espalier
about-purpose = Watch a decision tree grow, one split at a time, on any table.
about-privacy = Your table stays on this computer: the page sends nothing anywhere. Reloading keeps your work, and a new tab cannot read it. To take it with you, choose <b>Share</b>.
about-licence = Espalier is free to use, copy and change (MIT licence)
about-samples = Where the samples come from
about-libraries = The libraries in this page, and their licences

## Present

present = Present
present-show = Show
present-part-beats = Each step in beats: the rivals, the winner, the split
present-part-running = The count of leaves and mistakes
present-part-panel = The side panel
present-part-charts = The fold chart
present-part-controls = The settings
present-counts-only = Counts alone, with no impurity
present-exit = Exit
present-rivals = The rival questions
present-more-rivals = and { $count } more
