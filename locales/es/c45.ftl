doing-pruning = Podando el árbol
shared-without-weights = El Gini sin ponderar ignora cuántas filas tiene cada hijo, así que no sirve con vacíos repartidos. Elige otro criterio o mantén juntos los vacíos.
too-many-parts = Repartir los vacíos daría más de { $limit } fracciones de fila. Reduce la profundidad, excluye las columnas con más vacíos o mantén juntos los vacíos.
reason-collapsed = colapsada
reason-raised = fin de rama elevada
because-empty = no le llega ninguna fila de entrenamiento, así que repite la predicción de su padre
because-collapsed = la rama que creció debajo no corrigió ningún error
because-raised = ya lo era antes de que la poda elevara su rama
because-nothing-wins = ahí ninguna pregunta gana lo suficiente y deja bastantes filas en dos hijos
idle-under-c45 = En C4.5 nunca se elige una pregunta sin ganancia.
report-empty-leaf = { $way }: sin filas → { $prediction } (como el padre)
step-raised = La poda elevó <b>{ $question }</b> desde una rama hasta estas { $rows } filas: { $change }.
step-shares = { $rows ->
    [one] { $rows } fila tiene un vacío y baja por todas las ramas como fracción.
   *[other] { $rows } filas tienen un vacío y bajan por todas las ramas como fracciones.
}
share-of-branch = { $share } a «{ $answer }»
remark-shared = { $rows ->
    [one] Aquí { $rows } fila tiene un vacío. No cuenta en la ganancia, y después se reparte: { $shares }.
   *[other] Aquí { $rows } filas tienen un vacío. No cuentan en la ganancia, y después cada una se reparte: { $shares }.
}
remark-charge = Con { $cuts } cortes para elegir, alguno puede ganar por azar, así que C4.5 resta una penalización a la ganancia.
remark-too-few-for-c45 = No hay nada que preguntar sobre { $columns }: ninguna pregunta deja bastantes filas en dos hijos.
remark-raised = La poda elevó esta pregunta desde una rama. La lista muestra cómo las ordena el algoritmo para estas filas.
charge-for-cuts = penalización por { $cuts } cortes
gain-after-charge = ganancia penalizada
log-of = log₂ { $number }
turn-shared = { $column } tiene un vacío, así que la fila se reparte: { $shares }.
part-of-row = Una parte ({ $share }) termina donde { $conditions }: { $prediction } ({ $record }).
rest-of-row = El resto ({ $share }) termina en otras { $leaves } hojas.
pessimistic-as-branch = Con sus { $leaves } hojas
pessimistic-as-leaf = Como una sola hoja
pessimistic-as-raised = Con «{ $question }» en su lugar
pessimistic-wrong = { $wrong } de { $rows }
pessimistic-keeps = La rama se queda: cada forma más pequeña empeora la estimación en más de { $margin }.
pessimistic-prunes = Se convierte en hoja: esa estimación es la más baja, o está a { $margin } o menos de ella.
pessimistic-raises = Su rama mayor se eleva y recibe todas sus filas: esa estimación es la más baja, o está a { $margin } o menos de ella. Después la rama se poda de nuevo.
export-shares-blanks = Este árbol reparte un vacío entre todas sus ramas y suma sus respuestas, y el código no lo haría. Guarda el modelo o mantén juntos los vacíos.
note-rules-share-blanks = Una fila con un vacío sigue, en parte, cada regla que podría cumplir, y las respuestas se suman.
prune-by-estimates = por estimación
estimates-about = Una hoja comete más errores con filas nuevas que con las suyas, y más cuanto más pequeña es. C4.5 estima cuántos, con una confianza de { $confidence }, y juzga cada rama de abajo hacia arriba.
estimates-replay = Animar la poda
estimates-done = Tras { $steps ->
    [one] { $steps } decisión
   *[other] { $steps } decisiones
}, el árbol tiene { $leaves ->
    [one] { $leaves } hoja
   *[other] { $leaves } hojas
}.
estimates-step = { $step } de { $steps }: { $question }
estimates-mistakes = errores
estimates-estimate = estimación
estimates-raise = Elevar su rama
estimates-mark-raise = se sustituye
rows-part = parte
raised-no-choice = La poda elevó esta rama, así que no se puede cambiar a mano.
raised-stop-pruning = Desactivar esa poda
row-path-blend = Sus partes suman { $shares }.
row-path-blend-share = { $class } { $share }
row-path-blend-mean = Es la media ponderada de las respuestas de sus partes.
predict-about-sharing = Deja un valor vacío para ver cómo la fila baja por todas las ramas en fracciones.
