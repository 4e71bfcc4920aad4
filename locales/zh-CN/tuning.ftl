doing-tuning = 正在尝试每个值
report-tuned = 调参结果 { $option }：{ $value }，是所试 { $values } 个值中最好的。它在{ $folds ->
    [1] 验证行
   *[other] 内层 { $folds } 折
}上的得分为 { $score }。
note-folds-tune = 每一折各自选值，不用它的测试行。
note-validation-rows = 另外留出 { $rows } 行用于验证。
validation-problem = 验证行：{ $problem }
validation-too-few-rows = 行数太少，无法验证。既要有行用来生成树，也要有行用来评判它。
validation-with-folds = 分折测试不能与验证行同用。请用内层交叉验证调参，或留出测试行。
help-tuning = 调参
help-tune = 不用测试行来选择这个选项。为它指定的值就是所试的最大模型。
help-inner-folds = 把其余的行分成这么多折来选择。默认：5。
help-validation-share = 用其余的行中这个比例的行来选择，这些行不用于生成树。
help-validation-rows = 同上，但用指定的这些行。
help-validation-file = 用这个文件中的行来选择。
call-needs-tune = --{ $name } 需要与 --tune 同用。
view-tune = 调参
tune-sentence = 调整 <option/> 依据 <rows/>
tune-option = 要调的设置
tune-nothing = 不调参
tune-on = 验证方式
tune-on-folds = 折内层交叉验证
tune-on-share = % 的其余行
tune-on-rows = 指定行号
tune-amount-folds = 内层折数
tune-amount-share = 用于验证的百分比
tune-amount-rows = 验证行
tune-why = 参与过选择设置的行，用来测试就不再公平。在上方选一项设置，就会在不用测试行的情况下为它选值。
tune-picture = 所有行分为训练集、验证集和测试集
tune-set-training = <b>训练集：</b>{ $rows } 行，用来学习。
tune-set-validation = <b>验证集：</b>{ $rows } 行，用来选择它的大小。
tune-set-test = <b>测试集：</b>{ $rows } 行，只用来给出最终得分。
tune-in-turns = 内层各折轮流验证，最后用它们全部的行生成胜出的那一个。
tune-per-fold = 每一折各当一次测试集，而显示的结果用了所有行。
tune-chosen = { $option }：{ $value } <muted>在验证中最好，{ $sense ->
    [right] { $score } 正确
    [wrong] { $score } 错误
   *[error] RMSE { $score }
}</muted>
tune-point = { $option } { $value }：{ $score }
tune-cure = 不用测试行来选择
tune-mark = 已调参
prune-direction = 评判方式
prune-after-growth = 自下而上（后剪枝）
prune-while-growing = 边长边判（预剪枝）
prune-stops-early = 只要某次划分不能立刻改善留出行上的结果，就停止生长，即使下一次划分会有帮助。
prune-keeps-ties = 分支与叶结点持平时保留分支
prune-set-validation = 留出验证行
prune-measure-validation = { $sense ->
    [right] 验证行中正确的
    [wrong] 验证行中错误的
   *[error] 验证行上的误差（RMSE）
}
seed = 随机种子
seed-as-tool = 同 { $tool }
seed-follow = 留出的行仿照
seed-follow-meaning = 要与某门课的答案一致，请选择它所用的工具，并输入它的随机种子。
seed-meaning = { $tool ->
    [scikit-learn] 即它的 random_state。直接调用 cross_val_score 不会打乱。
    [r] 即 sample() 抽取训练行之前，set.seed() 中的数。
    [weka] 如果没有改过，Weka 用的是 1。
   *[other] 不超过 { $most } 的整数。种子相同，留出的行就相同。
}
