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
