### Reading a file: notes and errors.

## Why a file was refused

read-empty = The file is empty.
read-empty-sheet = The sheet { $sheet } is empty.
read-in-sheet = The sheet { $sheet } cannot be read. { $cause }
read-no-rows = The table has a header but no rows below it.
read-one-column = The table has only one column. A tree needs a column to predict and another to ask about, in cells of their own or with a comma, semicolon, tab, pipe or space between them.
read-not-a-table = { $what ->
    [picture] The file is a picture, not a table.
    [pdf] The file is a PDF, not a table.
    [archive] The file is a compressed archive, not a table.
    [zip] The file is a zip archive, not a table.
    [database] The file is a database, not a table.
    [parquet] The file is Parquet data, which cannot be read here.
    [document] The file is a document, not a table.
    [web-page] The file is a web page, not a table.
    [xml] The file is XML, not a table.
    [json] The file is JSON, not a table.
    [own-format] The file is in a program’s own format (.xlsb or Numbers), which cannot be read here.
   *[binary] The file is binary data (or UTF-16 text without its byte-order mark), not a table.
} Save the table as CSV or as a workbook (.xlsx).
read-locked = The workbook is locked with a password. Save a copy without one.
read-damaged = The workbook is damaged and cannot be read ({ $cause }).
snapshot-damaged = The table that came with this work is damaged. Ask for a new copy.
read-unsaved-formulas = From line { $line } on, formulas have no stored values. Open the workbook in a spreadsheet and save it, so that they are worked out.
read-unclosed-quote = A quote (") opens on line { $line } and is never closed. Close it or remove it.
read-ragged = { $found ->
    [one] Line { $line } has { $found } cell
   *[other] Line { $line } has { $found } cells
} where the table has { $expected }, and { $rows } of the { $all } rows have the wrong length. Look for a missing or extra separator.
read-header-length = The header on line { $line } has { $found } names, but the rows have { $expected } cells. Look for a missing or extra separator, such as a decimal comma without quotes.
read-arff = Line { $line } of the ARFF file is not understood. { $expected ->
    [data] It ends without @data and rows after it.
    [type] An attribute needs a name and then numeric, string, date or a list of values in braces.
    [no-weight] A row may have no weight after it. Put the weight in a column, and use that as a count.
    [quote] A quote is never closed.
    [pairs] A sparse row needs pairs of an attribute’s number and a value, in braces.
   *[attribute] Only @attribute lines may come before @data.
}
read-blank-count = { $column } cannot say how many rows each row stands for: in row { $row } it has a blank, not a whole number from 0 up.
read-bad-count = { $column } cannot say how many rows each row stands for: in row { $row } it has { $cell }, not a whole number from 0 up.
read-too-large = The file is larger than the limit of 250 MB.
read-too-large-unpacked = The file unpacks to more than the limit of 250 MB.
read-too-many-rows = The table has more rows than the limit of 2,000,000.
read-too-many-columns = The table has more columns than the limit of 5,000.
read-too-many-cells = The table has more cells than the limit of 50,000,000.
read-too-sparse = The workbook’s sheets span more cells than the limit for an .xls file of its size. Delete stray cells far from the table, or save it as .xlsx.

## Choices that cannot be followed

read-no-such-column = There is no column { $column }: the table has { $width }.
read-no-such-encoding = { $label } is not an encoding. Try utf-8, windows-1252, gbk or shift_jis.
read-no-such-header = Lines { $first } to { $last } hold nothing that could be the header.
read-no-such-sheet = There is no such sheet: the workbook has { $count }.
read-no-sheets = The file is not a workbook, so it has no sheets to choose from.
read-counts-all-zero = Every count in { $column } is 0, which leaves no rows.
read-over = The file has been read already.
groups-not-rising = The cuts between groups must be numbers that rise.
groups-too-many-names = There are { $names } names for { $groups } groups.
groups-same-name = Two groups are named { $name }.
groups-no-numbers = { $column } has no numbers to cut into groups.
roles-cannot-regress = { $column } holds categories, not numbers, so it cannot be regressed.

## Items of the lists in notes

text-on-line = { $text } on line { $line }
line-number = line { $line }
line-range = lines { $first } to { $last }
line-with-cells = { $count ->
    [one] line { $line } has { $count } cell
   *[other] line { $line } has { $count } cells
}
column-renamed = column { $column } is now { $name }
merged-as = { $cell } as { $label }
near-miss = { $cell } is nearly { $common }

## Notes on the file and its rows

# $note is a whole note on one column.
note-and-others = { $note } The same goes for { $columns }.
note-encoding = The file is not Unicode text, so its encoding was guessed: { $encoding }. If letters look wrong, choose another encoding.
note-bad-bytes = Some bytes are not { $encoding } text and are shown as �, first on line { $line }. Try another encoding.
note-other-sheets = Read the sheet { $sheet }, which has the largest table. You can choose another: { $others }.
note-unsaved-formulas = Some formulas have no stored values and were read as blanks, first on line { $line }. Open the workbook in a spreadsheet and save it.
note-merged-cells = A merged cell counts for each cell that it covers, first on line { $line }.
note-quoted-lines = Each whole line was in quotes, from line 1 on. They were taken off.
note-doubled-tabs = Several tabs in a row were read as one.
note-short-header = The header on line { $line } is one name short, so the first column has none.
note-joined-header = Lines { $first } to { $last } were joined into one header.
note-header-has-values = Line { $line } was taken as the header, although some of its words are also values.
note-renamed = The header repeats a name, so { $columns }.
note-titles = { $count ->
    [one] Skipped { $count } line above the table: { $lines }.
   *[other] Skipped { $count } lines above the table: { $lines }.
}
note-unit-rows = { $count ->
    [one] Skipped { $count } row of units or remarks below the header: { $lines }.
   *[other] Skipped { $count } rows of units or remarks below the header: { $lines }.
}
note-wrong-length = { $count ->
    [one] Skipped { $count } row of the wrong length: { $lines }, where the table has { $width }.
   *[other] Skipped { $count } rows of the wrong length: { $lines }, where the table has { $width }.
}
note-totals = { $count ->
    [one] Skipped { $count } row of totals or averages: { $lines }.
   *[other] Skipped { $count } rows of totals or averages: { $lines }.
}
note-remarks = { $count ->
    [one] Skipped { $count } line of remarks: { $lines }.
   *[other] Skipped { $count } lines of remarks: { $lines }.
}
note-repeated-headers = { $count ->
    [one] Skipped { $count } repeat of the header: { $lines }.
   *[other] Skipped { $count } repeats of the header: { $lines }.
}
note-empty-rows = { $count ->
    [one] Skipped { $count } empty row: { $lines }.
   *[other] Skipped { $count } empty rows: { $lines }.
}
note-joined-by-quotes = Quotes join { $lines } into one row. If they are separate rows, remove the quotes.
note-counts = Each of the file’s { $rows } rows stands for as many as { $column } says, { $total } in all.
note-dropped-repeats = { $count ->
    [one] Dropped { $count } row that repeats another.
   *[other] Dropped { $count } rows that repeat another.
}

## Notes on a column

note-strays = { $count ->
    [one] In { $column }, { $count } cell could not be read as a number and became blank: { $cells }.
   *[other] In { $column }, { $count } cells could not be read as a number and became blank: { $cells }.
}
note-errors = In { $column }, a spreadsheet’s errors were read as blanks: { $cells }.
note-open-ranges = In { $column }, an open range counts as its number: { $cells }.
note-scaled = In { $column }, k was read as thousands and M as millions: { $cells }.
note-labelled = In { $column }, a number with words after it counts as that number: { $cells }.
note-unit = In { $column }, the numbers have the unit { $unit }.
note-mixed-signs = In { $column }, some numbers have { $one } and some { $other }. They were read without converting.
note-some-percent = In { $column }, only some numbers have %. All were read as written: 50% as 50, and 0.5 as 0.5.
note-other-mark = { $mark ->
    [comma] In { $column }, most numbers have a decimal comma, but { $cell } was read with a decimal point.
   *[point] In { $column }, most numbers have a decimal point, but { $cell } was read with a decimal comma.
}
note-ambiguous-mark = { $reading ->
    [thousands-point] In { $column }, the point in { $cell } was read as a thousands mark, not a decimal mark.
    [thousands-comma] In { $column }, the comma in { $cell } was read as a thousands mark, not a decimal mark.
   *[decimal-comma] In { $column }, the comma in { $cell } was read as a decimal mark, not a thousands mark.
} { $basis ->
    [first-table] It is so in the first table.
    [file] It is so elsewhere in the file.
    [semicolons] It is so in most files with semicolons.
   *[nothing] Nothing in the file says which is meant.
}
note-sentinel = In { $column }, { $value } is far from every other number. If it stands for no value, make it blank.
note-codes = In { $column }, numbers begin with a zero, as codes do, so all were read as categories.
note-not-numbers = In { $column }, most cells are numbers, but over a tenth are not ({ $cells }), so all were read as categories.
note-not-decimals = In { $column }, cells such as 1,2 do not have the file’s decimal mark, so all were read as categories.
note-merged-spellings = In { $column }, other spellings were merged with the commonest: { $cells }.
note-case-kept = In { $column }, capitals and small letters tell the values apart.
note-near-misses = In { $column }, a rare value was kept apart, but may be a slip: { $cells }.
note-kept-na = In { $column }, { $cell } was read as a blank. If it is a value, keep NA in this column.
note-new-values = In { $column }, some values are new to the tree: { $values }.
note-classes-as-written = The classes of { $column } are its cells as they are written, not only its numbers.
note-ticked = { $column } is ticked or left empty, so its empty cells are a class of their own, { $class }.

## What the columns are for

note-giveaways = { $count ->
    [one] { $columns } gives the answer away: it is a copy or a recoding of { $target }.
   *[other] { $columns } give the answer away: each is a copy or a recoding of { $target }.
}
note-left-out = { $reason ->
    [counts-rows] Left out { $columns } for only numbering the rows.
    [id] Left out { $columns } for looking like an id.
    [name] Left out { $columns } for holding names.
    [form] Left out { $columns }, which the form added to the answers.
    [free-text] Left out { $columns } for holding comments or other free text.
    [all-differ] Left out { $columns }, where every row has its own value.
    [most-differ] Left out { $columns } for having so many values that few rows share one.
    [margin] Left out { $columns } for being nearly empty, like notes or a summary beside the table.
    [flagged] Left out { $columns }, as the file says to.
   *[one-value] Left out { $columns } for being the same in every row.
}
left-out = { $reason ->
    [counts-rows] Left out, because it only numbers the rows.
    [id] Left out, because it looks like an id.
    [name] Left out, because it holds names.
    [form] Left out, because the form added it to the answers.
    [free-text] Left out, because it holds comments or other free text.
    [all-differ] Left out, because every row has its own value.
    [most-differ] Left out, because it has so many values that few rows share one.
    [margin] Left out, because it is nearly empty, like notes or a summary beside the table.
    [flagged] Left out, because the file says to.
    [one-value] Left out, because it is the same in every row.
    [count] Left out, because it says how many rows each row stands for.
   *[chosen] Left out, because you chose to.
}
