map-up = Spalte nach oben
map-across = Spalte nach rechts
map-no-column = Keine Spalte wird verwendet. Es gibt also nichts zu zeichnen.
map-picture = { $count ->
    [one] Karte: { $up } gegen { $across }, in { $count } Gebiet geteilt
   *[other] Karte: { $up } gegen { $across }, in { $count } Gebiete geteilt
}
map-staircase = { $count ->
    [one] Karte: { $up } gegen { $across }, in { $count } Stufe geteilt
   *[other] Karte: { $up } gegen { $across }, in { $count } Stufen geteilt
}
map-asks-here = hier fragt der Baum nach { $column }
map-asks-in-grey = In den kleineren grauen Teilen fragt der Baum nach { $columns }.
map-asks-many = Wo es grau ist, fragt der Baum nach anderen Spalten.
map-sample = Sie zeigt { $drawn } von { $rows } Zeilen.
map-no-place = Nur { $drawn } von { $rows } Zeilen haben auf diesen Achsen einen Platz.
map-drag-a-cut = Ziehe eine Linie, um anders zu trennen.
draw = Punkte malen
draw-about = Male zwei oder drei Klassen auf die Karte und sieh, wie der Baum folgt.
draw-awaits-stroke = Male ein paar Punkte auf die Karte, dann wächst hier ihr Baum.
draw-table = Meine Zeichnung
draw-x = x
draw-y = y
draw-class = Klasse
draw-brushes = Pinsel
draw-paint = { $class } malen
draw-move-cuts = Linien ziehen
draw-cancel = Abbrechen
draw-canvas = Die Malfläche. Mit der Tastatur fügst du Punkte unter „Daten“ als Zeilen hinzu.
draw-hint = { $classes ->
    [0] Klicke oder ziehe, um die ersten Punkte zu malen.
    [1] Nimm jetzt den nächsten Pinsel und male woanders.
   *[other] Nach jedem Strich wächst der Baum neu.
}
