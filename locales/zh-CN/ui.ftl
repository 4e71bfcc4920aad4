ui-close = 关闭
ui-cancel = 取消
ui-try-again = 重试
ui-unfinished = 这里说的是完整的树。<link>全部显示</link>
held-out-score = 在<term-held-out>没见过的行</term-held-out>上 { $sense ->
    [right] <b>{ $score }</b> 正确
    [wrong] <b>{ $score }</b> 错误
   *[error] <term-rmse>RMSE</term-rmse> 为 <b>{ $score }</b>
}
ui-class-count = { $class } { $count }
ui-row = 行
ui-predicted = 预测值
ui-blank-cell = 空值
ui-page-of-rows = 第 { $first } 至 { $last } 行，共 { $count } 行
ui-some-columns = { $rows }，{ $count } 列中的 { $shown } 列
ui-earlier-rows = 前面的行
ui-later-rows = 后面的行
curve-training = 训练
curve-held-out = 留出
curve-axis = { $unit ->
    [depth] 深度
   *[leaves] 叶结点数
}
curve-training-score = 训练 { $training }
curve-both-scores = 训练 { $training }，留出 { $heldOut }
curve-point = { $unit ->
    [depth] 深度 { $size }：{ $scores }
   *[leaves] { $size } 个叶结点：{ $scores }
}
row-path = 走过的路径
row-path-more = 还有 { $count } 个问题。
row-path-none = 树没有提问，所以每一行都得到这个答案。
row-path-predicts = 树的预测是 <swatch/> <b>{ $prediction }</b>
row-path-mean = 这是那里 { $count } 个训练行的平均值，{ $record }。
row-path-shares = 那里的 { $count } 个训练行中：{ $shares }
row-path-other-classes = 以及另外 { $count } 个类别
