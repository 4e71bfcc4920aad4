share = 分享
share-title = 分享当前画面
share-as-link = 用链接
share-link-about-sample = 链接会以相同的设置打开这个示例，并停在同一步。
share-link-about-no-edits = 你对表格的修改不在其中，除非你选择包含。
share-link-about-no-groups = 你做的分组不在其中，除非你选择包含。
share-link-about-no-data = 链接只含设置和步骤，不含表格的任何内容。打开它的人需要自己提供文件。
share-link-about-data = 任何拿到这个链接的人，都能看到下面这些列。
share-link-about-typed = 任何拿到这个链接的人，都能看到你输入的内容。
share-include-data = 包含我的数据
share-link-label = 链接
share-copy = 复制链接
share-copied = 已复制。
share-copy-by-hand = 链接已选中：请按 Ctrl+C 或 ⌘C 复制。
share-link-too-long = 内容太多，链接放不下。请在下面存为网页，再分发那个文件。
share-link-local = Espalier 正在这台电脑上运行，所以链接只能在这里打开。要给别人，请存为网页。
share-link-framed = Espalier 嵌在另一个网页中，那个网页的链接不一定能到这里。分发前请先试一试。
share-link-none = Espalier 嵌在另一个网页中，没有自己的地址，无法生成链接。请改存为网页。
share-as-picture = 用图片或打印
share-code-elsewhere = 规则、Python、SQL 和模型在“预测”中。
share-as-file = 用文件
share-file-about = 一个文件，包含 Espalier、表格和当前画面。双击即可打开，无需联网。
share-columns = 其中包含这 { $count } 列，只限有目标值的行：
share-columns-whole = 其中包含这 { $count } 列的所有行：
share-other-columns = 以下内容不包含，除非你勾选：
share-author = 你的姓名
share-save = 存为网页
share-packing = 正在打包…
share-saved = 已存为 { $file }
share-page-too-large = 网页最多容纳 { $megabytes } MB。请改为把文件和链接一起发送。
download-from-frame = 如果没有收到文件，说明 Espalier 外层的网页阻止了下载。请在单独的标签页中打开 Espalier。
bundle-damaged = { $carrier ->
    [link] 这个链接不完整或已损坏，无法打开。请复制完整的链接，或向对方要一份保存的网页。
   *[page] 这个保存的网页不完整或已损坏，无法打开。请向对方再要一份。
}
bundle-too-large = { $carrier ->
    [link] 这个链接
   *[page] 这个保存的网页
}太大，无法打开：解压后的上限是 { $megabytes } MB。
bundle-newer = { $carrier ->
    [link] 这个链接
   *[page] 这个保存的网页
}由更新的 Espalier 生成（格式 { $format }）。请用更新的版本打开。
bundle-unknown-sample = 这个版本的 Espalier 没有示例“{ $sample }”。请用更新的版本打开。
bundle-other-rows = 生成链接时的表格有 { $count } 行，而这张有 { $rows } 行，所以树可能不同。
bundle-other-cells = 这张表格与生成链接时的不同，所以树也可能不同。
bundle-other-order = 这张表格各行的顺序与生成链接时不同，所以留出的行不同，得分也可能不同。
bundle-lacks-edits = 表格曾在“数据”中修改过。只有包含数据的链接，才带有这些修改以及之后选择的划分。
bundle-format-1 = 这是用较早的 Espalier 保存的，当时读取表格的方式或选用的列可能不同。请在“数据”中核对。
bundle-lacks-groups = 有一列做过分组，而只有包含数据的链接才带有分组。请在“数据”中重新分组。
bundle-other-columns = { $file } 有 { $count } 列，所以不是同一张表格。
ask-file-title = 是哪个文件？
ask-file-test = 这棵树用另一个文件测试，但那个文件不在这里。请把它也打开。
ask-file-named = 这份作品需要的文件不在这里：{ $file }。打开它才能继续。
ask-file-sized = 这个链接含有一张 { $rows } 行、{ $columns } 列的表格的设置，但不含表格本身。打开那个文件，就能看到它的树。
ask-file-choose = 选择文件…
ask-file-drop = 或把它拖到这里
ask-file-without-link = 不用链接，直接打开
my-trees = 我的树
my-trees-by-hand = 含 { $count } 个手动选择
my-trees-before-lesson = 上课前的样子
my-trees-mended = 含你对表格的修改
my-trees-pruned = 你剪枝后的样子
work-by-author = { $author }：{ $table }
unnamed-table = 你的表格
