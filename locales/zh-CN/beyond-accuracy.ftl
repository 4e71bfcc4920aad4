doing-shuffling = 正在逐列打乱
doing-training-rows = 正在预测训练行
shuffling-needs-held-out = 各列要在留出的行之间打乱，但现在没有留出的行。
log-loss-ruled-out = 有 { $count } 行的真实类别的概率为 0。与 scikit-learn 一样，每行给总和加上 { $loss }，而不是无穷大。
roc-tied = 有 { $count } 行恰好是二分之一，并列时判为 { $class }。
leaf-probability = { $class } { $share }
report-measure = { $name ->
    [logLoss] 对数损失
    [auc] ROC 曲线下面积
    [mse] 均方误差
   *[r2] R²
}：{ $value }
report-on-training = 在训练行上
report-shuffled = { $task ->
    [regress] 置换重要性（RMSE 的增加量）
   *[classify] 置换重要性（准确率下降的百分点）
}
