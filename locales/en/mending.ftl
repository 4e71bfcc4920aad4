### What the engine says about edits of a table.

doing-mending = Mending the table
mend-no-rows = That would leave the table with no rows.
mend-bad-end = { $end } is no value that { $column } could have, so it cannot end a range.
