map-up = 纵轴的列
map-across = 横轴的列
map-no-column = 没有使用任何列，所以没有可画的内容。
map-picture = 平面图：纵轴 { $up }，横轴 { $across }，分成 { $count } 个区域
map-staircase = 平面图：纵轴 { $up }，横轴 { $across }，分成 { $count } 级台阶
map-asks-here = 树在这里问 { $column }
map-asks-in-grey = 在较小的灰色区域，树问的是 { $columns }。
map-asks-many = 在灰色区域，树问的是其他列。
map-sample = 图中显示 { $rows } 行中的 { $drawn } 行。
map-no-place = { $rows } 行中只有 { $drawn } 行能画在这两条轴上。
map-drag-a-cut = 拖动一条线，试试别的切分点。
draw = 画点
draw-about = 在平面图上画出两三个类别，看树怎样跟着变化。
draw-awaits-stroke = 在平面图上画一些点，它们的树就会在这里长出来。
draw-table = 我画的点
draw-x = x
draw-y = y
draw-class = 类别
draw-brushes = 画笔
draw-paint = 画 { $class }
draw-move-cuts = 移动切分线
draw-cancel = 取消
draw-canvas = 画布。要用键盘添加点，请在“数据”中添加行。
draw-hint = { $classes ->
    [0] 点击或拖动，画出第一批点。
    [1] 现在换下一支画笔，在别处画。
   *[other] 每画一笔，树都会重新生成。
}
