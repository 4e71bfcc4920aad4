folds-untested = No hay filas reservadas, así que el árbol no se evalúa. Elige algunas en «Evaluar», junto a «Evaluar con».
folds-whose = { $whose ->
    [algorithm] árbol del algoritmo
    [all-folds] todos los pliegues
    [finished] árbol terminado
   *[this] este árbol
}
folds-spread = Por turnos, cada pliegue se reserva y evalúa lo aprendido con los demás. { $task ->
    [regress] Sus errores varían en <spread>{ $spread }</spread>.
   *[classify] Su <term-accuracy>exactitud</term-accuracy> varía en <spread>{ $spread }</spread> puntos porcentuales.
}
folds-baseline = { $score } al <guess>{ $guess }</guess>
folds-drop-repeats = Quitar las repetidas
folds-reshuffle = Mezclar
folds-picture = Resultados de los pliegues: { $scores }
folds-axis = { $folds } pliegues
folds-axis-first = los primeros { $drawn } de { $folds } pliegues
folds-axis-rows = { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} de prueba
folds-bar = { $score } en { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}
folds-strip = La tabla de la primera fila a la última, con las filas reservadas coloreadas
folds-overall-line = { $task ->
    [regress] total
   *[classify] media
}
folds-baseline-line = base
folds-open = Ver el árbol del pliegue { $fold }
folds-name = pliegue { $fold }
fold-is-open = Este es el árbol del <b>pliegue { $fold }</b>.
fold-is-tested = Se construyó sin las filas de ese pliegue y se evalúa con ellas.
fold-scores = Se construyó sin las filas de ese pliegue y se evalúa con ellas: { $sense ->
    [right] acierta
    [wrong] falla
   *[error] RMSE
} { $score }.
fold-close = Volver al árbol con todas las filas
fold-close-trees = Volver a los árboles con todas las filas
fold-previous = Pliegue anterior
fold-next = Pliegue siguiente
fold-first-row = fila 1
fold-list = Ver las filas reservadas
fold-list-counted = Ver { $rows ->
    [one] { $rows } fila reservada
   *[other] las { $rows } filas reservadas
}
fold-rows-title = Las filas reservadas en el pliegue { $fold }
fold-rows = Filas
depth-sense = { $sense ->
    [right] filas acertadas
    [wrong] filas falladas: menos es mejor
   *[error] error: menos es mejor
}
depth-of-main-tree = árbol con todas las filas
depth-untested = No hay filas reservadas, y con sus propias filas de entrenamiento un árbol más profundo siempre parece mejor.
depth-simplest = Profundidad { $depth }: el árbol más pequeño a no más de un <term-standard-error>error estándar</term-standard-error> del mejor. Un resultado elegido aquí <term-picked-score>es optimista</term-picked-score>.
mistakes-untested = No hay filas reservadas, así que no hay errores con filas nuevas que mirar.
mistakes-test-on-folds = Evaluar con { $folds } pliegues
mistakes-count = { $sense ->
    [wrong] Falla { $mistakes }
   *[right] Acierta { $right }
} de { $rows } filas reservadas
mistakes-enlarge = Ampliar
mistakes-pick-cell = Elige una celda de esta matriz de confusión para ver sus filas.
mistakes-commonest = Confusiones más frecuentes
mistakes-confusion = { $count } × { $actual } se tomó por { $predicted }
mistakes-cell = Real: { $actual }; predicción: { $predicted }
mistakes-largest = Los mayores errores
mistakes-pick-row = elige una fila
mistakes-path = El camino de la fila
mistakes-row = La fila { $row } { $inTestFile ->
    [yes] del archivo de prueba es
   *[no] es
} en realidad { $actual }
mistakes-row-fold = reservada en el pliegue { $fold }
mistakes-open-fold = Ver su camino en el árbol de ese pliegue
matrix-name = Matriz de confusión
matrix-page = Clases mostradas
matrix-classes = Clases { $first } a { $last }
matrix-across = predicción →
matrix-down = real ↓
matrix-recall = <term-recall>exhaustividad</term-recall>
matrix-precision = <term-precision>precisión</term-precision>
matrix-cell = { $count } de { $actual } con predicción { $predicted }
matrix-never-predicted = { $classes ->
    [one] { $classes } clase no se predice nunca.
   *[other] { $classes } clases no se predicen nunca.
}
misses-heading = Predicción frente a valor real
misses-line = exacta sobre la línea
misses-picture = Predicción frente a valor real, en { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}
misses-up = ↑ predicción
misses-across = real →
misses-drawn = { $rows ->
    [one] { $rows } fila dibujada
   *[other] { $rows } filas dibujadas
}
prune-way = Podar
prune-by-cost = por costo
prune-by-hand = a mano
prune-by-held-out-rows = con filas reservadas
prune-fold-follows = El pliegue { $fold } poda su propio árbol con el mismo costo. El recorrido de arriba es el que sigue <leave>el árbol con todas las filas</leave>.
prune-restore-branches = Restaurar las ramas que cortaste
prune-needs-test-rows = Para saber si un corte ayuda, hay que evaluar este mismo árbol con filas que no haya visto. Los pliegues no sirven: cada uno construye su propio árbol.
prune-or-second-file = También sirve otro archivo. Elígelo arriba, junto a «Evaluar con».
prune-take-back = Deshacer
prune-mark-next = la siguiente
prune-scores = { $sense ->
    [right] aciertos
    [wrong] errores
   *[error] error
}: { $scores }
prune-less = Podar
prune-more = Reponer
prune-slider = Tamaño del árbol
prune-only-root = Solo queda la raíz, así que no hay nada más que podar.
prune-least-alpha = Cae primero la rama con menor <term-alpha>alfa</term-alpha>, y con ella las que empaten.
prune-folds-differ = Cada pliegue poda su propio árbol con el mismo alfa, así que su tamaño puede variar.
prune-flatters = Las filas reservadas nunca dan forma al árbol, pero un resultado elegido en esta curva <term-picked-score>es optimista</term-picked-score>.
prune-grow-fully = Dejar crecer antes todo el árbol
prune-pick-question = Elige una pregunta del árbol para cortar todo lo que hay debajo.
prune-cut-outcome = Cortar en «{ $question }» deja { $rows ->
    [one] su única fila
   *[other] sus { $rows } filas
} en una hoja, que predice { $prediction }.
prune-cut = Cortar aquí
prune-restore-all = Restaurar todo
prune-before-any-cut = Antes de cortar
prune-before-last-cut = Antes del último corte
prune-before-verdicts = Antes de podar
prune-measure = { $sense ->
    [right] Aciertos
    [wrong] Errores
   *[error] Error (RMSE)
} en las filas reservadas
prune-now = Ahora, con { $leaves ->
    [one] { $leaves } hoja
   *[other] { $leaves } hojas
}
prune-reduced-error = La poda de error reducido cambia una rama por una hoja siempre que la rama no ayude con las filas reservadas.
prune-mark-goes = se corta
prune-mark-stays = se queda
prune-branch = Rama { $branch } de { $branches }
prune-no-branch = El árbol no tiene ninguna rama que juzgar.
prune-it = Podarla
prune-keep-it = Dejarla
prune-done = Listo
prune-judge-all = Juzgar todas
prune-start-again = Reiniciar
compare-unchanged = El lado izquierdo está fijado. Ahora cambia un ajuste y mira qué pasa.
compare-pinned = Árbol fijado
compare-current = Árbol actual
compare-current-trees = Árboles actuales
compare-pinned-trees = Árboles fijados
compare-restore = Restaurar este árbol
compare-restore-trees = Restaurar estos árboles
compare-pin = Fijar este
compare-mark = primera diferencia
compare-finished = Este árbol está terminado.
compare-so-far = Por ahora, en sus filas de entrenamiento: { $score }
compare-untested = No hay filas reservadas.
compare-size = { $leaves ->
    [one] { $leaves } hoja
   *[other] { $leaves } hojas
}, profundidad { $depth }
compare-folds = Resultados por pliegue
compare-target = Objetivo: { $column }
compare-setting = { $name }: { $value }
compare-without = Sin { $columns }
compare-without-many = Sin { $columns } columnas
compare-with-changes = Con tus cambios
