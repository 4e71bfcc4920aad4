data-heading = 表格的原样
data-choose-columns = 选择列 <muted>{ $used }/{ $count }</muted>
data-go-to-row = 跳到行
data-rows = 所有行
data-sheet = 工作表
data-encoding = 编码
data-encoding-utf-8 = UTF-8
data-encoding-utf-16le = UTF-16
data-encoding-utf-16be = UTF-16 大端序
data-encoding-windows-1252 = 西欧 (1252)
data-encoding-macintosh = 西欧 (Mac)
data-encoding-windows-1250 = 中欧 (1250)
data-encoding-iso-8859-2 = 中欧 (ISO)
data-encoding-windows-1251 = 西里尔文 (1251)
data-encoding-koi8-u = 西里尔文 (KOI8)
data-encoding-windows-1253 = 希腊文 (1253)
data-encoding-windows-1254 = 土耳其文 (1254)
data-encoding-windows-1255 = 希伯来文 (1255)
data-encoding-windows-1256 = 阿拉伯文 (1256)
data-encoding-windows-1257 = 波罗的海 (1257)
data-encoding-windows-1258 = 越南文 (1258)
data-encoding-windows-874 = 泰文 (874)
data-encoding-gbk = 简体中文 (GBK)
data-encoding-big5 = 繁体中文 (Big5)
data-encoding-shift_jis = 日文 (Shift-JIS)
data-encoding-euc-jp = 日文 (EUC)
data-encoding-euc-kr = 韩文 (EUC)
data-separator = 分隔符
data-separator-comma = 逗号
data-separator-semicolon = 分号
data-separator-tab = 制表符
data-separator-pipe = 竖线 |
data-separator-whitespace = 空格
data-header = 表头
data-header-first-row = 第一行
data-header-lines = { $isOne ->
    [yes] 文件第 { $first } 行
   *[no] 文件第 { $first } 至 { $last } 行
}
data-header-none = 无
data-decimal = 小数点
data-decimal-point = 圆点 (1.5)
data-decimal-comma = 逗号 (1,5)
data-our-guess = 自动判断
data-target = 目标
data-use-column = 使用 { $name }
data-may-ask = 树可以就它提问
data-categories = { $sort ->
    [ordered] { $count } 个有序值
    [answers] { $count } 个选项
   *[category] { $count } 个分类值
}
data-holds-kind = { $kind ->
    [number] 数值
    [date] 日期
    [time] 时刻
    [duration] 时长
    [answers] 多选
    [empty] 空
   *[category] 分类值
}
data-blanks = { $count ->
    [0] 没有空值
   *[other] { $count } 个空值
}
data-gives-away = 泄露答案
data-range = <end>{ $min }</end> <unseen>至</unseen> <end>{ $max }</end>
data-chosen-column = 选中的列
data-column = 列
data-is-target = { $guessed ->
    [yes] 这是目标：树要预测的就是它。它是猜出来的，请核对。
   *[no] 这是目标：树要预测的就是它。
}
data-is-used = { $givesAway ->
    [yes] 它泄露了答案。
   *[no] 树可以就它提问。
}
data-rename-column = 重命名
data-delete-column = 删除此列
data-values = 重命名、合并或筛选取值…
data-leave-out = 排除
data-bring-back = 恢复使用
data-make-target = 设为目标
data-holds = 内容
data-date-part = 取用
data-date-part-whole = 完整日期
data-date-part-weekday = 星期
data-date-part-month = 月份
data-date-part-year = 年份
data-date-order = 写法
data-date-day-first = 日在前
data-date-month-first = 月在前
data-predict = 预测
data-predict-number = 数值
data-predict-classes = 类别
data-change-groups = 修改分组…
data-cut-into-groups = 分组…
data-back-to-numbers = 恢复为数值
data-keep-na = “NA”是一个取值，不是空值
data-is-count = 表示每一行代表多少行
data-order = 排定顺序…
data-order-change = 修改顺序…
data-order-none = 不排序
data-order-suggested = 按此顺序排列：{ $steps }
data-order-title = “{ $name }”的顺序
data-order-help = 把最小的拖到最上面。这样树就会像切分数值一样切分它们。
data-order-down = 下移 { $value }
data-order-reverse = 倒过来
data-order-apply = 使用此顺序
data-choose-title = 树可以提问的列
data-find-column = 查找列
data-tick-all = 全选
data-tick-none = 全不选
data-none-found = 没有列名包含这些字。
data-more-found = 还有 { $count } 个：输入文字来查找。
data-use-columns = 使用 { $count } 列
data-groups-title = 把“{ $name }”分组
data-group-up-to = 小于或等于
data-group-above = 更大的
data-group-end = 第 { $place } 组的上限
data-group-end-unread = 第 { $place } 组的上限必须是数值，如 1.5 或 1,5。
data-group-name = 第 { $place } 组的名称
data-group-name-hint = 名称，可不填
data-group-remove = 删除第 { $place } 组
data-group-add = 添加一组
data-groups-even = 等距分组
data-groups-make = 完成分组
group-up-to = 不超过 { $high }
group-between = 大于 { $low } 且不超过 { $high }
group-over = 大于 { $low }
data-notes = 提示
data-no-notes = 没有跳过、合并或置空任何内容。
data-changes-result = 会影响结果：
data-show-cells = 显示位置
data-remedy-keep-na = 把“NA”保留为取值
data-remedy-blank = 把 { $value } 设为空值
data-show-column = 显示此列
data-more-notes = { $count ->
    [0] 查看数据
   *[other] 还有 { $count } 条提示
}
data-leave-giveaways = 排除这 { $count } 列
data-count-offer = “{ $name }”表示的是每一行代表多少行吗？
data-count-accept = 是，按它计数
data-count-decline = 不是
data-sheet-offer = 这个工作簿有 { $count } 张工作表。用来生成树的是：
data-target-offer = 要预测什么？
data-target-range = { $min } 至 { $max }
data-target-many = { $count } 个取值：{ $values }……
data-codes-offer = { $others ->
    [0] ID3 将把“{ $first }”当作数量来切分。其中那几个整数其实是分类值的代号吗？
   *[other] ID3 将把“{ $first }”和另外 { $others } 列当作数量来切分。其中那几个整数其实是分类值的代号吗？
}
data-codes-accept = 是，改为分类值
data-codes-decline = 不是，它们是数量
data-cell = 第 { $row } 行，{ $column }
data-cell-hint = 选一个单元格，可以修改它，或删除它所在的行。
data-mark = { $mark ->
    [no-value] “{ $text }”表示没有值，所以读作空值。
    [stray] “{ $text }”与这一列的其他内容不同，所以读作空值。
    [merged] “{ $text }”被当作“{ $value }”的另一种写法。
    [number] “{ $text }”读作数值 { $value }。
    [grouped] “{ $text }”算作“{ $value }”。
   *[replaced] { $isBlank ->
        [yes] 你把“{ $text }”设成了空值。
       *[no] 你把“{ $text }”改成了“{ $value }”。
    }
}
data-cell-was = { $isBlank ->
    [yes] 文件中这里是空的。
   *[no] 文件中是“{ $text }”。
}
data-put-back = 改回去
data-delete-row = 删除第 { $row } 行
data-make-header = 设为表头
data-bring-back-line = 用作数据行
data-skipped = 已跳过文件第 { $line } 行：{ $reason ->
    [title] 在表头之上
    [units] 单位或说明
    [wrong-length] 单元格太多或太少
    [total] 合计或平均值
    [repeated-header] 重复的表头
    [empty] 空行
   *[remark] 备注
}
data-table-menu = 编辑表格
data-add-rows = 添加行
data-add-column = 添加列
data-added-column = 新列
data-kinds = 批量设置列的类型…
data-kinds-about = 适用于以数字作代号的分类值
data-kinds-title = 要设为同一类型的列
data-kinds-numbers = 设为数值
data-kinds-categories = 设为分类值
data-show-tree = 在旁边显示树
data-hide-tree = 隐藏树
data-download = 下载为 CSV
data-download-about = 包含你的修改
data-csv-name = { $table }-已修改.csv
data-new-row = 新的一行
data-add-row = 添加此行
data-done = 完成
data-new-table = 输入表格
data-new-table-about = 从黑板上抄，或从电子表格粘贴
data-new-table-name = 我的表格
data-new-table-help = 给各列起名，再输入第一行。之后每添加一行，树都会跟着变化。也可以把整张表格粘贴到任意输入框中。
data-new-names = 列名
data-new-first-row = 第一行
data-new-column = 第 { $place } 列
data-new-target = 要预测的内容
data-new-start = 创建表格
data-values-title = “{ $name }”的取值
data-values-help = 直接改写取值即可重命名。勾选取值后，可以使用下面的按钮。
data-values-others = 还有 { $count } 个较少见的取值没有列出。
data-tick-value = 勾选 { $value }
data-rename-value = { $value } 的名称
data-merge = 合并
data-make-blank = 设为空值
data-keep-only = 只保留这些行
data-keep-range = 只保留某个范围内的行
data-range-least = 从
data-range-most = 到
data-part-spellings = 区分大小写不同的写法
data-changes = 你的修改
data-take-back = 撤回
data-take-back-change = 撤回：{ $change }
data-change-cells = 改写了 { $count } 个单元格。
data-change-rows = 删除了 { $count } 行。
data-change-columns = 删除了 { $count } 列。
data-change-value = { $isBlank ->
    [yes] “{ $column }”中的“{ $from }”改为空值。
   *[no] “{ $column }”中的“{ $from }”改为“{ $to }”。
}
data-change-case = “{ $column }”区分大小写。
data-change-only = 只保留“{ $column }”为 { $values } 的行。
data-change-range = { $open ->
    [top] 只保留“{ $column }”不小于 { $least } 的行。
    [bottom] 只保留“{ $column }”不大于 { $most } 的行。
   *[none] 只保留“{ $column }”在 { $least } 到 { $most } 之间的行。
}
