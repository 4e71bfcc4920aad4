export-menu = Exportar
export-menu-growing = El árbol nuevo aún está creciendo.
export-menu-tree = Árbol
export-menu-picture-as = { $picture } como { $format }
export-menu-finished = El árbol terminado
export-menu-at-step = El árbol hasta el paso { $step }
export-menu-fold = El árbol del pliegue { $fold }
export-menu-fold-at-step = El árbol del pliegue { $fold }, en el paso { $step }
export-as-rules = Reglas
export-as-rules-about = Una por hoja, en palabras sencillas
export-as-python = Python
export-as-python-about = Una función que predice una fila
export-as-sql = SQL
export-as-sql-about = Una expresión que aplica el árbol en una base de datos
export-as-dot = Graphviz DOT
export-as-dot-about = Para darle forma y estilo en otro programa
export-as-model = Modelo
export-as-model-about = Para el comando espalier predict. No contiene filas
export-menu-worksheet = Ficha de ejercicios…
export-menu-worksheet-about = Las primeras divisiones para calcular a mano, con soluciones
export-menu-worksheet-hidden = Las soluciones de la ficha revelarían lo que hay que adivinar.
picture-tree-title = Árbol de decisión
picture-target = Predicción de { $target }
picture-mean = media { $mean }
picture-too-many-nodes = En una imagen caben como máximo { $most } nodos, y este árbol tiene { $nodes }. Reduce la profundidad, ve a un paso anterior o exporta sus reglas.
picture-too-large = Es demasiado grande para un PNG legible. Guárdalo como SVG o en un paso anterior.
worksheet-title = Ficha de ejercicios
worksheet-too-many-rows = Una ficha admite como máximo { $most } filas, y este árbol tiene { $count }.
worksheet-too-many-columns = Una ficha admite como máximo { $most } columnas por las que preguntar, y este árbol tiene { $count }.
worksheet-too-many-classes = Una ficha admite como máximo { $most } clases, y este árbol tiene { $count }.
worksheet-no-split = Este árbol no hace ninguna división, así que no hay nada que calcular.
worksheet-try-sample = Probar con JugarTenis
worksheet-work-out = Calcular <splits/>
worksheet-splits-label = Divisiones que calcular
worksheet-splits = { $count ->
    [one] { $count } división
   *[other] { $count } divisiones
}
worksheet-key-apart = Las soluciones empiezan en una página aparte.
worksheet-print = Imprimir o guardar como PDF
worksheet-preview = Vista previa
worksheet-heading = Construye un árbol de decisión: { $table }
worksheet-name = Nombre <blank/>
worksheet-task = Encuentra las preguntas que mejor predicen <b>{ $target }</b>. Redondea a { $decimals ->
    [one] { $decimals } decimal
   *[other] { $decimals } decimales
}.
worksheet-gini = Gini = 1 − p₁² − p₂² − …, donde p₁, p₂, … son las proporciones de filas de cada clase.
worksheet-entropy = Entropía = − p₁ log₂ p₁ − p₂ log₂ p₂ − …, donde p₁, p₂, … son las proporciones de filas de cada clase.
worksheet-error = Error = la proporción de filas que no son de la clase más frecuente.
worksheet-variance = Varianza = la media de los cuadrados de las distancias a la media.
worksheet-after-gini = Después = la suma del Gini de cada rama × su proporción de filas.
worksheet-after-entropy = Después = la suma de la entropía de cada rama × su proporción de filas.
worksheet-after-error = Después = la suma del error de cada rama × su proporción de filas.
worksheet-after-variance = Después = la suma de la varianza de cada rama × su proporción de filas.
worksheet-largest-gain = Ganancia = antes − después. Se elige la mayor ganancia.
worksheet-smallest-sum = Suma el Gini de las ramas, sin importar su tamaño. Se elige la menor suma.
worksheet-ratio = Ganancia = antes − después. Razón de ganancia = ganancia ÷ entropía de los tamaños de las ramas.
worksheet-largest-ratio = Entre las preguntas con al menos la ganancia media, se elige la de mayor razón.
worksheet-row = Fila
worksheet-blank-cell = vacío
worksheet-letter = <b>{ $letter }</b>: { $column }
worksheet-first-split = División { $number }. <detail>Usa todas las filas.</detail>
worksheet-later-split = División { $number }. <detail>Usa solo las filas con { $answers }.</detail>
worksheet-answer = { $question }: { $answer }
worksheet-column = Columna
worksheet-branch = Rama
worksheet-mean = Media
worksheet-rows = Filas
worksheet-impurity = { $criterion ->
    [entropy] Entropía
    [gain-ratio] Entropía
    [error] Error
    [variance] Varianza
   *[gini] Gini
}
worksheet-heading-after = Después
worksheet-heading-gain = Ganancia
worksheet-heading-ratio = Razón de ganancia
worksheet-heading-sum = Suma de Gini
worksheet-before = Antes de dividir
worksheet-best = La mejor pregunta: <blank/>
worksheet-no-question = ninguna
worksheet-by-hand = Esta división se eligió a mano: <b>{ $question }</b>
worksheet-key = Soluciones: { $table }
worksheet-rounding = Las cifras solo se redondean al final, así que el último dígito de un alumno puede variar.
