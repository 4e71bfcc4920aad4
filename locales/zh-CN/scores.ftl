doing-testing = 正在逐折测试
doing-other-depths = 正在尝试其他深度
score-accuracy = 准确率
score-rmse = 误差（RMSE）
score-as-count = { $count }/{ $rows }
loss-classes = { $record }（{ $share }）
loss-squared = 平方误差 { $sum }（MSE { $mean }，RMSE { $root }）
loss-rmse = RMSE { $root }
baseline-class = 总猜 { $class }
baseline-mean = 总猜平均值
note-few-rows = 行数太少（{ $rows }），得分主要靠运气。
note-leave-one-out = 只有 { $rows } 行，所以每行自成一折（留一法）。
note-rare-classes = 有 { $count } 个类别太少见，无法每一折都有：{ $classes }。
note-folds-ignore-hand = 各折测试的是算法的树，不是你的树。要测试你的树，请留出一些行。
note-pruned-on-test = 这些行参与了树的剪枝，用它们测试就不再公平了。
note-twins = 留出的行中约有 { $share } 与某个训练行完全相同，所以这棵树的得分偏乐观。
note-blank-target = 排除了目标“{ $target }”为空的 { $rows } 行。
note-blank-target-in-test = 排除了测试文件中目标“{ $target }”为空的 { $rows } 行。
note-of-test-file = 测试文件：{ $note }
weakest-link = 下一个剪掉的是“{ $question }”处的分支。它多用了 { $leaves } 个叶结点，而平均每个带来的增益最小。
verdict-mistakes = 在{ $validation ->
    [yes] 验证
   *[no] 测试
}行上，{ $early ->
    [yes] 问完“{ $question }”就停下
   *[no] “{ $question }”处的分支
}有 { $branch } 个错误，换成叶结点则有 { $leaf } 个。
verdict-squared = 在{ $validation ->
    [yes] 验证
   *[no] 测试
}行上，{ $early ->
    [yes] 问完“{ $question }”就停下
   *[no] “{ $question }”处的分支
}的平方误差是 { $branch }，换成叶结点则是 { $leaf }。
verdict-goes = 叶结点并不更差，所以剪掉分支。
verdict-stays = 分支更好，所以保留。
verdict-stays-on-tie = 两者持平，所以保留分支。
verdict-all-judged = 每个分支都评判过了。
report-held-out = 留出{ $measure }：{ $score }（{ $guess }：{ $baseline }）
report-with-spread = { $score } { $spread }
report-fold = 第 { $fold } 折：{ $score }（{ $rows }）
report-confusion = 混淆矩阵（每行是真实类别，每列是预测类别）
report-recall = 召回率
report-precision = 精确率
testing-too-few-folds = 测试至少需要 2 折，不能是 { $count } 折。
testing-bad-share = 测试行的比例必须在 0 到 1 之间，不能是 { $share }。
testing-bad-row-list = “{ $text }”不是行号或范围。请这样写出用于测试的行：1-5, 9。
testing-no-such-row = 没有第 { $row } 行：行号是从 1 到 { $rows }。
testing-not-as-tool = { $tool ->
    [weka] Weka 的行来自它的交叉验证。要与它一致，请打乱后分折测试。
   *[r] R 的行是 sample() 抽剩下的。要与它一致，请打乱后按比例留出行来测试。
}
testing-no-test-rows = 没有带目标值的行可以用来测试。请留出一部分行，但不要全部留出。
testing-no-training-rows = 没有带目标值的行可以用来生成树。请留出一部分行，但不要全部留出。
testing-missing-column = 测试文件中没有树所需的“{ $column }”列。
testing-blank-file = 测试文件中每一行的目标都是空值。
testing-too-many-classes = 算上测试文件，类别数超过了上限 { $limit }。
testing-needs-test-rows = 这需要留出一些行，或用另一个文件测试。
testing-in-test-file = 在测试文件中：{ $problem }
