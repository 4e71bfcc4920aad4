blank = 空值
category = { SAME($text, blank) ->
    [yes] “{ $text }”
   *[no] { $text }
}
title-is-blank = { $column } 为空？
title-is = { $column } 为 { $value }？
answer-yes = 是
answer-no = 否
answer-or-blank = { $answer } 或空值
answer-other-values = 其他 { $count } 个值
statement = { $column } { $condition }
at-most = ≤ { $threshold }
over = > { $threshold }
is = 为 { $value }
is-not = 不为 { $value }
condition-0-or-1 = （0 或 1）
condition-branches = （{ $count } 个分支）
condition-divides-nothing = （分不开）
condition-is-divides-nothing = 为 { $value }（分不开）
record = { $errors ->
    [yes] { $count }/{ $rows } 错误
   *[no] { $count }/{ $rows } 正确
}
record-no-rows = 0 行
plus-or-minus = ± { $amount }
measured = { $measure } { $value }
mistakes = { $count } 个错误
reason-one-value = 数值相同
reason-one-class = 同一类别
reason-max-depth = 深度上限
reason-min-split = 行数太少
reason-no-candidate = 没有问题可问
reason-divides-nothing = 胜出问题分不开
reason-min-gain = 增益太小
reason-max-leaves = 叶结点上限
reason-pruned = 已剪枝
reason-by-hand = 你的选择
reason-no-rows = 沿用父结点
because-one-row = 它只有一行
because-pure = 它的每一行都是 { $prediction }
because-max-depth = 它已达到深度上限 { $depth }
because-min-split = 它不足划分所需的 { $rows } 行
because-min-leaf = 没有哪个问题能让每个子结点都至少有 { $rows } 行
because-no-candidate = 没有哪个问题能把它的行区分开
because-divides-nothing = 在那里胜出的问题把所有行都分到了同一边
because-min-gain = 它的最佳问题的增益不超过 { $gain }
because-max-leaves = 树最多只能有 { $leaves } 个叶结点，容不下它的划分
because-pruned = 它下面的分支被剪掉了
because-by-hand = 这是你的选择
opening = 根结点有 { $rows } 行。还没提问时，最好的猜测是{ $mean ->
    [yes] 它们的平均值 <b>{ $guess }</b>
   *[no] { " " }<b>{ $guess }</b>
}：{ $record }。
opening-weights = 猜测和不纯度都按各行的权重计算。
opening-stays-leaf = 根结点仍是叶结点，因为{ $why }。
step-by-hand = 你为这 { $rows } 行选择了 <b>{ $question }</b>：{ $change }。
step-best = { $columns ->
    [1] <b>{ $question }</b> 把这 { $rows } 行分得最好：{ $change }。
   *[other] 在 { $columns } 列中，<b>{ $question }</b> 把这 { $rows } 行分得最好：{ $change }。
}
step-lowest-sum = { $columns ->
    [1] <b>{ $question }</b> 使这 { $rows } 行的 Gini 之和最小，为 { $sum }。
   *[other] 在 { $columns } 列中，<b>{ $question }</b> 使这 { $rows } 行的 Gini 之和最小，为 { $sum }。
}
step-best-ratio = { $columns ->
    [1] <b>{ $question }</b> 在这 { $rows } 行上以增益率 { $ratio } 胜出：{ $change }。
   *[other] 在 { $columns } 列中，<b>{ $question }</b> 在这 { $rows } 行上以增益率 { $ratio } 胜出：{ $change }。
}
step-no-gain = <b>{ $question }</b> 对这 { $rows } 行没有增益（{ $change }），但别的问题也不比它好，而下一个问题也许有用。
change-mistakes-stay = 错误数仍为 { $before }
change-mistakes-fall = 错误数从 { $before } 降到 { $after }
change-stays = { $impurity } 仍为 { $before }
change-falls = { $impurity } 从 { $before } 降到 { $after }
branch-ends = 分支 { $answer } 止于叶结点，因为{ $why }。
branches-all = { $count ->
    [2] 两个分支
   *[other] 这 { $count } 个分支
}
branches-some = { $answers } 这些分支
branches-end-variously = { $branches }都止于叶结点，原因写在各结点上。
branches-end-pure = { $branches }都止于叶结点：各自的行都是{ $reason }。
branches-end-alike = { $branches }都止于叶结点：每个都是因为{ $why }。
rule = 如果 { $conditions }，那么 { $target } 为 { $prediction }（{ $record }）。
rule-always = { $target } 总是 { $prediction }（{ $record }）。
rule-spread = { $record }，{ $rows } 行
rule-to-node = 如果 { $conditions }，那么对 { $target } 最好的猜测是 { $prediction }（{ $record }）。
rule-to-root = 提问之前，对 { $target } 最好的猜测是 { $prediction }（{ $record }）。
rule-between = { $over } < { $column } ≤ { $at_most }
rule-or-is-blank = { $range } 或为空
rule-not = 非 { $value }
turn = { $column } 为 { $value }，所以走“{ $answer }”分支。
turn-reply = { $question }值为 { $value }，所以是“{ $answer }”。
turn-unseen-is-no = { $column } 为 { $value }，这里的训练行都没有这个值。答案仍是“否”。
turn-larger = { $column } 为 { $value }，这里的训练行都不是这样，所以走行数较多的“{ $answer }”分支。
turn-stays = { $column } 为 { $value }，这里没有它的分支，所以就此停下，采用这个结点的预测。
typed-no-number = “{ $text }”不是数值，所以 { $column } 按空值处理。
remark-leaf = 这个结点是叶结点，因为{ $why }。
remark-by-hand = 这个问题是手动选择的。列表显示的是算法给出的排名。
remark-tie = { $columns } 这 { $count } 列与 { $winner } 得分相同。后者在文件中排在前面，所以胜出。
remark-under-average = { $columns } 的增益率再高也没用：增益至少达到平均水平的问题，才能比较增益率。
remark-one-value = { $columns } 没有什么可问的：这里所有行的取值都相同。
remark-no-room = { $columns } 没有什么可问的：没有哪个问题能让每个子结点都至少有 { $rows } 行。
remark-tied-thresholds = 这一列有 { $count } 个阈值并列最佳，最小的胜出。
remark-tied-classes = { $classes } 在这里{ $weighted ->
    [yes] 权重相同
   *[no] 一样多
}，所以结点预测排在{ $first ->
    [yes] 最前
   *[no] 最后
}的 { $prediction }。
remark-outweighs = { $prediction } 不是这里行数最多的类别，但它的行的总权重最大。
remark-no-gain = 没有增益：{ $same ->
    [mistakes] 子结点的错误和原结点一样多
    [mean] 每个子结点的平均值都和原结点相同
   *[mix] 每个子结点的类别比例都和原结点相同
}。不过，这样的划分仍可能让下一个问题起作用。
remark-same-class = 每个子结点都预测 { $class }，所以错误数不变。这次划分仍然有用：总的来看，子结点更纯了。
remark-blanks = 在这里为空值的行走“{ $answer }”分支。算法把它们放到两边各试一次，保留较好的一边。
remark-many-categories = 有 { $count } 个分类值，算法先试最有希望的分组，再逐个调换分类值，所以可能还有更好的分组。
remark-under-min-leaf = 算法不会尝试这个问题：每个子结点至少要有 { $rows } 行。
remark-best-columns = 这是 { $count } 列中最好的 { $listed } 列。
remark-many-thresholds = 算法尝试了 { $count } 个阈值。图中只保留每一段里最好的。
remark-some-dots = 圆点只画出 { $rows } 行中的 { $drawn } 行。
note-many-categories = { $columns } 的分类值超过 { $count } 个，算法先试最有希望的分组，再逐个调换分类值，所以可能还有更好的分组。
measure-gini = Gini
measure-entropy = 熵
measure-error = 错误率
measure-variance = 方差
measure-after = 划分后
measure-gain = 增益
measure-gain-ratio = 增益率
measure-split-entropy = 划分的熵
measure-sum = 总和
measure-sum-of-gini = Gini 之和
measure-alpha = α
weight-of-class = { $class } 的权重
impurity-of-child = { $impurity }（{ $answer }）
sum-of-squares = Σ (y { $sign } { $mean })²
minus = { $first } − { $second }
cost-as-leaf = 作为叶结点的代价
cost-as-branch = 其 { $leaves } 个叶结点的代价
mistakes-before = 划分前错误数
mistakes-after = 划分后错误数
idle-no-numbers = 所用的列中没有数值列。
idle-no-categories = 所用的列中没有分类列。
idle-no-ties = 叶结点预测的是平均值，不会出现并列。
idle-no-classes = 目标是数值，没有类别可以加权。
idle-one-criterion = 预测数值时，方差是唯一的准则。
difference-asks = 问“{ $question }”
difference-stops = 停下并预测 { $prediction }
difference = 第一处不同在{ $depth ->
    [0] 根结点
   *[other] 深度 { $depth }
}：{ $alike ->
    [yes] 两棵树都{ $ours }，但对各行的分法不同。
   *[no] 当前的树{ $ours }，而固定的树{ $theirs }。
}
difference-none = 两棵树完全相同。
difference-same-questions = 两棵树问的问题相同。
difference-other-target = 两棵树预测的东西不同，得分不能比较。
difference-other-rows = 表格的读取方式不同，所以两棵树不是在相同的行上测试的。
report-heading = 预测 { $target }：{ $nodes } 个结点，{ $leaves }，深度 { $depth }
report-all-rows = 所有行
report-node = { $way }：{ $rows }{ $counts }，{ $impurity }
report-leaf = { $node } → { $prediction }（{ $record }；{ $reason }）
report-classes = 计数依次对应 { $classes }
report-training = 训练：{ $loss }
report-test = 测试：{ $loss }
report-importance = 各列的重要性
class-count = { $class }：{ $count }
doing-reading = 正在读取文件
doing-growing = 正在生成树
no-such = { $thing ->
    [file] 没有这个文件
    [table] 没有这张表格
    [node] 没有这个结点
   *[column] 所用的列中没有这一列
}。
divides-nothing = 这个问题把这些行全都分到了同一边。
