data-heading = La tabla tal como se escribió
data-choose-columns = Elegir columnas <muted>{ $used } de { $count }</muted>
data-go-to-row = Ir a la fila
data-rows = Las filas
data-sheet = Hoja
data-encoding = Codificación
data-encoding-utf-8 = UTF-8
data-encoding-utf-16le = UTF-16
data-encoding-utf-16be = UTF-16 big-endian
data-encoding-windows-1252 = Occidental (1252)
data-encoding-macintosh = Occidental (Mac)
data-encoding-windows-1250 = Centroeuropea (1250)
data-encoding-iso-8859-2 = Centroeuropea (ISO)
data-encoding-windows-1251 = Cirílica (1251)
data-encoding-koi8-u = Cirílica (KOI8)
data-encoding-windows-1253 = Griega (1253)
data-encoding-windows-1254 = Turca (1254)
data-encoding-windows-1255 = Hebrea (1255)
data-encoding-windows-1256 = Árabe (1256)
data-encoding-windows-1257 = Báltica (1257)
data-encoding-windows-1258 = Vietnamita (1258)
data-encoding-windows-874 = Tailandesa (874)
data-encoding-gbk = China (GBK)
data-encoding-big5 = China (Big5)
data-encoding-shift_jis = Japonesa (Shift-JIS)
data-encoding-euc-jp = Japonesa (EUC)
data-encoding-euc-kr = Coreana (EUC)
data-separator = Separador
data-separator-comma = coma
data-separator-semicolon = punto y coma
data-separator-tab = tabulador
data-separator-pipe = barra |
data-separator-whitespace = espacios
data-header = Encabezado
data-header-first-row = primera fila
data-header-lines = { $isOne ->
    [yes] línea { $first }
   *[no] líneas { $first } a { $last }
}
data-header-none = ninguno
data-decimal = Signo decimal
data-decimal-point = punto (1.5)
data-decimal-comma = coma (1,5)
data-our-guess = sugerencia
data-target = objetivo
data-use-column = Usar { $name }
data-may-ask = El árbol puede preguntar por ella
data-categories = { $sort ->
    [ordered] { $count } en orden
    [answers] { $count ->
        [one] { $count } respuesta
       *[other] { $count } respuestas
    }
   *[category] { $count ->
        [one] { $count } categoría
       *[other] { $count } categorías
    }
}
data-holds-kind = { $kind ->
    [number] números
    [date] fechas
    [time] horas del día
    [duration] duraciones
    [answers] varias respuestas
    [empty] nada
   *[category] categorías
}
data-blanks = { $count ->
    [0] sin vacíos
    [one] { $count } vacío
   *[other] { $count } vacíos
}
data-gives-away = lo delata
data-range = <end>{ $min }</end> <unseen>a</unseen> <end>{ $max }</end>
data-chosen-column = La columna elegida
data-column = Columna
data-is-target = Es el objetivo: lo que predice el árbol.{ $guessed ->
    [yes] { " " }Es una sugerencia, así que compruébalo.
   *[no] { "" }
}
data-is-used = { $givesAway ->
    [yes] Delata la respuesta.
   *[no] El árbol puede preguntar por ella.
}
data-rename-column = Cambiarle el nombre
data-delete-column = Eliminar la columna
data-values = Renombrar, unir o filtrar valores…
data-leave-out = Excluir
data-bring-back = Volver a incluir
data-make-target = Usar como objetivo
data-holds = Contiene
data-date-part = Usar
data-date-part-whole = la fecha entera
data-date-part-weekday = el día de la semana
data-date-part-month = el mes
data-date-part-year = el año
data-date-order = Formato
data-date-day-first = primero el día
data-date-month-first = primero el mes
data-predict = Predecir
data-predict-number = Un número
data-predict-classes = Clases
data-change-groups = Cambiar los grupos…
data-cut-into-groups = Cortar en grupos…
data-back-to-numbers = Volver a números
data-keep-na = «NA» es un valor, no un vacío
data-is-count = Indica cuántas filas representa cada fila
data-order = Ordenar…
data-order-change = Cambiar el orden…
data-order-none = Sin orden
data-order-suggested = Ordenar así: { $steps }
data-order-title = El orden de «{ $name }»
data-order-help = Arrastra la más baja hasta arriba. Así el árbol las corta como números.
data-order-down = Bajar { $value }
data-order-reverse = Invertir
data-order-apply = Usar este orden
data-choose-title = Columnas por las que puede preguntar el árbol
data-find-column = Buscar una columna
data-tick-all = Todas
data-tick-none = Ninguna
data-none-found = Ninguna columna tiene eso en su nombre.
data-more-found = { $count } más: escribe para buscarlas.
data-use-columns = Usar { $count ->
    [one] { $count } columna
   *[other] { $count } columnas
}
data-groups-title = Cortar «{ $name }» en grupos
data-group-up-to = Hasta (inclusive)
data-group-above = Por encima
data-group-end = Límite superior del grupo { $place }
data-group-end-unread = El límite superior del grupo { $place } debe ser un número, como 1,5 o 1.5.
data-group-name = Nombre del grupo { $place }
data-group-name-hint = Nombre, si quieres
data-group-remove = Quitar el grupo { $place }
data-group-add = Añadir un grupo
data-groups-even = Tramos iguales
data-groups-make = Crear los grupos
group-up-to = hasta { $high }
group-between = más de { $low } hasta { $high }
group-over = más de { $low }
data-notes = Notas
data-no-notes = No se omitió, unió ni vació nada.
data-changes-result = Cambia el resultado:
data-show-cells = Ver dónde
data-remedy-keep-na = Mantener «NA» como valor
data-remedy-blank = Tratar { $value } como vacío
data-show-column = Ver la columna
data-more-notes = { $count ->
    [0] Ver los datos
    [one] { $count } nota más
   *[other] { $count } notas más
}
data-leave-giveaways = { $count ->
    [one] Excluirla
   *[other] Excluirlas
}
data-count-offer = ¿Indica «{ $name }» cuántas filas representa cada fila?
data-count-accept = Sí, contar con ella
data-count-decline = No
data-sheet-offer = Este libro tiene { $count } hojas de cálculo. El árbol se construye con:
data-target-offer = ¿Qué debe predecir?
data-target-range = de { $min } a { $max }
data-target-many = { $count } valores: { $values }, …
data-codes-offer = ID3 va a cortar «{ $first }» { $others ->
    [0] como una cantidad
    [one] y otra columna como cantidades
   *[other] y otras { $others } columnas como cantidades
}. ¿Sus pocos números enteros son códigos de categorías?
data-codes-accept = Sí, son categorías
data-codes-decline = No, son cantidades
data-cell = Fila { $row }, { $column }
data-cell-hint = Elige una celda para cambiarla o para eliminar su fila.
data-mark = { $mark ->
    [no-value] «{ $text }» significa que no hay valor, así que se lee como vacío.
    [stray] «{ $text }» no se parece al resto de su columna, así que se lee como vacío.
    [merged] «{ $text }» se toma como otra forma de escribir «{ $value }».
    [number] «{ $text }» se lee como el número { $value }.
    [grouped] «{ $text }» cuenta como «{ $value }».
   *[replaced] { $isBlank ->
        [yes] Cambiaste «{ $text }» por un vacío.
       *[no] Cambiaste «{ $text }» por «{ $value }».
    }
}
data-cell-was = { $isBlank ->
    [yes] En el archivo está vacía.
   *[no] En el archivo dice «{ $text }».
}
data-put-back = Restaurarlo
data-delete-row = Eliminar la fila { $row }
data-make-header = Usar como encabezado
data-bring-back-line = Usar como fila
data-skipped = Línea { $line } omitida: { $reason ->
    [title] está sobre el encabezado
    [units] unidades o descripciones
    [wrong-length] sobran o faltan celdas
    [total] un total o un promedio
    [repeated-header] repite el encabezado
    [empty] vacía
   *[remark] un comentario
}
data-table-menu = Editar la tabla
data-add-rows = Añadir filas
data-add-column = Añadir una columna
data-added-column = columna nueva
data-kinds = Cambiar el tipo de varias columnas…
data-kinds-about = Para categorías codificadas como números
data-kinds-title = Columnas que tendrán el mismo tipo
data-kinds-numbers = Convertir en números
data-kinds-categories = Convertir en categorías
data-show-tree = Mostrar el árbol al lado
data-hide-tree = Ocultar el árbol
data-download = Descargar como CSV
data-download-about = Con tus cambios
data-csv-name = { $table }-corregida.csv
data-new-row = Una fila nueva
data-add-row = Añadir la fila
data-done = Listo
data-new-table = Escribir una tabla
data-new-table-about = De la pizarra, o pegada de una hoja de cálculo
data-new-table-name = Mi tabla
data-new-table-help = Pon nombre a las columnas y escribe la primera fila. El árbol cambiará con cada fila que añadas. También puedes pegar una tabla entera en cualquier campo.
data-new-names = Las columnas
data-new-first-row = La primera fila
data-new-column = Columna { $place }
data-new-target = Qué predecir
data-new-start = Empezar la tabla
data-values-title = Los valores de «{ $name }»
data-values-help = Escribe sobre un valor para renombrarlo. Marca valores para usar los botones de abajo.
data-values-others = { $count ->
    [one] No se muestra { $count } valor menos frecuente.
   *[other] No se muestran { $count } valores menos frecuentes.
}
data-tick-value = Marcar { $value }
data-rename-value = Nombre de { $value }
data-merge = Unir
data-make-blank = Vaciar
data-keep-only = Dejar solo sus filas
data-keep-range = Dejar solo las filas de un intervalo
data-range-least = Desde
data-range-most = Hasta
data-part-spellings = Distinguir mayúsculas y minúsculas
data-changes = Tus cambios
data-take-back = Deshacer
data-take-back-change = Deshacer: { $change }
data-change-cells = { $count ->
    [one] { $count } celda modificada.
   *[other] { $count } celdas modificadas.
}
data-change-rows = { $count ->
    [one] { $count } fila eliminada.
   *[other] { $count } filas eliminadas.
}
data-change-columns = { $count ->
    [one] { $count } columna eliminada.
   *[other] { $count } columnas eliminadas.
}
data-change-value = En «{ $column }», «{ $from }» es { $isBlank ->
    [yes] un vacío
   *[no] «{ $to }»
}.
data-change-case = En «{ $column }» se distinguen las mayúsculas.
data-change-only = Solo quedan las filas donde «{ $column }» es { $values }.
data-change-range = Solo quedan las filas donde «{ $column }» { $open ->
    [top] es al menos { $least }
    [bottom] es como máximo { $most }
   *[none] va de { $least } a { $most }
}.
