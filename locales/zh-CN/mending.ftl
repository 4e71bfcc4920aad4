doing-mending = 正在修改表格
mend-no-rows = 这样表格就一行也不剩了。
mend-bad-end = { $end } 不是 { $column } 可能的取值，不能作为范围的端点。
