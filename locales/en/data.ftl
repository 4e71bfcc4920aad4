### The Data view.

data-heading = The table as it was typed
data-choose-columns = Choose columns <muted>{ $used } of { $count }</muted>
data-go-to-row = Go to row
data-rows = The rows

## How the file was read

data-sheet = Sheet
data-encoding = Encoding
data-encoding-utf-8 = UTF-8
data-encoding-utf-16le = UTF-16
data-encoding-utf-16be = UTF-16 big-endian
data-encoding-windows-1252 = Western (1252)
data-encoding-macintosh = Western (Mac)
data-encoding-windows-1250 = Central European (1250)
data-encoding-iso-8859-2 = Central European (ISO)
data-encoding-windows-1251 = Cyrillic (1251)
data-encoding-koi8-u = Cyrillic (KOI8)
data-encoding-windows-1253 = Greek (1253)
data-encoding-windows-1254 = Turkish (1254)
data-encoding-windows-1255 = Hebrew (1255)
data-encoding-windows-1256 = Arabic (1256)
data-encoding-windows-1257 = Baltic (1257)
data-encoding-windows-1258 = Vietnamese (1258)
data-encoding-windows-874 = Thai (874)
data-encoding-gbk = Chinese (GBK)
data-encoding-big5 = Chinese (Big5)
data-encoding-shift_jis = Japanese (Shift-JIS)
data-encoding-euc-jp = Japanese (EUC)
data-encoding-euc-kr = Korean (EUC)
data-separator = Separator
data-separator-comma = comma
data-separator-semicolon = semicolon
data-separator-tab = tab
data-separator-pipe = bar |
data-separator-whitespace = spaces
data-header = Header
data-header-first-row = first row
data-header-lines = { $isOne ->
    [yes] line { $first }
   *[no] lines { $first } to { $last }
}
data-header-none = none
data-decimal = Decimal mark
data-decimal-point = point (1.5)
data-decimal-comma = comma (1,5)
data-our-guess = our guess

## The head of a column

data-target = target
data-use-column = Use { $name }
data-may-ask = The tree may ask about it
data-categories = { $sort ->
    [ordered] { $count } in order
    [answers] { $count ->
        [one] { $count } answer
       *[other] { $count } answers
    }
   *[category] { $count ->
        [one] { $count } category
       *[other] { $count } categories
    }
}
data-holds-kind = { $kind ->
    [number] numbers
    [date] dates
    [time] times of day
    [duration] durations
    [answers] several answers
    [empty] empty
   *[category] categories
}
data-blanks = { $count ->
    [0] no blanks
    [one] { $count } blank
   *[other] { $count } blanks
}
data-gives-away = gives it away
data-range = <end>{ $min }</end> <unseen>to</unseen> <end>{ $max }</end>

## The chosen column

data-chosen-column = The chosen column
data-column = Column
data-is-target = { $guessed ->
    [yes] The target: the tree predicts it. It was guessed, so check it.
   *[no] The target: the tree predicts it.
}
data-is-used = { $givesAway ->
    [yes] It gives the answer away.
   *[no] The tree may ask about it.
}
data-rename-column = Give it a new name
data-delete-column = Delete the column
data-values = Rename, merge or keep values…
data-leave-out = Leave out
data-bring-back = Bring back
data-make-target = Make it the target
data-holds = Holds
data-date-part = Take
data-date-part-whole = the whole date
data-date-part-weekday = the weekday
data-date-part-month = the month
data-date-part-year = the year
data-date-order = Written
data-date-day-first = day first
data-date-month-first = month first
data-predict = Predict
data-predict-number = A number
data-predict-classes = Classes
data-change-groups = Change the groups…
data-cut-into-groups = Cut into groups…
data-back-to-numbers = Back to numbers
data-keep-na = “NA” is a value, not a blank
data-is-count = Says how many rows each row stands for

## Putting categories in order

data-order = Put in order…
data-order-change = Change the order…
data-order-none = No order
data-order-suggested = Put in this order: { $steps }
data-order-title = The order of “{ $name }”
data-order-help = Drag the lowest to the top. The tree then cuts them like numbers.
data-order-down = Move { $value } down
data-order-reverse = Turn round
data-order-apply = Use this order

## Choosing many columns

data-choose-title = Columns that the tree may ask about
data-find-column = Find a column
data-tick-all = All
data-tick-none = None
data-none-found = No column has that in its name.
data-more-found = { $count } more: type to find them.
data-use-columns = { $count ->
    [one] Use { $count } column
   *[other] Use { $count } columns
}

## Cutting numbers into groups

data-groups-title = Cut “{ $name }” into groups
data-group-up-to = Up to and including
data-group-above = Above that
data-group-end = Upper end of group { $place }
data-group-end-unread = The upper end of group { $place } must be a number, such as 1.5 or 1,5.
data-group-name = Name of group { $place }
data-group-name-hint = Name, if you like
data-group-remove = Remove group { $place }
data-group-add = Add a group
data-groups-even = Even steps
data-groups-make = Make the groups
# The name of a group that was given none.
group-up-to = up to { $high }
group-between = over { $low } up to { $high }
group-over = over { $low }

## Notes and offers

data-notes = Notes
data-no-notes = Nothing was skipped, merged or blanked.
data-changes-result = Changes the result:
data-show-cells = Show where
data-remedy-keep-na = Keep “NA” as a value
data-remedy-blank = Make { $value } blank
data-show-column = Show the column
data-more-notes = { $count ->
    [0] See the data
    [one] { $count } more note
   *[other] { $count } more notes
}
data-leave-giveaways = { $count ->
    [one] Leave it out
   *[other] Leave them out
}
data-count-offer = Does “{ $name }” say how many rows each row stands for?
data-count-accept = Yes, count by it
data-count-decline = No
data-sheet-offer = This workbook has { $count } sheets. The tree is grown from:
data-target-offer = What should it predict?
data-target-range = { $min } to { $max }
data-target-many = { $count } values: { $values }, …
data-codes-offer = { $others ->
    [0] ID3 is about to cut “{ $first }” like an amount. Are its few whole numbers codes for categories?
    [one] ID3 is about to cut “{ $first }” and one more column like amounts. Are their few whole numbers codes for categories?
   *[other] ID3 is about to cut “{ $first }” and { $others } more columns like amounts. Are their few whole numbers codes for categories?
}
data-codes-accept = Yes, make them categories
data-codes-decline = No, they are amounts

## Cells and lines

data-cell = Row { $row }, { $column }
data-cell-hint = Pick a cell to change it, or to delete its row.
data-mark = { $mark ->
    [no-value] “{ $text }” means no value, so it is read as a blank.
    [stray] “{ $text }” is not like the rest of its column, so it is read as a blank.
    [merged] “{ $text }” is taken for another spelling of “{ $value }”.
    [number] “{ $text }” is read as the number { $value }.
    [grouped] “{ $text }” counts as “{ $value }”.
   *[replaced] { $isBlank ->
        [yes] You made “{ $text }” blank.
       *[no] You turned “{ $text }” into “{ $value }”.
    }
}
data-cell-was = { $isBlank ->
    [yes] In the file it is empty.
   *[no] The file has “{ $text }”.
}
data-put-back = Put that back
data-delete-row = Delete row { $row }
data-make-header = Make it the header
data-bring-back-line = Use as a row
data-skipped = { $reason ->
    [title] Line { $line } skipped: above the header
    [units] Line { $line } skipped: units or descriptions
    [wrong-length] Line { $line } skipped: too many or too few cells
    [total] Line { $line } skipped: a total or an average
    [repeated-header] Line { $line } skipped: the header again
    [empty] Line { $line } skipped: empty
   *[remark] Line { $line } skipped: a remark
}

## The table as a whole

data-table-menu = Edit the table
data-add-rows = Add rows
data-add-column = Add a column
data-added-column = new column
data-kinds = Set the kind of many columns…
data-kinds-about = For categories that are coded as numbers
data-kinds-title = Columns to give one kind
data-kinds-numbers = Make them numbers
data-kinds-categories = Make them categories
data-show-tree = Show the tree beside it
data-hide-tree = Hide the tree
data-download = Download as CSV
data-download-about = With your changes
data-csv-name = { $table }-mended.csv
data-new-row = A new row
data-add-row = Add the row
data-done = Done

## A table from nothing

data-new-table = Type a table
data-new-table-about = From the board, or pasted from a spreadsheet
data-new-table-name = My table
data-new-table-help = Name the columns and type the first row. The tree then follows each row that you add. You can also paste a whole table into any field.
data-new-names = The columns
data-new-first-row = The first row
data-new-column = Column { $place }
data-new-target = What to predict
data-new-start = Start the table

## A column's values

data-values-title = The values of “{ $name }”
data-values-help = Type over a value to rename it. Tick values for the buttons below.
data-values-others = { $count ->
    [one] { $count } rarer value is not listed.
   *[other] { $count } rarer values are not listed.
}
data-tick-value = Tick { $value }
data-rename-value = Name of { $value }
data-merge = Merge
data-make-blank = Make blank
data-keep-only = Keep only their rows
data-keep-range = Keep only the rows in a range
data-range-least = From
data-range-most = Up to
data-part-spellings = Part the spellings that differ in capitals

## What has been changed

data-changes = Your changes
data-take-back = Take back
data-take-back-change = Take back: { $change }
data-change-cells = { $count ->
    [one] { $count } cell is overwritten.
   *[other] { $count } cells are overwritten.
}
data-change-rows = { $count ->
    [one] { $count } row is deleted.
   *[other] { $count } rows are deleted.
}
data-change-columns = { $count ->
    [one] { $count } column is deleted.
   *[other] { $count } columns are deleted.
}
data-change-value = { $isBlank ->
    [yes] In “{ $column }”, “{ $from }” is blank.
   *[no] In “{ $column }”, “{ $from }” is “{ $to }”.
}
data-change-case = In “{ $column }”, capitals matter.
data-change-only = Only rows are kept where “{ $column }” is { $values }.
data-change-range = { $open ->
    [top] Only rows are kept where “{ $column }” is at least { $least }.
    [bottom] Only rows are kept where “{ $column }” is at most { $most }.
   *[none] Only rows are kept where “{ $column }” is from { $least } to { $most }.
}
