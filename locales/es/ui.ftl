ui-close = Cerrar
ui-cancel = Cancelar
ui-try-again = Reintentar
ui-unfinished = Esto se refiere al árbol terminado. <link>Verlo entero</link>
held-out-score = { $sense ->
    [right] Aciertos:
    [wrong] Errores:
   *[error] <term-rmse>RMSE</term-rmse>
} <b>{ $score }</b> en <term-held-out>filas que no ha visto</term-held-out>
ui-class-count = { $count } { $class }
ui-row = Fila
ui-predicted = Predicción
ui-blank-cell = vacío
ui-page-of-rows = { $first } a { $last } de { $count } filas
ui-some-columns = { $rows }, { $shown } de { $count } columnas
ui-earlier-rows = Filas anteriores
ui-later-rows = Filas siguientes
curve-training = entrenamiento
curve-held-out = reservadas
curve-axis = { $unit ->
    [depth] profundidad
   *[leaves] hojas
}
curve-training-score = entrenamiento { $training }
curve-both-scores = entrenamiento { $training }; reservadas { $heldOut }
curve-point = { $unit ->
    [depth] profundidad
   *[leaves] hojas
} { $size }: { $scores }
row-path = El camino
row-path-more = Y { $count ->
    [one] { $count } pregunta
   *[other] { $count } preguntas
} más.
row-path-none = El árbol no hace preguntas, así que todas las filas reciben esta respuesta.
row-path-predicts = El árbol predice <swatch/> <b>{ $prediction }</b>
row-path-mean = Es la media de { $count ->
    [one] la única fila
   *[other] las { $count } filas
} de entrenamiento de ahí, { $record }.
row-path-shares = De { $count ->
    [one] { $count } fila
   *[other] { $count } filas
} de entrenamiento ahí: { $shares }
row-path-other-classes = y { $count ->
    [one] { $count } clase
   *[other] { $count } clases
} más
