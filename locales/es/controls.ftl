controls-sentence =
    <clause>Predecir <target/></clause>
    <clause>con <model/></clause>
    { $model ->
        [none] <clause>por <criterion/></clause>
        [boosting] <clause>de <trees/> rondas</clause>
       *[other] <clause>de <trees/> árboles</clause> <clause>por <criterion/></clause>
    }
    <clause><wordy>y</wordy> profundidad <depth/></clause>
controls-target = Objetivo
controls-keep-guess = Mantener la sugerida
controls-keep-guess-about = La columna que se predice es una sugerencia. Haz clic para mantenerla.
controls-shallower = Menos profundo
controls-deeper = Más profundo
controls-any-depth = libre
controls-no-limit = no
controls-recipe = Método
controls-own-recipe = método propio
controls-variant = { $label } (variante de lección)
controls-test-on = Evaluar con
controls-test-on-folds = pliegues
controls-test-on-share = % de las filas
controls-test-on-rows = filas por número
controls-test-on-file = otro archivo
controls-test-on-none = nada
controls-fold-count = Número de pliegues
controls-test-share = Porcentaje de las filas
controls-test-share-refused = El porcentaje de filas de prueba debe estar entre 0 % y 100 %; no puede ser { $typed } %.
controls-test-rows = Filas de prueba
controls-choose-file = Elegir archivo…
controls-more = Ajustes
controls-weights-none = sin pesos
controls-weights-balanced = equilibrados
controls-weights-balanced-meaning = Todas las clases pesan lo mismo en total, aunque tengan pocas filas.
controls-weights-typed = los tuyos
controls-weight-of = Peso de { $name }
controls-decimals = Decimales
controls-decimals-meaning = De impurezas y ganancias.
controls-counts-only = Mostrar solo cantidades, sin impureza
controls-errors = Mostrar errores en vez de aciertos
controls-shuffle = Mezclar las filas antes de repartirlas para la prueba
controls-reset = Restablecer el método
controls-needs-number = { $option } debe ser { $whole ->
    [yes] un número entero
   *[no] un número
} a partir de { $least }{ $none ->
    [yes] , o quedar en blanco
   *[no] { "" }
}; no puede ser «{ $found }».
remedy-other-target = Predecir otra columna
remedy-reread = Leerlo de otra forma
remedy-how-to-read = Cómo leer el archivo
