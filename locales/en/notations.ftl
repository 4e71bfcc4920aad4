### Dates, times, ordered categories and several answers.

## Notes on reading them

cell-on-line = the cell on line { $line }
note-stray-stamps = In { $column }, { $count ->
    [one] { $count } cell
   *[other] { $count } cells
} could not be read as { $kind ->
    [time] a time of day
    [duration] a duration
   *[date] a date
} and became blank: { $cells }.
note-date-order = { $is_month_first ->
    [yes] In { $column }, a date such as { $cell } was read with the month first. It could also have the day first.
   *[no] In { $column }, a date such as { $cell } was read with the day first. It could also have the month first.
}
note-rare-answers = In { $column }, only the { $count } commonest answers are asked about, and not { $values }.
note-not-in-order = In { $column }, values with no place in the order became blank: { $values }.
date-part-no-dates = { $column } holds no whole dates to take a weekday, a month or a year from.
order-no-values = The order given for { $column } names none of its values.
order-repeats = The order given for { $column } names { $value } twice.

## Branches and conditions

before-day = before { $day }
from-day = { $day } or later
up-to-moment = { $moment } or earlier
after-moment = after { $moment }
before-time = before { $time }
from-time = { $time } or later
# One of the six above, after a column's name.
is-when = is { $side }
rule-between-times = { $column } is { $first } or later, but before { $end }
rule-between-days = { $column } is { $first } or later, but before { $end }
rule-between-moments = { $column } is after { $after }, up to { $last }
title-includes = { $column } includes { $answer }?
answer-includes = { $holds ->
    [yes] with { $answer }
   *[no] without { $answer }
}
# These three follow a column's name.
includes = includes { $answers }
lacks = does not include { $answers }
includes-but-not = includes { $with } but not { $without }
# A cell that has none of its column's answers.
no-answers = none of the answers

## A value typed to predict for

typed-unread = { $kind ->
    [date] “{ $text }” is not a date, so { $column } is taken as blank.
    [time] “{ $text }” is not a time of day, so { $column } is taken as blank.
    [duration] “{ $text }” is not a duration, so { $column } is taken as blank.
   *[category] “{ $text }” has no place in the order, so { $column } is taken as blank.
}

## Comments in generated code. Each line here is a line of the comment.

python-date = A date as its number of days since 1970, or as one of its parts, or None if the cell has none.
python-time = A time of day in seconds, or None. One before `day_start` counts as the next day’s.
python-duration = A duration in seconds, or None. `pair` is what the 7 of 7:30 is worth.
python-answers = The answers that a cell lists, in small letters.
