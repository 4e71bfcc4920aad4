blank = vacío
category = { SAME($text, blank) ->
    [yes] «{ $text }»
   *[no] { $text }
}
title-is-blank = ¿vacío en { $column }?
title-is = ¿{ $column } es { $value }?
answer-yes = sí
answer-no = no
answer-or-blank = { $answer } o vacío
answer-other-values = otros { $count } valores
statement = { $column } { $condition }
at-most = ≤ { $threshold }
over = > { $threshold }
is = es { $value }
is-not = no es { $value }
condition-0-or-1 = (0 o 1)
condition-branches = ({ $count } ramas)
condition-divides-nothing = (no divide)
condition-is-divides-nothing = es { $value } (no divide)
record = { $errors ->
    [yes] falla
   *[no] acierta
} { $count } de { $rows }
record-no-rows = sin filas
plus-or-minus = ± { $amount }
measured = { $measure } { $value }
mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
reason-one-value = un solo valor
reason-one-class = una sola clase
reason-max-depth = profundidad máx.
reason-min-split = muy pocas filas
reason-no-candidate = sin más preguntas
reason-divides-nothing = la mejor no divide
reason-min-gain = poca ganancia
reason-max-leaves = límite de hojas
reason-pruned = podada
reason-by-hand = tu elección
reason-no-rows = como el padre
because-one-row = solo tiene una fila
because-pure = todas sus filas son { $prediction }
because-max-depth = está en el límite de profundidad, { $depth }
because-min-split = tiene menos de las { $rows } filas necesarias para dividirse
because-min-leaf = ninguna pregunta deja { $rows } filas en cada hijo
because-no-candidate = ninguna pregunta distingue sus filas
because-divides-nothing = la pregunta que gana ahí envía todas sus filas por el mismo lado
because-min-gain = su mejor pregunta no gana más de { $gain }
because-max-leaves = su división no cabe en un árbol de { $leaves ->
    [one] { $leaves } hoja
   *[other] { $leaves } hojas
} como máximo
because-pruned = se podó la rama que tenía debajo
because-by-hand = así lo decidiste
opening = La raíz tiene { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}. Sin preguntar nada, la mejor predicción es { $mean ->
    [yes] su media, <b>{ $guess }</b>
   *[no] <b>{ $guess }</b>
}: { $record }.
opening-weights = Las predicciones y las impurezas usan los pesos de las filas.
opening-stays-leaf = La raíz se queda como hoja porque { $why }.
step-by-hand = Elegiste <b>{ $question }</b> para estas { $rows } filas: { $change }.
step-best = { $columns ->
    [1] <b>{ $question }</b>
   *[other] Entre { $columns } columnas, <b>{ $question }</b>
} separa mejor estas { $rows } filas: { $change }.
step-lowest-sum = { $columns ->
    [1] <b>{ $question }</b>
   *[other] Entre { $columns } columnas, <b>{ $question }</b>
} da la menor suma de Gini para estas { $rows } filas: { $sum }.
step-best-ratio = { $columns ->
    [1] <b>{ $question }</b>
   *[other] Entre { $columns } columnas, <b>{ $question }</b>
} gana en estas { $rows } filas, con una razón de ganancia de { $ratio }: { $change }.
step-no-gain = <b>{ $question }</b> no gana nada en estas { $rows } filas ({ $change }), pero ninguna pregunta es mejor, y la siguiente puede ayudar.
change-mistakes-stay = los errores siguen en { $before }
change-mistakes-fall = los errores bajan de { $before } a { $after }
change-stays = el valor de { $impurity } sigue en { $before }
change-falls = el valor de { $impurity } baja de { $before } a { $after }
branch-ends = La rama { $answer } termina en una hoja porque { $why }.
branches-all = { $count ->
    [2] Las dos ramas
   *[other] Las { $count } ramas
}
branches-some = Las ramas { $answers }
branches-end-variously = { $branches } terminan en hojas. Cada una dice por qué.
branches-end-pure = { $branches } terminan en hojas: cada una tiene { $reason }.
branches-end-alike = { $branches } terminan en hojas: cada una se detiene porque { $why }.
rule = SI { $conditions }, ENTONCES { $target } es { $prediction } ({ $record }).
rule-always = { $target } siempre es { $prediction } ({ $record }).
rule-spread = { $record }; { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}
rule-to-node = SI { $conditions }, ENTONCES la mejor predicción de { $target } es { $prediction } ({ $record }).
rule-to-root = Antes de preguntar nada, la mejor predicción de { $target } es { $prediction } ({ $record }).
rule-between = { $over } < { $column } ≤ { $at_most }
rule-or-is-blank = { $range } o tiene un vacío
rule-not = diferente de { $value }
turn = { $column } es { $value }, así que toma la rama «{ $answer }».
turn-reply = { $question } Es { $value }, así que «{ $answer }».
turn-unseen-is-no = { $column } es { $value }, algo que aquí no se vio en ninguna fila de entrenamiento. La respuesta sigue siendo «no».
turn-larger = { $column } es { $value }, algo que aquí no se vio en ninguna fila de entrenamiento. Sigue la rama con más filas, «{ $answer }».
turn-stays = { $column } es { $value }, que aquí no tiene rama. Se detiene y toma la predicción de este nodo.
typed-no-number = «{ $text }» no es un número, así que cuenta como un vacío en { $column }.
remark-leaf = Este nodo es una hoja porque { $why }.
remark-by-hand = Esta pregunta se eligió a mano. La lista muestra cómo las ordena el algoritmo.
remark-tie = { $columns } { $count ->
    [one] empata
   *[other] empatan
} con { $winner }, que gana porque aparece antes en el archivo.
remark-under-average = Una razón más alta no ayuda a { $columns }: para competir por su razón, una pregunta debe alcanzar la ganancia media.
remark-one-value = No hay nada que preguntar sobre { $columns }: aquí todas las filas tienen el mismo valor.
remark-no-room = No hay nada que preguntar sobre { $columns }: ninguna pregunta deja { $rows } filas en cada hijo.
remark-tied-thresholds = { $count } umbrales empatan como los mejores de esta columna. Gana el más bajo.
remark-tied-classes = Aquí { $classes } { $weighted ->
    [yes] pesan lo mismo
   *[no] son igual de frecuentes
}, así que el nodo predice la { $first ->
    [yes] primera
   *[no] última
} clase en el orden, { $prediction }.
remark-outweighs = { $prediction } no es aquí la clase más frecuente, pero sus filas son las que más pesan.
remark-no-gain = No se gana nada: { $same ->
    [mistakes] los hijos cometen tantos errores como el nodo
    [mean] cada hijo tiene la misma media que el nodo
   *[mix] cada hijo tiene la misma mezcla de clases que el nodo
}. Aun así, esta división puede hacer que funcione la siguiente pregunta.
remark-same-class = Todos los hijos predicen { $class }, así que los errores no cambian. Aun así, la división ayuda: en general, los hijos están menos mezclados.
remark-blanks = Aquí las filas con un vacío toman la rama «{ $answer }». El algoritmo las prueba en los dos lados y se queda con el mejor.
remark-many-categories = Con { $count } categorías, el algoritmo prueba las agrupaciones más prometedoras y luego mueve categorías de una en una, así que puede haber una agrupación mejor.
remark-under-min-leaf = El algoritmo no probaría esto: necesita { $rows } filas en cada hijo.
remark-best-columns = Estas son las { $listed } mejores de { $count } columnas.
remark-many-thresholds = El algoritmo prueba { $count } umbrales. El gráfico muestra el mejor de cada tramo.
remark-some-dots = Los puntos son { $drawn } de las { $rows } filas.
note-many-categories = Con más de { $count } categorías en { $columns }, se prueban las agrupaciones más prometedoras y luego se mueven categorías de una en una, así que puede haber una agrupación mejor.
measure-gini = Gini
measure-entropy = entropía
measure-error = error
measure-variance = varianza
measure-after = después
measure-gain = ganancia
measure-gain-ratio = razón de ganancia
measure-split-entropy = entropía de la división
measure-sum = suma
measure-sum-of-gini = suma de Gini
measure-alpha = alfa
weight-of-class = peso de { $class }
impurity-of-child = { $impurity } ({ $answer })
sum-of-squares = Σ (y { $sign } { $mean })²
minus = { $first } − { $second }
cost-as-leaf = costo como hoja
cost-as-branch = costo de sus { $leaves } hojas
mistakes-before = errores antes
mistakes-after = errores después
idle-no-numbers = Ninguna columna en uso contiene números.
idle-no-categories = Ninguna columna en uso contiene categorías.
idle-no-ties = Una hoja predice una media, así que no hay empates.
idle-no-classes = El objetivo es un número, así que no hay clases a las que dar peso.
idle-one-criterion = La varianza es el único criterio para predecir un número.
difference-asks = pregunta «{ $question }»
difference-stops = se detiene y predice { $prediction }
difference = La primera diferencia está { $depth ->
    [0] en la raíz
   *[other] a profundidad { $depth }
}: { $alike ->
    [yes] cada uno { $ours }, pero reparten sus filas de otra forma.
   *[no] el árbol actual { $ours }, mientras que el fijado { $theirs }.
}
difference-none = Los dos árboles son iguales.
difference-same-questions = Los dos árboles hacen las mismas preguntas.
difference-other-target = Los árboles predicen cosas distintas, así que sus resultados no se pueden comparar.
difference-other-rows = La tabla se leyó de dos formas, así que los árboles no se evalúan con las mismas filas.
report-heading = Predicción de { $target }: { $nodes ->
    [one] { $nodes } nodo
   *[other] { $nodes } nodos
}, { $leaves }, profundidad { $depth }
report-all-rows = todas las filas
report-node = { $way }: { $rows }{ $counts }, { $impurity }
report-leaf = { $node } → { $prediction } ({ $record }; { $reason })
report-classes = Las cantidades son de { $classes }
report-training = Entrenamiento: { $loss }
report-test = Prueba: { $loss }
report-importance = Importancia de las columnas
class-count = { $class }: { $count }
doing-reading = Leyendo el archivo
doing-growing = Construyendo el árbol
no-such = No existe { $thing ->
    [file] ese archivo
    [table] esa tabla
    [node] ese nodo
   *[column] esa columna entre las que están en uso
}.
divides-nothing = Esa pregunta envía todas estas filas por el mismo lado.
