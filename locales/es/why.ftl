why-rivals = La mejor de cada columna
why-try-column = Prueba una columna
why-pick-column = Elige una columna para ver cómo separa las filas.
why-wins = gana
why-ties = empata
why-low-gain = gana poco
why-thresholds = <words>Cada <term-threshold>umbral</term-threshold></words> <hint>· arrastra y prueba</hint>
why-threshold-of = Umbral de { $name }
why-better = { $higher ->
    [yes] más
   *[no] menos
} es mejor
why-score-better = { $score }: { $higher ->
    [yes] más
   *[no] menos
} es mejor
why-blanks-left = { $count ->
    [one] { $count } vacío
   *[other] { $count } vacíos
} a la izquierda
why-blanks-right = { $count ->
    [one] { $count } vacío
   *[other] { $count } vacíos
} a la derecha
why-values = { $movable ->
    [yes] Cada valor <hint>· haz clic para moverlo</hint>
   *[no] Cada valor
}
why-answers = Cada respuesta <hint>· haz clic para probarla</hint>
why-branch-each = Rama por valor
why-two-groups = Dos grupos
why-move-left = Mover a la izquierda
why-move-right = Mover a la derecha
why-side-needs-category = Cada lado necesita una categoría
why-largest-categories = Estas son las { $shown } mayores de { $count } categorías.
why-rows-and-mean = { $count ->
    [one] { $count } fila
   *[other] { $count } filas
}, media { $mean }
why-arithmetic = Los cálculos
why-each-child = Ver cada hijo
why-reset = Restablecer
why-guess-this = Elegir esta
why-split-here = Dividir aquí
why-use-this = Usar esta
why-make-leaf = Dejar como hoja
why-reopen = Volver a abrir
why-let-algorithm = Que decida aquí el algoritmo
node-rows = Las filas del nodo
importance-heading = <term-importance>Importancia</term-importance> de las columnas
importance-lesser = Y { $count ->
    [one] { $count } columna menos importante
   *[other] { $count } columnas menos importantes
}.
importance-none = El árbol no hace preguntas.
