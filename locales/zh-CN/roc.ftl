measure-log-loss = <term-log-loss>对数损失</term-log-loss> <b>{ $value }</b>
measure-auc = <term-auc>AUC</term-auc> <b>{ $value }</b>
measure-mse = <term-mse>MSE</term-mse> <b>{ $value }</b>
measure-r2 = <term-r-squared>R²</term-r-squared> <b>{ $value }</b>
row-path-probability = 概率：{ $shares }
row-path-weighted-probability = 算上类别权重的概率：{ $shares }
mistakes-which-rows = 行
mistakes-of-held-out = 留出
mistakes-of-training = 训练
mistakes-training-count = { $sense ->
    [wrong] 训练行 { $mistakes }/{ $rows } 错误
   *[right] 训练行 { $right }/{ $rows } 正确
}
view-roc = ROC 曲线
roc-rule = 预测为 <class/>，只要它的概率不低于 <slider/>
roc-positive = 作为正例的类别
roc-cut-off = 截断值
roc-picture = ROC 曲线：每个截断值下的灵敏度和误报率
roc-up = ↑ 灵敏度
roc-across = 误报率（1 − 特异度）→
roc-sensitivity = <term-sensitivity>灵敏度</term-sensitivity> <b>{ $share }</b> <muted>· { $class } { $count }/{ $rows }</muted>
roc-specificity = <term-specificity>特异度</term-specificity> <b>{ $share }</b> <muted>· { $class } { $count }/{ $rows }</muted>
roc-needs-both = 要画 ROC 曲线，留出的行必须两个类别都有，且没有其他类别。
roc-leaves = { $model ->
    [ensemble] 截断值用于各棵树共同给出的概率，所以这棵树保持不变。
    [folds] 每个叶结点把自己的概率与截断值比较。每一折的树对它留出的行也这样做。
   *[tree] 每个叶结点把自己的概率与截断值比较。
}
roc-only-here = “预测”和导出的内容仍取可能性较大的类别。
shuffled-compare = 与逐列打乱的结果比较
shuffled-by-gain = 增益占比
shuffled-by-score = { $task ->
    [regress] RMSE 增加量
   *[classify] 准确率下降的百分点
}
shuffled-why = 增益是在训练行上算的，取值很多的列光凭运气也能得到增益。在留出的行之间打乱一列，才能看出它对新的行有多大用处：凭运气的列约为 0，能被其他列代替的列也很小。
shuffled-repeats = { $count ->
    [1] 每一列打乱了一次。
   *[other] 每个数都是打乱 { $count } 次的平均值。
}
glossary-auc = ROC 曲线下的面积：正例行得到的概率高于反例行的情况占多大比例。乱猜是 0.5，最好是 1。
glossary-log-loss = −ln p 的平均值，其中 p 是给一行的真实类别的概率。最好是 0；很有把握却错了，损失最大。
glossary-mse = 均方误差：各个误差的平方的平均数。
glossary-r-squared = 1 减去一个比值：平方误差除以总猜这些行的平均值时的平方误差。最好是 1，小于 0 表示还不如猜平均值。
glossary-sensitivity = 在真正是正例的行中，被找出来的比例。也叫真正例率。
glossary-specificity = 在真正是反例的行中，没有被误报的比例。

lesson-rare = 95% 正确也可能没用
lesson-rare-about = 罕见的类别，以及准确率掩盖了什么。
lesson-rare-1-ask = 20 个患病的人，树能找出几个？
lesson-rare-1-lead = 虚构的 400 人中有 20 人患病。对没见过的人，长好的树判对了 95.0%。
lesson-rare-1a = 几乎全部
lesson-rare-1b = 大约一半
lesson-rare-1c = 一个也没有
lesson-rare-1-tell = 每个叶结点都预测“健康”。这样有 <b>380/400</b> 正确，却一个患病的人也没找到。
lesson-rare-2-ask = 如果叶结点更早发出警告，准确率会怎样？
lesson-rare-2-lead = 有些叶结点里患病的人比别处多得多。让叶结点在概率达到 20.0% 时就预测“患病”，不必等到 50.0%。
lesson-rare-2a = 上升
lesson-rare-2b = 下降
lesson-rare-2-tell = 现在只有 <b>372/400</b> 正确。但患病的人找出了 <b>15/20</b>：<term-sensitivity>灵敏度</term-sensitivity>是 75.0%。这棵树准确率低了，却有用得多。
lesson-rare-3-ask = 截断值为 5.0% 时，收到警告的大多是谁？
lesson-rare-3-lead = 截断值越低，就越沿着曲线往右上方移动。
lesson-rare-3a = 患病的人
lesson-rare-3b = 健康的人
lesson-rare-3-tell = 收到警告的有 <b>47</b> 个健康的人和 <b>16</b> 个患病的人。<term-specificity>特异度</term-specificity>仍有 87.6%，但健康的人实在太多，所以大部分警告都是误报。
lesson-rare-ending = 有一个类别很罕见时，准确率说明不了多少问题。两种错误都要看，想想各有什么代价。沿着曲线拖动截断值：你会把它放在哪里？
