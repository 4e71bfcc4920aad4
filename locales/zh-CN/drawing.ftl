drawing = 决策树
drawing-zoom-out = 缩小
drawing-zoom-in = 放大
drawing-fit = 适应窗口
drawing-expand = 展开下层
drawing-collapse = 收起下层
drawing-look = 树的外观
drawing-look-dots = 圆点
drawing-look-numbers = 数字
drawing-rows-per-dot = 一个点代表 { $rows } 行
drawing-rare-classes = { $count } 个较少的类别
drawing-wrong-dot = 落入错误的叶结点
drawing-classes = 类别
drawing-mean-of = { $target } 的平均值
drawing-so-far = 暂定 { $prediction }
drawing-no-rows = 0 行
drawing-mean = 平均值 { $mean }
drawing-mean-of-rows = { $rows ->
    [1] { $rows } 行
   *[other] { $rows } 行平均
}
drawing-by-hand = 手动
drawing-if = 如果 { $answer }：
drawing-does = { $role ->
    [split] 提问：{ $title }
    [ghost] 已剪掉：{ $title }
   *[leaf] 预测：{ $title }
}
drawing-counts = { $counts }。
row-card-title = 第 { $row } 行
dropping-untested = 这棵树没有测试，所以没有它未见过的行可以投入。
dropping-ahead = 这棵树见过每一行，所以不能用它们来测试。把各行分成 <b>{ $folds } 折</b>，轮流留出一折、用其余的行生成树，再把这一折投入树中。
dropping-fold = <b>第 { $fold } 折</b>的 { $rows } 行落入一棵从未见过它们的树。{ $task ->
    [regress] 圆点离所在叶结点的平均值越远，误差越大。
   *[classify] 带圈的行落入了错误的叶结点。
}
dropping-held-out = 这棵树从未见过的 <b>{ $rows } 行</b>落入树中。{ $task ->
    [regress] 圆点离所在叶结点的平均值越远，误差越大。
   *[classify] 带圈的行落入了错误的叶结点。
}
dropping-first = 投入第一折
dropping-next = 投入下一折
dropping-finish = 完成
dropping-again = 再投一次
dropping-place = 第 { $fold }/{ $count } 折
