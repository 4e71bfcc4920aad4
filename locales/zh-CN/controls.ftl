controls-sentence =
    <clause>预测 <target/></clause>
    <clause><wordy>使用</wordy> <model/></clause>
    { $model ->
        [none] <clause><wordy>依据</wordy> <criterion/></clause>
        [boosting] <clause>共 <trees/> 轮</clause>
       *[other] <clause>共 <trees/> 棵树</clause> <clause><wordy>依据</wordy> <criterion/></clause>
    }
    <clause>最大深度 <depth/></clause>
controls-target = 目标
controls-keep-guess = 就用这一列
controls-keep-guess-about = 要预测的列是猜出来的。点击即可确认。
controls-shallower = 浅一层
controls-deeper = 深一层
controls-any-depth = 不限
controls-no-limit = 无
controls-recipe = 方案
controls-own-recipe = 自定义方案
controls-variant = { $label }（课程变体）
controls-test-on = 测试方式
controls-test-on-folds = 折交叉验证
controls-test-on-share = % 的行
controls-test-on-rows = 指定行号
controls-test-on-file = 另一个文件
controls-test-on-none = 不测试
controls-fold-count = 折数
controls-test-share = 行的百分比
controls-test-share-refused = 测试行的比例必须在 0% 到 100% 之间，不能是 { $typed }%。
controls-test-rows = 用于测试的行
controls-choose-file = 选择文件…
controls-more = 设置
controls-weights-none = 无
controls-weights-balanced = 均衡
controls-weights-balanced-meaning = 不论行数多少，每个类别的总权重都相同。
controls-weights-typed = 自定义
controls-weight-of = { $name } 的权重
controls-decimals = 小数位数
controls-decimals-meaning = 用于不纯度和增益。
controls-counts-only = 只显示计数，不显示不纯度
controls-errors = 把得分显示为错了多少
controls-shuffle = 分出测试行之前，先打乱各行
controls-reset = 恢复为方案的设置
controls-needs-number = { $option }必须是不小于 { $least } 的{ $whole ->
    [yes] 整数
   *[no] 数
}{ $none ->
    [yes] ，或者留空
   *[no] { "" }
}，不能是“{ $found }”。
remedy-other-target = 预测另一列
remedy-reread = 换一种方式读取
remedy-how-to-read = 文件的读取方式
