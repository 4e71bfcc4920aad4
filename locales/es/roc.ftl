measure-log-loss = <term-log-loss>Pérdida log.</term-log-loss> <b>{ $value }</b>
measure-auc = <term-auc>Área ROC</term-auc> <b>{ $value }</b>
measure-mse = <term-mse>MSE</term-mse> <b>{ $value }</b>
measure-r2 = <term-r-squared>R²</term-r-squared> <b>{ $value }</b>
row-path-probability = Probabilidad: { $shares }
row-path-weighted-probability = Probabilidad, con los pesos de las clases: { $shares }
mistakes-which-rows = Filas
mistakes-of-held-out = Reservadas
mistakes-of-training = Entrenamiento
mistakes-training-count = { $sense ->
    [wrong] Falla { $mistakes }
   *[right] Acierta { $right }
} de { $rows } filas de entrenamiento
view-roc = Curva ROC
roc-rule = Predecir <class/> si su probabilidad es al menos <slider/>
roc-positive = Clase positiva
roc-cut-off = Punto de corte
roc-picture = Curva ROC: la sensibilidad y las falsas alarmas en cada punto de corte
roc-up = ↑ sensibilidad
roc-across = falsas alarmas (1 − especificidad) →
roc-sensitivity = <term-sensitivity>Sensibilidad</term-sensitivity> <b>{ $share }</b> <muted>· { $class }: { $count } de { $rows }</muted>
roc-specificity = <term-specificity>Especificidad</term-specificity> <b>{ $share }</b> <muted>· { $class }: { $count } de { $rows }</muted>
roc-needs-both = Una curva ROC necesita filas reservadas de las dos clases, y de ninguna otra.
roc-leaves = { $model ->
    [ensemble] El punto de corte se aplica a la probabilidad que dan los árboles juntos, así que este árbol no cambia.
    [folds] Cada hoja compara su probabilidad con el punto de corte. Lo mismo hace el árbol de cada pliegue con sus filas reservadas.
   *[tree] Cada hoja compara su probabilidad con el punto de corte.
}
roc-only-here = En «Predecir» y en las exportaciones se usa la clase más probable.
shuffled-compare = Comparar con permutar cada columna
shuffled-by-gain = Parte de la ganancia
shuffled-by-score = { $task ->
    [regress] Aumento del RMSE
   *[classify] Puntos de exactitud perdidos
}
shuffled-why = La ganancia se mide en las filas de entrenamiento, donde una columna con muchos valores gana incluso por azar. Permutar una columna entre las filas reservadas muestra cuánto vale con filas nuevas: el azar da cerca de 0, y una columna que otras pueden sustituir da poco.
shuffled-repeats = { $count ->
    [one] Cada columna se permutó una vez.
   *[other] Cada cifra es la media de { $count } permutaciones.
}
glossary-auc = El área bajo la curva ROC: con qué frecuencia una fila positiva recibe más probabilidad que una negativa. Adivinar da 0,5, y lo mejor es 1.
glossary-log-loss = La media de −ln p, donde p es la probabilidad dada a la clase real de una fila. Lo mejor es 0, y lo que más cuesta es equivocarse estando muy seguro.
glossary-mse = Error cuadrático medio: la media de los cuadrados de los errores.
glossary-r-squared = 1 menos el cociente entre el error cuadrático y el de responder siempre la media de estas filas. Lo mejor es 1, y bajo 0 es peor que responder la media.
glossary-sensitivity = De las filas que de verdad son positivas, la proporción que se detecta.
glossary-specificity = De las filas que de verdad son negativas, la proporción que no da una falsa alarma.
lesson-rare = Cuando acertar el 95 % no sirve
lesson-rare-about = Una clase rara, y lo que esconde la exactitud.
lesson-rare-1-ask = ¿A cuántas de las 20 personas enfermas detecta el árbol?
lesson-rare-1-lead = De 400 personas inventadas, 20 están enfermas. El árbol terminado acierta el 95,0 % con personas que no ha visto.
lesson-rare-1a = A casi todas
lesson-rare-1b = Más o menos a la mitad
lesson-rare-1c = A ninguna
lesson-rare-1-tell = Todas las hojas predicen «sana». Así acierta <b>380 de 400</b>, y no detecta a ninguna persona enferma.
lesson-rare-2-ask = ¿Qué pasa con la exactitud si una hoja avisa antes?
lesson-rare-2-lead = Unas hojas tienen muchas más personas enfermas que otras. Hagamos que una hoja prediga «enferma» desde una probabilidad del 20,0 %, y no solo desde el 50,0 %.
lesson-rare-2a = Sube
lesson-rare-2b = Baja
lesson-rare-2-tell = Ahora solo acierta <b>372 de 400</b>. Pero detecta a <b>15 de 20</b> personas enfermas: la <term-sensitivity>sensibilidad</term-sensitivity> es del 75,0 %. Este árbol es menos exacto, y mucho más útil.
lesson-rare-3-ask = Con un punto de corte del 5,0 %, ¿quién recibe la mayoría de los avisos?
lesson-rare-3-lead = Un punto de corte más bajo avanza por la curva hacia arriba y a la derecha.
lesson-rare-3a = Las personas enfermas
lesson-rare-3b = Las personas sanas
lesson-rare-3-tell = Se avisa a <b>47</b> personas sanas y a <b>16</b> enfermas. La <term-specificity>especificidad</term-specificity> aún es del 87,6 %, pero las sanas son tantas que la mayoría de los avisos son falsos.
lesson-rare-ending = Cuando una clase es rara, la exactitud dice poco. Mira los dos tipos de error y pregúntate cuánto cuesta cada uno. Arrastra el punto de corte por la curva: ¿dónde lo pondrías?
