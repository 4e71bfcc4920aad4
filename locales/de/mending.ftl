doing-mending = Die Tabelle wird geändert
mend-no-rows = Danach hätte die Tabelle keine Zeilen mehr.
mend-bad-end = { $end } ist kein möglicher Wert von { $column } und kann daher keinen Bereich begrenzen.
