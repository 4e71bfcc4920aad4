under = < { $threshold }
at-least = ≥ { $threshold }
rule-between-strict = { $at_least } ≤ { $column } < { $under }
surrogates-heading = 替代问题
surrogates-blanks = { $rows ->
    [0] 这里没有空值
   *[other] 这里有 { $rows } 个空值
}
surrogates-lead = 缺少 { $column } 的行，回答下面第一个它能回答的问题。成立就走“{ $first }”分支，否则走“{ $second }”。如果全都走较大的分支，一致的有 { $majority }，下面每个问题都比这更好。
surrogates-none = 没有别的列能代替 { $column }：如果所有行都走较大的分支，一致的有 { $majority }，没有哪一列比这更好。
surrogates-column-question = 替代问题
surrogates-column-agreement = 一致
surrogates-column-rows = 分配行数
surrogates-rest = 有 { $rows } 行没有可用的替代问题，归入较大的分支“{ $answer }”。
surrogates-rest-stay = 两个分支一样大，所以没有可用替代问题的 { $rows } 行留在这个结点。
remark-answered = 增益只用 { $rows } 行中有答案的 { $answered } 行计算，再按它们所占的比例折算。
remark-lined-up = 算法把分类值按{ $mean ->
    [yes] 平均值
   *[no] 第一个类别的比例
}排成一队，只尝试这一队中的切分点。
measure-gain-of-all = 折算到所有行的增益
turn-unanswered = { $is_blank ->
    [yes] { $column } 为空。
   *[no] { $column } 为 { $value }，这里的训练行都不是这样。
}
turn-by-surrogate = 用来替代的 { $column } 为 { $value }，所以走“{ $answer }”分支。
turn-no-surrogate = 没有可用的替代问题，所以走行数较多的“{ $answer }”分支。
turn-no-surrogate-stays = 没有可用的替代问题，两个分支又一样大，所以就此停下，采用这个结点的预测。
predict-about-surrogates = 把一个值留空，看替代问题怎样顶替它。
note-silent-rows = 有 { $rows } 行在所用的每一列中都是空值，生成树时没有用到。
rules-omit-surrogates = 有空值或新分类值的行按替代问题走。这些规则没有写出替代问题。
export-has-surrogates = 这种代码无法使用树的替代问题，遇到有空值的行会出错。请导出模型，或让空值走同一边。
mix-high-observed = 取自表格的阈值是较小一边的值，不能归入较大的一边。请修改 thresholds（阈值）或 on-threshold（恰好等于阈值时）。
mix-surrogates-criterion = 替代问题直接按增益比较各列，而 { $criterion } 不是这样。请修改 criterion（准则）或 blanks（空值）。
mix-surrogates-branches = 替代问题只能代替二路问题，不能代替每个值一个分支的问题。请修改 categories（分类值）或 blanks（空值）。
mix-surrogates-confidence = 按置信度剪枝会把分支上移，原来的替代问题就不再适用。请修改 confidence（置信度）或 blanks（空值）。
reason-cp = 改进太小
because-cp = cp 为 { $cp } 时，那里没有分支的改进够大
prune-by-cp = 按 cp
cp-table = cp 表
cp-column-cp = cp
cp-column-splits = 划分次数
cp-column-training = 训练误差
cp-column-held-out = 留出误差
cp-column-score = { $sense ->
    [right] 正确
    [wrong] 错误
   *[error] RMSE
}
cp-grown-anew = 用这个 cp 重新生成，树有 { $splits } 次划分。在 R 中也是这样，较大的 cp 还会让生长更早停止。
cp-prune-to = 剪枝到 { $splits } 次划分
cp-simplest = 与最佳结果相差不超过一个标准误的最简单的树
cp-some-lines = 这是 { $total } 行中的 { $shown } 行。
cp-about = 每一行是一棵树：点击即可剪枝成这棵树。误差是相对于根结点误差的比例，相当于 R 的“rel error”和“xerror”。R 自己随机分折，所以它的 xerror 会不同。
cp-lower = 显示更大的树
