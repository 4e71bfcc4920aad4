doing-mending = Correction du tableau
mend-no-rows = Le tableau n’aurait plus aucune ligne.
mend-bad-end = { $end } n’est pas une valeur possible de { $column }, et ne peut donc pas borner un intervalle.
