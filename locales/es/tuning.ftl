doing-tuning = Probando cada valor
report-tuned = Se afinó { $option }: { $value }, el mejor de { $values } valores probados. Obtuvo { $score } en { $folds ->
    [1] las filas de validación
   *[other] { $folds } pliegues internos
}.
note-folds-tune = Cada pliegue elige su propio valor, sin sus filas de prueba.
note-validation-rows = { $rows ->
    [one] Se reserva { $rows } fila
   *[other] Se reservan { $rows } filas
} más para la validación.
validation-problem = Filas de validación: { $problem }
validation-too-few-rows = Hay muy pocas filas para la validación. Deben quedar unas para construir el árbol y otras para juzgarlo.
validation-with-folds = Los pliegues no se pueden combinar con filas de validación. Afina con pliegues internos o reserva filas de prueba.
help-tuning = Ajuste de hiperparámetros
help-tune = Elige esta opción sin las filas de prueba. Si se le da un valor, es el modelo más grande que se prueba.
help-inner-folds = La elige con este número de pliegues de las demás filas. Por defecto: 5.
help-validation-share = La elige con esta proporción de las demás filas, que no se usan para construir el árbol.
help-validation-rows = Lo mismo, con estas filas.
help-validation-file = La elige con las filas de este archivo.
call-needs-tune = --{ $name } necesita --tune.
view-tune = Afinar
tune-sentence = Elegir <option/> con <rows/>
tune-option = Ajuste que se afina
tune-nothing = nada
tune-on = Elegirlo con
tune-on-folds = pliegues internos
tune-on-share = % de las demás filas
tune-on-rows = filas por número
tune-amount-folds = Número de pliegues internos
tune-amount-share = Porcentaje para validación
tune-amount-rows = Filas de validación
tune-why = Las filas que ayudaron a elegir un ajuste ya no son una prueba justa. Selecciona un ajuste arriba, y su valor se elegirá sin las filas de prueba.
tune-picture = Las filas, repartidas entre entrenamiento, validación y prueba
tune-set-training = <b>Entrenamiento:</b> { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} para aprender.
tune-set-validation = <b>Validación:</b> { $rows ->
    [one] { $rows } fila elige
   *[other] { $rows } filas eligen
} su tamaño.
tune-set-test = <b>Prueba:</b> { $rows ->
    [one] { $rows } fila solo da
   *[other] { $rows } filas solo dan
} el resultado final.
tune-in-turns = Los pliegues internos se turnan, y luego el ganador se construye con todos ellos.
tune-per-fold = Cada pliegue sirve una vez de prueba, y lo que ves usa todas las filas.
tune-chosen = { $option }: { $value } <muted>es lo mejor en la validación ({ $sense ->
    [right] aciertos:
    [wrong] errores:
   *[error] RMSE
} { $score })</muted>
tune-point = { $option } { $value }: { $score }
tune-cure = Elegirlo sin las filas de prueba
tune-mark = afinado
prune-direction = Juzgar
prune-after-growth = desde abajo
prune-while-growing = mientras crece
prune-stops-early = El crecimiento se detiene donde una división no ayuda de inmediato con las filas reservadas, aunque la siguiente sí lo hiciera.
prune-keeps-ties = Dejar la rama que empata con una hoja
prune-set-validation = Reservar filas de validación
prune-measure-validation = { $sense ->
    [right] Aciertos
    [wrong] Errores
   *[error] Error (RMSE)
} en las filas de validación
seed = Semilla
seed-as-tool = Como { $tool }
seed-follow = Reservar las mismas filas que
seed-follow-meaning = Para obtener las respuestas de un curso, elige su herramienta y escribe su semilla.
seed-meaning = { $tool ->
    [scikit-learn] Su random_state. Por defecto, cross_val_score no mezcla.
    [r] El número de set.seed(), antes de que sample() sortee las filas de entrenamiento.
    [weka] La de Weka es 1, si no se cambió.
   *[other] Un número entero hasta { $most }. La misma semilla reserva las mismas filas.
}
