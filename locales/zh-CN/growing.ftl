steps-start = 开始
steps-back = 上一步
steps-next = 下一步
steps-level = 生成一整层
steps-play = 播放
steps-pause = 暂停
steps-slider = 步骤
steps-place = 第 { $step }/{ $steps } 步
caption-trying = 这个问题只是试一试，还不是树的一部分。
caption-which-question = 哪个问题能把这 { $rows } 行分得最好？
caption-size = 这棵树有 { $nodes } 个结点，深度为 { $depth }。
caption-press-start = 点击<b>开始</b>，看它怎样长出来。
caption-why = 为什么这样划分？
caption-leaf = 这个叶结点有 { $rows } 行，预测为 <b>{ $prediction }</b>（{ $record }）。
caption-unsplit = 这 { $rows } 行还没有划分。目前最好的猜测是 <b>{ $prediction }</b>（{ $record }）。
caption-whose = { $whose ->
    [fold] 第 { $fold } 折的树
    [own] 你的树
    [so-far] 目前
   *[whole] 这棵树
}：{ $leaves }
caption-training = <term-training>训练</term-training>：<b>{ $score }</b>
caption-test = <term-held-out>测试</term-held-out>：<b>{ $score }</b>
caption-test-hidden = <term-held-out>测试</term-held-out>：已隐藏
guess-start = 猜猜怎么划分
guess-start-about = 每次划分前先选一列，看看算法是否和你想的一样
guess-stop = 不猜了
guess-game = 猜划分
guess-which-column = 哪一列能把这 { $rows } 行分得最好？
guess-pick-first = 选一个才能继续。
guess-list = 我们的猜测
guess-listed-column = 就猜这一列
guess-skip = 直接揭晓
guess-next = 猜下一个
guess-finished = 树已经长好了。
guess-again = 点击“开始”再猜一次。
guess-next-by-hand = 下一次划分是手动选择的，没有什么可猜的。
guess-show-by-hand = 显示
guess-was-by-hand = 这次按 { $column } 划分是手动选择的。
guess-right = <b>✓ 就是这一列！</b>
guess-ties = <b>✓ 一样好：{ $column } 并列第一。</b>
guess-wrong = <b>这次没猜中。</b>{ $column } 在 { $columns } 列中排第 { $place }{ $scored ->
    [yes] （{ $scoreName } { $score }）。
   *[no] 。
}
guess-tried = 你试的是 { $question }（{ $score }）。
guess-winner = 胜出的是 { $column } { $condition }{ $scored ->
    [yes] （{ $scoreName } { $score }）。
   *[no] 。
}
hand-start = 自己动手建
hand-start-about = 每个问题都由你来选，试试能否胜过算法
hand-stop = 不建了
hand-leaf-class = 叶结点的类别
hand-leaf-choose-class = 选择它的类别
hand-leaf-predicts = 预测为 { $name }
hand-hint = 提示
hand-hint-about = 显示每个问题的得分
hand-banner = 你的树
hand-invitation = <b>建一棵你自己的树。</b>在侧栏中选一列，然后划分。
hand-test-stays-hidden = 留出行上的得分先隐藏，等你要看时再显示。
hand-needs-test-rows = 只有你从未见过的行，才能公平地测试它。
hand-set-rows-aside = 留出四分之一的行
hand-restart-with-rows-aside = 留出一些行，重新开始
hand-restart = 重新开始
hand-reveal = 揭晓测试结果
hand-next-open = 下一个待定结点
hand-finish = 交给算法完成
hand-drop = 放弃我的 { $choices } 个选择
hand-undo = 撤销我的上一个选择
hand-redo = 重做我的选择
hand-standings = 你的树与算法生成的同样大小的树
hand-you = 你
hand-algorithm = 算法
