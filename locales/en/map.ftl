### The map of two columns.

map-up = Column going up
map-across = Column going across
map-no-column = No column is in use, so there is nothing to draw.
map-picture = { $count ->
    [one] Map: { $up } against { $across }, cut into { $count } region
   *[other] Map: { $up } against { $across }, cut into { $count } regions
}
map-staircase = { $count ->
    [one] Map: { $up } against { $across }, cut into { $count } step
   *[other] Map: { $up } against { $across }, cut into { $count } steps
}
map-asks-here = here the tree asks about { $column }
map-asks-in-grey = In the smaller grey parts, the tree asks about { $columns }.
map-asks-many = Where it is grey, the tree asks about other columns.
map-sample = It shows { $drawn } of { $rows } rows.
map-no-place = Only { $drawn } of { $rows } rows have a place on these axes.
map-drag-a-cut = Drag a line to try another cut.

## Painting a table on the map

draw = Draw points
draw-about = Paint two or three classes on the map, and watch the tree follow.
draw-awaits-stroke = Paint some points on the map, and their tree will grow here.
draw-table = My drawing
draw-x = x
draw-y = y
draw-class = class
draw-brushes = Brushes
draw-paint = Paint { $class }
draw-move-cuts = Move cuts
draw-cancel = Cancel
draw-canvas = The canvas. To add points by keyboard, add rows in Data.
draw-hint = { $classes ->
    [0] Click or drag to paint the first points.
    [1] Now pick the next brush, and paint somewhere else.
   *[other] The tree grows anew after each stroke.
}
