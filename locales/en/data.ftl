### The Data view.

data-heading = The table as it was read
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
data-header-none = none
data-decimal = Decimal mark
data-decimal-point = point (1.5)
data-decimal-comma = comma (1,5)
data-our-guess = our guess

## The head of a column

data-target = target
data-use-column = Use { $name }
data-may-ask = The tree may ask about it
data-categories = { $count ->
    [one] { $count } category
   *[other] { $count } categories
}
data-holds-kind = { $kind ->
    [number] numbers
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
data-leave-out = Leave out
data-bring-back = Bring back
data-make-target = Make it the target
data-holds = Holds
data-holds-numbers = Numbers
data-holds-categories = Categories
data-predict = Predict
data-predict-number = A number
data-predict-classes = Classes
data-change-groups = Change the groups…
data-cut-into-groups = Cut into groups…
data-back-to-numbers = Back to numbers
data-keep-na = “NA” is a value, not a blank
data-is-count = Says how many rows each row stands for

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

## Notes and offers

data-notes = Notes
data-no-notes = Nothing was skipped, merged or blanked.
data-changes-result = Changes the result:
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
