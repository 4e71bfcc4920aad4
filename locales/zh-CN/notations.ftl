cell-on-line = 文件第 { $line } 行的单元格
note-stray-stamps = { $column }中有 { $count } 个单元格无法读作{ $kind ->
    [time] 时刻
    [duration] 时长
   *[date] 日期
}，已设为空值：{ $cells }。
note-date-order = { $is_month_first ->
    [yes] { $column }中像{ $cell }这样的日期按月在前读取。它也可能是日在前。
   *[no] { $column }中像{ $cell }这样的日期按日在前读取。它也可能是月在前。
}
note-rare-answers = { $column }中只就最常见的 { $count } 个选项提问，不包括{ $values }。
note-not-in-order = { $column }中不在顺序里的取值已设为空值：{ $values }。
date-part-no-dates = { $column }中没有完整的日期，无法取出星期、月份或年份。
order-no-values = 为{ $column }指定的顺序中没有它的任何取值。
order-repeats = 为{ $column }指定的顺序中，{ $value }出现了两次。
before-day = 早于 { $day }
from-day = 不早于 { $day }
up-to-moment = 不晚于 { $moment }
after-moment = 晚于 { $moment }
before-time = 早于 { $time }
from-time = 不早于 { $time }
is-when = { $side }
rule-between-times = { $column } 不早于 { $first }，但早于 { $end }
rule-between-days = { $column } 不早于 { $first }，但早于 { $end }
rule-between-moments = { $column } 晚于 { $after }，但不晚于 { $last }
title-includes = { $column } 包含 { $answer }？
answer-includes = { $holds ->
    [yes] 含 { $answer }
   *[no] 不含 { $answer }
}
includes = 包含 { $answers }
lacks = 不包含 { $answers }
includes-but-not = 包含 { $with } 但不包含 { $without }
no-answers = 一项也没选
typed-unread = “{ $text }”{ $kind ->
    [date] 不是日期
    [time] 不是时刻
    [duration] 不是时长
   *[category] 不在顺序里
}，所以 { $column } 按空值处理。
python-date = 日期自 1970 年起的天数，或日期的某一部分；单元格中没有日期则为 None。
python-time = 以秒计的时刻，或 None。早于 `day_start` 的时刻算作第二天的。
python-duration = 以秒计的时长，或 None。`pair` 是 7:30 中的 7 每一单位的秒数。
python-answers = 单元格中列出的各个选项，字母均为小写。
