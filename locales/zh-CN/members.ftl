members-strip = 各棵树
members-tree = 第 { $tree } 棵树
members-count = { $rounds ->
    [yes] { $count } 轮
   *[no] { $count } 棵树
}
members-place = { $rounds ->
    [yes] 第 { $step }/{ $steps } 轮
   *[no] 第 { $step }/{ $steps } 棵树
}
members-added = { $step }/{ $size }
members-watch = 看它长出来
members-leave-splits = 回到所有的树
members-alone = 单看第 { $tree } 棵树：{ $leaves }
members-together = { $sense ->
    [right] { $size }的准确率
    [wrong] { $size }的错误
   *[error] { $size }的 RMSE
}
members-out-of-bag = <term-out-of-bag>袋外</term-out-of-bag>：<b>{ $score }</b>
members-out-of-bag-score = 在<term-out-of-bag>各棵树没抽到的行</term-out-of-bag>上 { $sense ->
    [right] <b>{ $score }</b> 正确
    [wrong] <b>{ $score }</b> 错误
   *[error] <term-rmse>RMSE</term-rmse> 为 <b>{ $score }</b>
}
members-of-fold = 这些是<b>第 { $fold } 折</b>的树。生成时没有用这一折的行，测试时才用。
members-dropping = 这里只画第 { $tree } 棵树。得分是所有树合在一起的。
members-residual = 残差
members-undrawn = 未抽到
members-would-win = 本可胜出
view-rounds = 得分随树的棵数变化
view-draws = 抽样
view-weights = 权重
view-residuals = 残差
curve-out-of-bag = 袋外
members-curve = { $folds ->
    [yes] 各折和训练行的得分随树的棵数变化。{ $size }时：{ $scores }
   *[no] 得分随树的棵数变化。{ $size }时：{ $scores }
}
glossary-out-of-bag = 每一行只由没抽到过它的那些树来预测。这样不必留出行，也能测试集成。
glossary-residual = 到目前为止，各棵树对某一行还差多少：真实值减去它们的预测值。
glossary-say = 一棵树的投票有多大分量。它分错的权重越少，分量越大。
members-map = 平面图：纵轴 { $up }，横轴 { $across }，显示各棵树共同的预测
vote-map-shows = { $line ->
    [yes] 折线
   *[no] 颜色
}：{ $count } 棵树的{ $way ->
    [sum] 总和
    [mean] 平均值
   *[vote] 投票结果
}{ $others ->
    [yes] ，已对其他列取平均。
   *[no] 。
}
vote-map-draws = 大点：被第 { $tree } 棵树抽到不止一次。浅色点：未抽到。
vote-map-weights = 点越大，对第 { $tree } 棵树的权重越大。带圈的是它分错的。
vote-map-residuals = { $line ->
    [yes] 红色：下一棵树看到的残差。
   *[no] 大点：留给下一棵树的残差较大。
}
member-drew = { $never ->
    [0] 第 { $tree } 棵树抽了 { $rows } 次，每一行恰好抽到一次。
   *[other] 第 { $tree } 棵树抽了 { $rows } 次，有 { $never } 行从未抽到。单用它预测这些行，{ $sense ->
        [right] 判对 { $score } 行。
        [wrong] 判错 { $score } 行。
       *[error] RMSE 为 { $score }。
    }
}
member-draws-lead = 每一行抽出后都放回去，所以第 { $tree } 棵树有些行抽到了好几次，有些一次也没抽到。
members-drawn = { $times ->
    [0] 从未抽到（{ $count }）
   *[other] 抽到 { $times } 次（{ $count }）
}
member-weighed = { $count ->
    [0] 第 { $tree } 棵树把每一行都分对了。
   *[other] 第 { $tree } 棵树分错了 { $count } 行，权重合计 { $error }，因此它的话语权是 <b>{ $say }</b>。
}
member-weights-lead = 第 { $tree } 棵树分错的行权重变大，然后把所有权重按比例缩放，使总和仍为 1。
member-say-halved = 这是多数教材中的话语权（系数 α）。scikit-learn 的是它的两倍，即 { $say }，预测结果相同。
member-weight = 权重
member-judged = 树的判断
member-verdict = { $wrong ->
    [yes] 错误
   *[no] 正确
}
member-new-weight = 新权重
sum-error = 错误率
sum-say = 话语权
sum-factor = { $wrong ->
    [yes] 分错时的倍数
   *[no] 分对时的倍数
}
sum-all-weights = 新的总和
sum-new-weight = 第 { $row } 行变为
member-learns = { $first ->
    [yes] 每一行的累加值都从平均值开始。第 { $tree } 棵树学习平均值还差多少，再加上 { $rate } × 叶结点的值。
   *[no] 第 { $tree } 棵树学习前面的树还差多少，再给每一行的累加值加上 { $rate } × 叶结点的值。
}
member-learns-class = 第 { $tree } 棵树学习每一行属于 <b>{ $class }</b> 的概率还差多少，再给这个类别的累加值加上 { $rate } × 叶结点的值（按比例缩放后的平均残差）。
member-residuals = 残差是这一行的值减去它目前的累加值。
member-residuals-of-class = p 是目前 { $class } 的概率。属于这个类别的行，残差是 1 − p；其他的行是 0 − p。
member-other-leaf = 点击别的叶结点，查看它的计算过程。
member-sum = 累加值
member-residual = 残差
member-next-residual = 新的残差
sum-of-residuals = { $weighted ->
    [yes] Σ 权重 × 残差
   *[no] Σ 残差
}
sum-of-spreads = { $weighted ->
    [yes] Σ 权重 × p (1 − p)
   *[no] Σ p (1 − p)
}
sum-leaf-value = 叶结点的值
sum-added = 每个累加值加上
members-predict = { $size }的结果：<swatch/> <b>{ $prediction }</b>
members-says = 第 { $tree } 棵树：{ $says }
members-way = 在第 { $tree } 棵树中的路径
votes-count = { $count } 票（{ $share }）
votes-say = 话语权 { $say }（{ $share }）
sum-of-class = { $class } 的累加值
sum-mean = 平均值
members-compare = 集成的得分由所有的树共同给出。在那排树中选一棵，即可查看它。
members-compare-size = { $size }，共 { $nodes } 个结点
members-export-of = { $tree }，但“Python”和“模型”包含所有的树
members-export-fold = 第 { $fold } 折的第 { $tree } 棵树
members-export-at-step = { $tree }，第 { $step } 步
worksheet-adaboost-heading = 手算 AdaBoost：{ $table }
worksheet-adaboost-task = 每一轮有一棵树。标出它分错的行，再算出新的权重，保留 { $decimals } 位小数。起初所有行的权重都相同。
worksheet-adaboost-error = 错误率 e = 分错的行的权重之和。
worksheet-adaboost-two = 话语权 α = { $rate } × ½ ln((1 − e) ÷ e)。分错的行，权重乘以 exp(α)；分对的行，权重乘以 exp(−α)。
worksheet-adaboost-many = 话语权 α = { $rate } × (ln((1 − e) ÷ e) + ln(类别数 − 1))。分错的行，权重乘以 exp(α)。
worksheet-adaboost-scale = 把每个权重除以权重总和，使它们加起来仍为 1。
worksheet-adaboost-round = 第 { $round } 轮
worksheet-adaboost-figures = 错误率：<blank/> 话语权：<blank/>
worksheet-adaboost-too-deep = AdaBoost 练习单中的树最多有 { $most } 个叶结点。请降低深度。
worksheet-adaboost-about = 手算前三轮，附参考答案
worksheet-not-for-model = 只有一棵树和 AdaBoost 才有练习单。
worksheet-try-ten-points = 用“十个点”试试
