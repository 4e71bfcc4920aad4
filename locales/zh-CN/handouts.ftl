export-menu = 导出
export-menu-growing = 新的树还在生成中。
export-menu-tree = 树
export-menu-picture-as = { $picture }（{ $format }）
export-menu-finished = 完整的树
export-menu-at-step = 第 { $step } 步时的树
export-menu-fold = 第 { $fold } 折的树
export-menu-fold-at-step = 第 { $fold } 折的树，第 { $step } 步
export-as-rules = 规则
export-as-rules-about = 每个叶结点一条，用文字写出
export-as-python = Python
export-as-python-about = 对一行作出预测的函数
export-as-sql = SQL
export-as-sql-about = 在数据库中给整张表算出结果的表达式
export-as-dot = Graphviz DOT
export-as-dot-about = 可在其他程序中排版和美化
export-as-model = 模型
export-as-model-about = 供 espalier predict 命令使用，不含任何数据行
export-menu-worksheet = 练习单…
export-menu-worksheet-about = 手算最初几次划分，附参考答案
export-menu-worksheet-hidden = 练习单的参考答案会泄露要猜的内容。
picture-tree-title = 决策树
picture-target = 预测 { $target }
picture-mean = 平均值 { $mean }
picture-too-many-nodes = 一张图最多容纳 { $most } 个结点，而这棵树有 { $nodes } 个。请降低深度、退回较早的一步，或导出规则。
picture-too-large = 内容太多，存成 PNG 会看不清。请存为 SVG，或退回较早的一步再保存。
worksheet-title = 练习单
worksheet-too-many-rows = 练习单最多用 { $most } 行，而这棵树有 { $count } 行。
worksheet-too-many-columns = 练习单最多就 { $most } 列提问，而这棵树有 { $count } 列。
worksheet-too-many-classes = 练习单最多用 { $most } 个类别，而这棵树有 { $count } 个。
worksheet-no-split = 这棵树没有划分，所以没有什么可算的。
worksheet-try-sample = 用“打网球”试试
worksheet-work-out = 计算 <splits/>
worksheet-splits-label = 要计算的划分
worksheet-splits = { $count } 次划分
worksheet-key-apart = 参考答案另起一页。
worksheet-print = 打印或存为 PDF
worksheet-preview = 预览
worksheet-heading = 生成一棵决策树：{ $table }
worksheet-name = 姓名 <blank/>
worksheet-task = 找出最能预测 <b>{ $target }</b> 的问题。结果保留 { $decimals } 位小数。
worksheet-gini = 基尼指数 Gini = 1 − p₁² − p₂² − …，其中 p₁、p₂、… 是各类别的行所占的比例。
worksheet-entropy = 熵 = − p₁ log₂ p₁ − p₂ log₂ p₂ − …，其中 p₁、p₂、… 是各类别的行所占的比例。
worksheet-error = 错误率 = 不属于多数类别的行所占的比例。
worksheet-variance = 方差 = 各个值与平均值之差的平方的平均数。
worksheet-after-gini = 划分后 = 各分支的 Gini × 它的行数比例，再相加。
worksheet-after-entropy = 划分后 = 各分支的熵 × 它的行数比例，再相加。
worksheet-after-error = 划分后 = 各分支的错误率 × 它的行数比例，再相加。
worksheet-after-variance = 划分后 = 各分支的方差 × 它的行数比例，再相加。
worksheet-largest-gain = 增益 = 划分前 − 划分后。增益最大的胜出。
worksheet-smallest-sum = 把各分支的 Gini 相加，不管分支大小。和最小的胜出。
worksheet-ratio = 增益 = 划分前 − 划分后。增益率 = 增益 ÷ 各分支大小的熵。
worksheet-largest-ratio = 在增益不低于平均水平的问题中，增益率最大的胜出。
worksheet-row = 行
worksheet-blank-cell = 空值
worksheet-letter = <b>{ $letter }</b>：{ $column }
worksheet-first-split = 第 { $number } 次划分。<detail>使用所有行。</detail>
worksheet-later-split = 第 { $number } 次划分。<detail>只用满足 { $answers } 的行。</detail>
worksheet-answer = { $question }：{ $answer }
worksheet-column = 列
worksheet-branch = 分支
worksheet-mean = 平均值
worksheet-rows = 行数
worksheet-impurity = { $criterion ->
    [entropy] 熵
    [gain-ratio] 熵
    [error] 错误率
    [variance] 方差
   *[gini] Gini
}
worksheet-heading-after = 划分后
worksheet-heading-gain = 增益
worksheet-heading-ratio = 增益率
worksheet-heading-sum = Gini 之和
worksheet-before = 划分前
worksheet-best = 最佳问题：<blank/>
worksheet-no-question = 无
worksheet-by-hand = 这次划分是手动选择的：<b>{ $question }</b>
worksheet-key = 参考答案：{ $table }
worksheet-rounding = 这些数只在最后才四舍五入，所以学生算出的末位数字可能不同。
