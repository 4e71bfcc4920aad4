under = < { $threshold }
at-least = ≥ { $threshold }
rule-between-strict = { $at_least } ≤ { $column } < { $under }
surrogates-heading = Preguntas sustitutas
surrogates-blanks = { $rows ->
    [0] sin vacíos
    [one] { $rows } vacío
   *[other] { $rows } vacíos
} aquí
surrogates-lead = Una fila sin { $column } responde a la primera de estas que pueda. Si la cumple, toma la rama «{ $first }», y si no, «{ $second }». Todas coinciden más que si todo fuera a la rama mayor ({ $majority }).
surrogates-none = Ninguna otra columna puede sustituir a { $column }: ninguna coincide más que si todas las filas fueran a la rama mayor ({ $majority }).
surrogates-column-question = Sustituta
surrogates-column-agreement = Coincide
surrogates-column-rows = Filas enviadas
surrogates-rest = { $rows ->
    [one] { $rows } fila no tiene sustituta y va
   *[other] { $rows } filas no tienen sustituta y van
} a la rama mayor, «{ $answer }».
surrogates-rest-stay = Las ramas son igual de grandes, así que { $rows ->
    [one] { $rows } fila sin sustituta se queda
   *[other] { $rows } filas sin sustituta se quedan
} en este nodo.
remark-answered = La ganancia se calcula con las { $answered } de { $rows } filas que tienen respuesta, y cuenta en esa proporción.
remark-lined-up = El algoritmo ordena las categorías por su { $mean ->
    [yes] media
   *[no] proporción de la primera clase
}, y solo prueba los cortes de esa lista.
measure-gain-of-all = ganancia en todas las filas
turn-unanswered = { $column } { $is_blank ->
    [yes] tiene un vacío.
   *[no] es { $value }, algo que aquí no se vio en ninguna fila de entrenamiento.
}
turn-by-surrogate = La sustituta { $column } es { $value }, así que toma la rama «{ $answer }».
turn-no-surrogate = No sirve ninguna sustituta, así que sigue la rama con más filas, «{ $answer }».
turn-no-surrogate-stays = No sirve ninguna sustituta, y las ramas son igual de grandes. Se detiene y toma la predicción de este nodo.
predict-about-surrogates = Deja un valor vacío para ver cómo lo reemplaza una pregunta sustituta.
note-silent-rows = { $rows ->
    [one] { $rows } fila está vacía en todas las columnas en uso, así que el árbol se construye sin ella.
   *[other] { $rows } filas están vacías en todas las columnas en uso, así que el árbol se construye sin ellas.
}
rules-omit-surrogates = Una fila con un vacío o con una categoría nueva sigue preguntas sustitutas. Estas reglas las omiten.
export-has-surrogates = Este código no podría seguir las sustitutas del árbol, así que fallaría en las filas con vacíos. Exporta el modelo o mantén juntos los vacíos.
mix-high-observed = Un umbral observado es un valor del lado menor, así que no puede ir con los mayores. Cambia thresholds u on-threshold.
mix-surrogates-criterion = Las sustitutas comparan columnas por su ganancia simple, y { $criterion } no. Cambia criterion o blanks.
mix-surrogates-branches = Una sustituta reemplaza a una pregunta binaria, no a una rama por valor. Cambia categories o blanks.
mix-surrogates-confidence = La poda por confianza eleva ramas, y allí sus sustitutas ya no encajan. Cambia confidence o blanks.
reason-cp = ahorra muy poco
because-cp = ahí ninguna rama ahorra lo suficiente para un cp de { $cp }
prune-by-cp = por cp
cp-table = La tabla de cp
cp-column-cp = cp
cp-column-splits = Divisiones
cp-column-training = Error al entrenar
cp-column-held-out = Error en reservadas
cp-column-score = { $sense ->
    [right] Aciertos
    [wrong] Errores
   *[error] RMSE
}
cp-grown-anew = Construido de nuevo con este cp, el árbol tiene { $splits ->
    [one] { $splits } división
   *[other] { $splits } divisiones
}. También pasa en R, donde un cp más alto detiene antes el crecimiento.
cp-prune-to = Podar hasta { $splits ->
    [one] { $splits } división
   *[other] { $splits } divisiones
}
cp-simplest = El árbol más simple a no más de un error estándar del mejor
cp-some-lines = Estas son { $shown } de { $total } líneas.
cp-about = Cada línea es un árbol: haz clic en una para podar hasta él. Los errores son relativos al de la raíz, como «rel error» y «xerror» en R. R sortea sus propios pliegues, así que su xerror es distinto.
cp-lower = Ver árboles más grandes
