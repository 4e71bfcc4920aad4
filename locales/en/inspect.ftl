### The command's options about reading and columns, and `espalier inspect`.

help-columns = Columns (a COLUMN is a name, or a number from 1)
help-target = The column to predict.
help-task = Whether the target is classes or a number.
help-ignore = Leave a column out. Repeatable.
help-keep = Use a column that would be left out. Repeatable.
help-only = Ask about no other column. Repeatable.
help-kind = Read a column as { $kinds }. Repeatable.
help-order = Order categories from the lowest up, to cut them like numbers. Repeatable.
help-date-order = Read dates such as 3/4/2025 as { $orders }. Repeatable.
help-date-part = Take a date’s { $parts } in its place. Repeatable.
help-blank = Make a value blank: height=-999. Repeatable.
help-keep-na = NA is a value in this column, not a blank. Repeatable.
help-groups = Cut numbers into groups: Sales=8:Low,High. Repeatable.
help-count-column = It says how many rows each row stands for.
help-drop-repeats = Keep only the first of the rows that are alike in every column.
help-reading = Reading (each is guessed unless given)
help-sheet = A workbook's sheet, by name or by number from 1.
help-encoding = Such as utf-8, windows-1252, gbk or shift_jis.
help-separator = What stands between cells.
help-header = The first row names the columns.
help-no-header = The first row is data.
help-header-lines = The header's line, or its first and last, counted from 1.
help-keep-line = This line is data, although it would be skipped. Repeatable.
help-decimal = The decimal mark.
help-inspect = Shows how FILE is read. A FILE of - is standard input.
help-inspect-json = Print JSON.

call-used-and-ignored = “{ $name }” cannot be both used and ignored.
call-not-a-workbook = --sheet is for workbooks, and this file is not one.
call-not-a-line = --{ $name } takes a line's number from 1, not “{ $text }”.
call-not-a-pair = --{ $name } takes COLUMN=…, not “{ $text }”.
call-bad-cuts = --groups takes numbers as its cuts, such as 10,20, not “{ $text }”.
call-group-names = --groups needs { $needed } names for the cuts { $cuts }, not { $count }.
call-no-such-name = { $what ->
    [sheet] There is no sheet “{ $wanted }”. The sheets are: { $names }.
   *[column] There is no column “{ $wanted }”. The columns are: { $names }.
}

inspect-summary = { $rows ->
    [one] { $rows } row, { $columns } columns; { $format }
   *[other] { $rows } rows, { $columns } columns; { $format }
}
inspect-sheet = sheet “{ $name }” of { $count }
inspect-separator = { $separator ->
    [semicolon] semicolon-separated
    [tab] tab-separated
    [pipe] pipe-separated
    [whitespace] whitespace-separated
   *[comma] comma-separated
}
inspect-header = a header
inspect-no-header = no header
inspect-decimal = { $decimal ->
    [comma] decimal comma
   *[point] decimal point
}
inspect-head-column = column
inspect-head-kind = kind
inspect-head-blanks = blanks
inspect-head-role = role
inspect-kind = { $kind ->
    [number] number
    [date] date
    [time] time
    [duration] duration
    [answers] answers
   *[category] category
}
inspect-used = used
inspect-target = { $task ->
    [regress] target, to regress
   *[classify] target, to classify
}
inspect-guessed-target = { $task ->
    [regress] target (a guess), to regress
   *[classify] target (a guess), to classify
}
