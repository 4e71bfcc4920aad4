why-rivals = 每一列的最佳问题
why-try-column = 试一列
why-pick-column = 选一列，看它怎样把各行分开。
why-wins = 胜出
why-ties = 并列
why-low-gain = 增益低
why-thresholds = <words>所有<term-threshold>阈值</term-threshold></words> <hint>· 拖动试试</hint>
why-threshold-of = { $name } 的阈值
why-better = { $higher ->
    [yes] 越高越好
   *[no] 越低越好
}
why-score-better = { $higher ->
    [yes] { $score }：越高越好
   *[no] { $score }：越低越好
}
why-blanks-left = 把 { $count } 个空值分到左边
why-blanks-right = 把 { $count } 个空值分到右边
why-values = { $movable ->
    [yes] 所有取值 <hint>· 点击可移动</hint>
   *[no] 所有取值
}
why-answers = 所有选项 <hint>· 点击就它提问</hint>
why-branch-each = 各一个分支
why-two-groups = 分成两组
why-move-left = 移到左边
why-move-right = 移到右边
why-side-needs-category = 每一边至少要有一个分类值
why-largest-categories = 这是 { $count } 个分类值中最常见的 { $shown } 个。
why-rows-and-mean = { $count } 行，平均值 { $mean }
why-arithmetic = 计算过程
why-each-child = 显示每个子结点
why-reset = 重置
why-guess-this = 就猜这个
why-split-here = 在这里划分
why-use-this = 用这个
why-make-leaf = 设为叶结点
why-reopen = 重新打开
why-let-algorithm = 这里交给算法决定
node-rows = 结点中的行
importance-heading = 各列的<term-importance>重要性</term-importance>
importance-lesser = 还有 { $count } 个次要的列。
importance-none = 树没有提问。
