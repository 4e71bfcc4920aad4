help-columns = 列（COLUMN 是列名，或从 1 数起的序号）
help-target = 要预测的列。
help-task = 目标是类别还是数值。
help-ignore = 排除一列。可重复。
help-keep = 使用本来会被排除的列。可重复。
help-only = 不就其他列提问。可重复。
help-kind = 把一列读作 { $kinds }。可重复。
help-order = 把分类值从小到大排序，以便像数值一样切分。可重复。
help-date-order = 按 { $orders } 读取 3/4/2025 这样的日期。可重复。
help-date-part = 用日期的 { $parts } 代替日期。可重复。
help-blank = 把某个值设为空值：height=-999。可重复。
help-keep-na = 这一列中的 NA 是取值，不是空值。可重复。
help-groups = 把数值分组：Sales=8:Low,High。可重复。
help-count-column = 它表示每一行代表多少行。
help-drop-repeats = 各列都相同的行只保留第一行。
help-reading = 读取（未指定的项自动判断）
help-sheet = 工作簿中的工作表，用名称或从 1 数起的序号。
help-encoding = 如 utf-8、windows-1252、gbk 或 shift_jis。
help-separator = 单元格之间的分隔符。
help-header = 第一行是列名。
help-no-header = 第一行是数据。
help-header-lines = 表头在文件中的行号，或起止行号，从 1 数起。
help-keep-line = 文件的这一行是数据，不要跳过。可重复。
help-decimal = 小数点的符号。
help-inspect = 显示 FILE 是怎样读取的。FILE 写成 - 表示标准输入。
help-inspect-json = 输出 JSON。
call-used-and-ignored = “{ $name }”不能既使用又排除。
call-not-a-workbook = --sheet 用于工作簿，而这个文件不是工作簿。
call-not-a-line = --{ $name } 需要从 1 数起的行号，而不是“{ $text }”。
call-not-a-pair = --{ $name } 需要 COLUMN=…，而不是“{ $text }”。
call-bad-cuts = --groups 的切分点应是数值，如 10,20，而不是“{ $text }”。
call-group-names = 切分点为 { $cuts } 时，--groups 需要 { $needed } 个名称，而不是 { $count } 个。
call-no-such-name = { $what ->
    [sheet] 没有名为“{ $wanted }”的工作表。现有的工作表：{ $names }。
   *[column] 没有名为“{ $wanted }”的列。现有的列：{ $names }。
}
inspect-summary = { $rows } 行，{ $columns } 列；{ $format }
inspect-sheet = 工作表“{ $name }”（共 { $count } 张）
inspect-separator = { $separator ->
    [semicolon] 分号分隔
    [tab] 制表符分隔
    [pipe] 竖线分隔
    [whitespace] 空白分隔
   *[comma] 逗号分隔
}
inspect-header = 有表头
inspect-no-header = 无表头
inspect-decimal = { $decimal ->
    [comma] 小数点为逗号
   *[point] 小数点为圆点
}
inspect-head-column = 列
inspect-head-kind = 类型
inspect-head-blanks = 空值
inspect-head-role = 用途
inspect-kind = { $kind ->
    [number] 数值
    [date] 日期
    [time] 时刻
    [duration] 时长
    [answers] 多选
   *[category] 分类值
}
inspect-used = 使用
inspect-target = { $task ->
    [regress] 目标，用于回归
   *[classify] 目标，用于分类
}
inspect-guessed-target = { $task ->
    [regress] 目标（猜测），用于回归
   *[classify] 目标（猜测），用于分类
}
