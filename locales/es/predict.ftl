predict-fill-from = Copiar de la fila
predict-any-row = Fila al azar
predict-clear = Borrar
predict-truth = La respuesta real de esta fila es { $answer }.
predict-unasked = Ninguna pregunta usa { $count ->
    [one] { $count } columna más
   *[other] otras { $count } columnas
}.
predict-about-blanks = Un vacío va por donde fueron los vacíos en el entrenamiento. Si no hubo ninguno, o si un valor es nuevo, la explicación de arriba dice qué hace el árbol.
predict-blank-placeholder = vacío
predict-choose-blank = (vacío)
predict-choose-another = (otro…)
predict-another-value = Otro valor de { $column }
predict-slide = Deslizar { $column }
predict-file = Un archivo con filas nuevas
predict-file-invitation = <b>¿Muchas filas nuevas?</b> Suelta aquí su archivo.
predict-file-choose = Predecir un archivo…
predict-file-probabilities = Añadir la probabilidad de cada clase
doing-predicting = Prediciendo las filas
predict-file-problem = { $file }: { $problem }
predict-file-done = { $count ->
    [one] Se predijo { $count } fila
   *[other] Se predijeron { $count } filas
} de { $file }.
predict-file-save = Guardar como CSV
predict-file-name = { $stem }-predicciones
