read-empty = 文件是空的。
read-empty-sheet = 工作表{ $sheet }是空的。
read-in-sheet = 无法读取工作表{ $sheet }。{ $cause }
read-no-rows = 表格只有表头，下面没有数据行。
read-one-column = 表格只有一列。树需要一列用来预测，另一列用来提问；它们要各占一个单元格，或用逗号、分号、制表符、竖线或空格隔开。
read-not-a-table = { $what ->
    [picture] 这个文件是图片，不是表格。
    [pdf] 这个文件是 PDF，不是表格。
    [archive] 这个文件是压缩包，不是表格。
    [zip] 这个文件是 zip 压缩包，不是表格。
    [database] 这个文件是数据库，不是表格。
    [parquet] 这个文件是 Parquet 数据，这里无法读取。
    [document] 这个文件是文档，不是表格。
    [web-page] 这个文件是网页，不是表格。
    [xml] 这个文件是 XML，不是表格。
    [json] 这个文件是 JSON，不是表格。
    [own-format] 这个文件是某个程序的专用格式（.xlsb 或 Numbers），这里无法读取。
   *[binary] 这个文件是二进制数据（或缺少字节顺序标记的 UTF-16 文本），不是表格。
}请把表格存为 CSV 或工作簿（.xlsx）。
read-locked = 工作簿设有密码。请另存一份没有密码的。
read-damaged = 工作簿已损坏，无法读取（{ $cause }）。
snapshot-damaged = 这份作品附带的表格已损坏。请向对方再要一份。
read-unsaved-formulas = 从文件第 { $line } 行起，公式没有保存计算结果。请用电子表格软件打开工作簿并保存，让它算出结果。
read-unclosed-quote = 文件第 { $line } 行的引号（"）没有闭合。请补上或删掉它。
read-ragged = 文件第 { $line } 行有 { $found } 个单元格，而表格每行应有 { $expected } 个；{ $all } 行中有 { $rows } 行长度不对。请检查是否少了或多了分隔符。
read-header-length = 文件第 { $line } 行的表头有 { $found } 个名称，但各行有 { $expected } 个单元格。请检查是否少了或多了分隔符，比如用作小数点却没加引号的逗号。
read-arff = 无法理解 ARFF 文件的第 { $line } 行。{ $expected ->
    [data] 文件结束了，却没有 @data 及其后的数据行。
    [type] 属性要有名称，后面跟 numeric、string、date，或用花括号括起来的取值列表。
    [no-weight] 数据行后面不能带权重。请把权重放在一列中，再把这一列用作计数。
    [quote] 有一个引号没有闭合。
    [pairs] 稀疏行要在花括号中成对写出属性序号和取值。
   *[attribute] @data 之前只能有 @attribute 行。
}
read-blank-count = { $column }不能表示每一行代表多少行：它在第 { $row } 行是空值，而不是非负整数。
read-bad-count = { $column }不能表示每一行代表多少行：它在第 { $row } 行是{ $cell }，而不是非负整数。
read-too-large = 文件超过了 250 MB 的上限。
read-too-large-unpacked = 文件解压后超过了 250 MB 的上限。
read-too-many-rows = 表格的行数超过了上限 2,000,000。
read-too-many-columns = 表格的列数超过了上限 5000。
read-too-many-cells = 表格的单元格数超过了上限 50,000,000。
read-too-sparse = 工作簿中各工作表覆盖的单元格数，超过了这种大小的 .xls 文件的上限。请删除远离表格的零散单元格，或存为 .xlsx。
read-no-such-column = 没有第 { $column } 列：表格只有 { $width } 列。
read-no-such-encoding = { $label }不是一种编码。请试试 utf-8、windows-1252、gbk 或 shift_jis。
read-no-such-header = 文件第 { $first } 至 { $last } 行没有可作表头的内容。
read-no-such-sheet = 没有这张工作表：工作簿只有 { $count } 张。
read-no-sheets = 这个文件不是工作簿，没有工作表可选。
read-counts-all-zero = { $column }中的计数全是 0，这样一行也不剩。
read-over = 文件已经读取过了。
groups-not-rising = 各组之间的切分点必须是从小到大的数值。
groups-too-many-names = 只有 { $groups } 组，却有 { $names } 个名称。
groups-same-name = 有两组都叫{ $name }。
groups-no-numbers = { $column }中没有可以分组的数值。
roles-cannot-regress = { $column }中是分类值而不是数值，不能做回归。
text-on-line = 文件第 { $line } 行的{ $text }
line-number = 文件第 { $line } 行
line-range = 文件第 { $first } 至 { $last } 行
line-with-cells = 文件第 { $line } 行有 { $count } 个单元格
column-renamed = 第 { $column } 列改名为{ $name }
merged-as = { $cell }并入{ $label }
near-miss = { $cell }很像{ $common }
note-and-others = { $note }{ $columns }也是如此。
note-encoding = 文件不是 Unicode 文本，编码是猜出来的：{ $encoding }。如果出现乱码，请另选一种编码。
note-bad-bytes = 有些字节不是 { $encoding } 文本，显示为 �，最早在文件第 { $line } 行。请试试别的编码。
note-other-sheets = 已读取表格最大的工作表{ $sheet }。你也可以另选一张：{ $others }。
note-unsaved-formulas = 有些公式没有保存计算结果，已读作空值，最早在文件第 { $line } 行。请用电子表格软件打开工作簿并保存。
note-merged-cells = 合并单元格的内容算在它覆盖的每个单元格上，最早在文件第 { $line } 行。
note-quoted-lines = 从文件第 1 行起，每一整行都带着引号。引号已去掉。
note-doubled-tabs = 连续的几个制表符已按一个读取。
note-short-header = 文件第 { $line } 行的表头少一个名称，所以第一列没有名称。
note-joined-header = 文件第 { $first } 至 { $last } 行已合并为一个表头。
note-header-has-values = 文件第 { $line } 行被当作表头，不过其中有些词也是取值。
note-renamed = 表头中有重名，所以{ $columns }。
note-titles = 跳过了表格上方的 { $count } 行：{ $lines }。
note-unit-rows = 跳过了表头下方的 { $count } 行单位或备注：{ $lines }。
note-wrong-length = 跳过了 { $count } 个长度不对的行：{ $lines }，而表格每行应有 { $width } 个。
note-totals = 跳过了 { $count } 行合计或平均值：{ $lines }。
note-remarks = 跳过了 { $count } 行备注：{ $lines }。
note-repeated-headers = 跳过了 { $count } 个重复的表头：{ $lines }。
note-empty-rows = 跳过了 { $count } 个空行：{ $lines }。
note-joined-by-quotes = 引号把{ $lines }连成了一行。如果它们本是不同的行，请删掉引号。
note-counts = 文件有 { $rows } 行，每一行代表多少行由{ $column }给出，共 { $total } 行。
note-dropped-repeats = 去掉了 { $count } 个重复的行。
note-strays = { $column }中有 { $count } 个单元格无法读作数值，已设为空值：{ $cells }。
note-errors = { $column }中电子表格的错误值已读作空值：{ $cells }。
note-open-ranges = { $column }中只有一端的范围按其中的数计算：{ $cells }。
note-scaled = { $column }中的 k 读作千，M 读作百万：{ $cells }。
note-labelled = { $column }中后面带文字的数按这个数计算：{ $cells }。
note-unit = { $column }中数值的单位是{ $unit }。
note-mixed-signs = { $column }中有些数带{ $one }，有些带{ $other }。读取时没有换算。
note-some-percent = { $column }中只有部分数带 %。全部照原样读取：50% 读作 50，0.5 读作 0.5。
note-other-mark = { $mark ->
    [comma] { $column }中多数数值用逗号作小数点，但{ $cell }按圆点作小数点读取。
   *[point] { $column }中多数数值用圆点作小数点，但{ $cell }按逗号作小数点读取。
}
note-ambiguous-mark = { $reading ->
    [thousands-point] 在{ $column }中，{ $cell }里的圆点读作千位分隔符，而不是小数点。
    [thousands-comma] 在{ $column }中，{ $cell }里的逗号读作千位分隔符，而不是小数点。
   *[decimal-comma] 在{ $column }中，{ $cell }里的逗号读作小数点，而不是千位分隔符。
}{ $basis ->
    [first-table] 第一张表格中就是这样。
    [file] 文件的其他地方就是这样。
    [semicolons] 用分号分隔的文件大多是这样。
   *[nothing] 从文件中看不出是哪一种。
}
note-sentinel = 在{ $column }中，{ $value } 与其他所有数都相差很远。如果它表示没有值，请把它设为空值。
note-codes = { $column }中的数像代号一样以零开头，所以全部读作分类值。
note-not-numbers = { $column }中多数单元格是数值，但超过十分之一不是（{ $cells }），所以全部读作分类值。
note-not-decimals = { $column }中像 1,2 这样的单元格所用的不是这个文件的小数点，所以全部读作分类值。
note-merged-spellings = { $column }中的其他写法已并入最常见的写法：{ $cells }。
note-case-kept = { $column }中的取值区分大小写。
note-near-misses = { $column }中有少见的取值单独保留了下来，但可能是笔误：{ $cells }。
note-kept-na = { $column }中的{ $cell }已读作空值。如果它是一个取值，请在这一列保留 NA。
note-new-values = { $column }中有些取值是树没见过的：{ $values }。
note-classes-as-written = { $column }的类别按单元格的原样确定，而不只看其中的数。
note-ticked = { $column }要么打勾，要么留空，所以空单元格自成一个类别：{ $class }。
note-giveaways = { $columns }泄露了答案：这 { $count } 列只是{ $target }的副本或另一种写法。
note-left-out = 已排除{ $columns }：{ $reason ->
    [counts-rows] 只是行的序号。
    [id] 看起来像编号。
    [name] 内容是名字。
    [form] 是问卷工具自动添加的。
    [free-text] 内容是评论或其他自由填写的文字。
    [all-differ] 每一行的取值都不同。
    [most-differ] 取值太多，很少有行相同。
    [margin] 几乎是空的，像是表格旁边的备注或汇总。
    [flagged] 文件中是这样指定的。
   *[one-value] 每一行都相同。
}
left-out = 已排除，因为{ $reason ->
    [counts-rows] 它只是行的序号。
    [id] 它看起来像编号。
    [name] 它的内容是名字。
    [form] 它是问卷工具自动添加的。
    [free-text] 它的内容是评论或其他自由填写的文字。
    [all-differ] 每一行的取值都不同。
    [most-differ] 它的取值太多，很少有行相同。
    [margin] 它几乎是空的，像是表格旁边的备注或汇总。
    [flagged] 文件中是这样指定的。
    [one-value] 它在每一行都相同。
    [count] 它表示每一行代表多少行。
   *[chosen] 这是你的选择。
}
