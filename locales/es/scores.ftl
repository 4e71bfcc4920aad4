doing-testing = Evaluando con los pliegues
doing-other-depths = Probando otras profundidades
score-accuracy = exactitud
score-rmse = error (RMSE)
score-as-count = { $count } de { $rows }
loss-classes = { $record } ({ $share })
loss-squared = error cuadrático { $sum } (MSE { $mean }; RMSE { $root })
loss-rmse = RMSE { $root }
baseline-class = decir siempre { $class }
baseline-mean = decir siempre la media
note-few-rows = Con tan pocas filas ({ $rows }), el resultado es sobre todo cuestión de suerte.
note-leave-one-out = Solo hay { $rows } filas, así que cada una es un pliegue (dejar uno fuera).
note-rare-classes = { $count ->
    [one] { $count } clase es demasiado rara
   *[other] { $count } clases son demasiado raras
} para estar en todos los pliegues: { $classes }.
note-folds-ignore-hand = Los pliegues evalúan el árbol del algoritmo, no el tuyo. Reserva filas para evaluar el tuyo.
note-pruned-on-test = Estas filas ayudaron a podar el árbol, así que ya no son una prueba justa.
note-twins = Cerca del { $share } de las filas reservadas tiene una gemela exacta entre las de entrenamiento, así que el resultado del árbol es optimista.
note-blank-target = { $rows ->
    [one] Se excluyó { $rows } fila
   *[other] Se excluyeron { $rows } filas
} con el objetivo «{ $target }» vacío.
note-blank-target-in-test = { $rows ->
    [one] Se excluyó { $rows } fila
   *[other] Se excluyeron { $rows } filas
} del archivo de prueba con el objetivo «{ $target }» vacío.
note-of-test-file = Archivo de prueba: { $note }
weakest-link = La rama de «{ $question }» es la siguiente en caer. Añade { $leaves ->
    [one] { $leaves } hoja
   *[other] { $leaves } hojas
}, y es la que menos gana por hoja añadida.
verdict-mistakes = En las filas de { $validation ->
    [yes] validación
   *[no] prueba
}, { $early ->
    [yes] preguntar «{ $question }» y nada más
   *[no] la rama de «{ $question }»
} da { $branch ->
    [one] { $branch } error
   *[other] { $branch } errores
}, y una hoja en su lugar daría { $leaf }.
verdict-squared = En las filas de { $validation ->
    [yes] validación
   *[no] prueba
}, { $early ->
    [yes] preguntar «{ $question }» y nada más
   *[no] la rama de «{ $question }»
} da un error cuadrático de { $branch }, y una hoja en su lugar daría { $leaf }.
verdict-goes = La hoja no es peor, así que la rama se corta.
verdict-stays = La rama es mejor, así que se queda.
verdict-stays-on-tie = Empatan, así que la rama se queda.
verdict-all-judged = Ya se juzgaron todas las ramas.
report-held-out = Filas reservadas, { $measure }: { $score } ({ $guess }: { $baseline })
report-with-spread = { $score } { $spread }
report-fold = Pliegue { $fold }: { $score } ({ $rows })
report-confusion = Matriz de confusión (filas: valor real; columnas: predicción)
report-recall = exhaustividad
report-precision = precisión
testing-too-few-folds = Para evaluar hacen falta al menos 2 pliegues, no { $count }.
testing-bad-share = La proporción de filas de prueba debe estar entre 0 y 1; no puede ser { $share }.
testing-bad-row-list = «{ $text }» no es un número de fila ni un intervalo. Escribe las filas de prueba así: 1-5, 9.
testing-no-such-row = No existe la fila { $row }: las filas van de la 1 a la { $rows }.
testing-not-as-tool = { $tool ->
    [weka] Las filas de Weka son las de su validación cruzada. Para seguirlas, evalúa con pliegues mezclados.
   *[r] Las filas de R son las que deja sample(). Para seguirlas, evalúa con una proporción de las filas mezcladas.
}
testing-no-test-rows = No queda ninguna fila con objetivo para evaluar. Reserva algunas filas, pero no todas.
testing-no-training-rows = No queda ninguna fila con objetivo para construir el árbol. Reserva algunas filas, pero no todas.
testing-missing-column = El archivo de prueba no tiene la columna «{ $column }», que el árbol necesita.
testing-blank-file = El objetivo está vacío en todas las filas del archivo de prueba.
testing-too-many-classes = Con las del archivo de prueba se supera el límite de { $limit } clases.
testing-needs-test-rows = Para esto hacen falta filas reservadas u otro archivo con el que evaluar.
testing-in-test-file = En el archivo de prueba: { $problem }
