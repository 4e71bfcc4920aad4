folds-untested = 没有留出任何行，所以这棵树未经测试。请在“测试”的“测试方式”中选择。
folds-whose = { $whose ->
    [algorithm] 算法的树
    [all-folds] 所有折
    [finished] 完整的树
   *[this] 这棵树
}
folds-spread = 每一折轮流留出，用来测试从其余各折学到的结果。{ $task ->
    [regress] 各折的误差波动 <spread>{ $spread }</spread>。
   *[classify] 各折的<term-accuracy>准确率</term-accuracy>波动 <spread>{ $spread }</spread> 个百分点。
}
folds-baseline = <guess>{ $guess }</guess>：{ $score }
folds-drop-repeats = 去掉重复的行
folds-reshuffle = 重新打乱
folds-picture = 各折得分：{ $scores }
folds-axis = { $folds } 折
folds-axis-first = { $folds } 折中的前 { $drawn } 折
folds-axis-rows = { $rows } 个测试行
folds-bar = { $rows } 行上的得分：{ $score }
folds-strip = 从第一行到最后一行的表格，留出的行已涂色
folds-overall-line = { $task ->
    [regress] 总体
   *[classify] 平均
}
folds-baseline-line = 猜测
folds-open = 显示第 { $fold } 折的树
folds-name = 第 { $fold } 折
fold-is-open = 这是<b>第 { $fold } 折</b>的树。
fold-is-tested = 生成时没有用这一折的行，测试时才用。
fold-scores = 生成时没有用这一折的行，测试时才用：{ $sense ->
    [right] { $score } 正确
    [wrong] { $score } 错误
   *[error] RMSE { $score }
}。
fold-close = 回到用所有行生成的树
fold-close-trees = 回到用所有行生成的那些树
fold-previous = 上一折
fold-next = 下一折
fold-first-row = 第 1 行
fold-list = 列出留出的行
fold-list-counted = 列出留出的 { $rows } 行
fold-rows-title = 第 { $fold } 折留出的行
fold-rows = 行
depth-sense = { $sense ->
    [right] 判对的行
    [wrong] 判错的行：越低越好
   *[error] 误差：越低越好
}
depth-of-main-tree = 用所有行生成的树
depth-untested = 没有留出任何行，而在自己的训练行上，越深的树总是显得越好。
depth-simplest = 深度 { $depth }：与最佳结果相差不超过一个<term-standard-error>标准误</term-standard-error>的最小的树。从这里挑出的得分<term-picked-score>偏乐观</term-picked-score>。
mistakes-untested = 没有留出任何行，所以看不到在新的行上的错误。
mistakes-test-on-folds = 用 { $folds } 折交叉验证
mistakes-count = { $sense ->
    [wrong] 留出的行 { $mistakes }/{ $rows } 错误
   *[right] 留出的行 { $right }/{ $rows } 正确
}
mistakes-enlarge = 放大
mistakes-pick-cell = 在混淆矩阵中选一格，列出其中的行。
mistakes-commonest = 最常混淆
mistakes-confusion = { $actual } 被当成 { $predicted }：{ $count } 次
mistakes-cell = 真实为 { $actual }，预测为 { $predicted }
mistakes-largest = 最大的误差
mistakes-pick-row = 选一行
mistakes-path = 这一行的路径
mistakes-row = { $inTestFile ->
    [yes] 测试文件第 { $row } 行的真实值是 { $actual }
   *[no] 第 { $row } 行的真实值是 { $actual }
}
mistakes-row-fold = 由第 { $fold } 折留出
mistakes-open-fold = 显示它在那一折的树中的路径
matrix-name = 混淆矩阵
matrix-page = 显示的类别
matrix-classes = 第 { $first } 至 { $last } 个类别
matrix-across = 预测 →
matrix-down = 真实 ↓
matrix-recall = <term-recall>召回率</term-recall>
matrix-precision = <term-precision>精确率</term-precision>
matrix-cell = { $count } 个 { $actual } 被预测为 { $predicted }
matrix-never-predicted = 有 { $classes } 个类别从未被预测到。
misses-heading = 预测值与真实值
misses-line = 落在直线上即完全准确
misses-picture = { $rows } 行的预测值与真实值
misses-up = ↑ 预测值
misses-across = 真实值 →
misses-drawn = 画出了 { $rows } 行
prune-way = 剪枝
prune-by-cost = 按代价
prune-by-hand = 手动
prune-by-held-out-rows = 按留出的行
prune-fold-follows = 第 { $fold } 折按同样的代价给自己的树剪枝。上面的路径属于<leave>用所有行生成的树</leave>。
prune-restore-branches = 恢复你剪掉的分支
prune-needs-test-rows = 要知道剪得好不好，必须用这棵树没见过的行来测试它本身。交叉验证做不到：每一折都另外生成自己的树。
prune-or-second-file = 用另一个文件也可以。请在上方的“测试方式”中选择。
prune-take-back = 撤回
prune-mark-next = 下一个剪掉
prune-scores = { $sense ->
    [right] 正确：{ $scores }
    [wrong] 错误：{ $scores }
   *[error] 误差：{ $scores }
}
prune-less = 剪枝
prune-more = 长回
prune-slider = 树的大小
prune-only-root = 只剩根结点，不能再剪枝了。
prune-least-alpha = <term-alpha>α</term-alpha> 最小的分支最先剪掉，与它并列的也一起剪掉。
prune-folds-differ = 每一折按同样的 α 给自己的树剪枝，所以大小可能不同。
prune-flatters = 留出的行不影响树的形状，但从这条曲线上挑出的得分<term-picked-score>偏乐观</term-picked-score>。
prune-grow-fully = 先让树完全长成
prune-pick-question = 在树中选一个问题，剪掉它下面的所有部分。
prune-cut-outcome = 在“{ $question }”处剪掉，它的 { $rows } 行就成为一个叶结点，预测为 { $prediction }。
prune-cut = 从这里剪
prune-restore-all = 全部恢复
prune-before-any-cut = 剪第一刀之前
prune-before-last-cut = 剪上一刀之前
prune-before-verdicts = 剪枝前
prune-measure = { $sense ->
    [right] 留出的行中正确的
    [wrong] 留出的行中错误的
   *[error] 留出行上的误差（RMSE）
}
prune-now = 现在，{ $leaves } 个叶结点
prune-reduced-error = 错误率降低剪枝：凡是对留出的行没有帮助的分支，都换成叶结点。
prune-mark-goes = 剪掉
prune-mark-stays = 保留
prune-branch = 第 { $branch }/{ $branches } 个分支
prune-no-branch = 这棵树没有分支可以评判。
prune-it = 剪掉它
prune-keep-it = 保留它
prune-done = 完成
prune-judge-all = 全部评判
prune-start-again = 重新开始
compare-unchanged = 左边已固定。现在改一项设置，看看有什么变化。
compare-pinned = 固定的树
compare-current = 当前的树
compare-current-trees = 当前的多棵树
compare-pinned-trees = 固定的多棵树
compare-restore = 恢复这棵树
compare-restore-trees = 恢复这些树
compare-pin = 改为固定这棵
compare-mark = 第一处不同
compare-finished = 这棵树已经长好了。
compare-so-far = 目前在训练行上：{ $score }
compare-untested = 没有留出任何行。
compare-size = { $leaves } 个叶结点，深度 { $depth }
compare-folds = 各折得分
compare-target = 目标：{ $column }
compare-setting = { $name }：{ $value }
compare-without = 不含 { $columns }
compare-without-many = 少用 { $columns } 列
compare-with-changes = 含你的修改
