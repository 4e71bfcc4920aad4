help-columns = Columnas (COLUMN es un nombre, o un número desde 1)
help-target = La columna que se predice.
help-task = Si el objetivo son clases o un número.
help-ignore = Excluye una columna. Repetible.
help-keep = Usa una columna que se excluiría. Repetible.
help-only = No pregunta por ninguna otra columna. Repetible.
help-kind = Lee una columna como { $kinds }. Repetible.
help-order = Ordena categorías de menor a mayor, para cortarlas como números. Repetible.
help-date-order = Lee las fechas del tipo 3/4/2025 como { $orders }. Repetible.
help-date-part = Usa una parte de la fecha en su lugar: { $parts }. Repetible.
help-blank = Trata un valor como vacío: altura=-999. Repetible.
help-keep-na = En esta columna NA es un valor, no un vacío. Repetible.
help-groups = Corta números en grupos: Ventas=8:Bajas,Altas. Repetible.
help-count-column = Indica cuántas filas representa cada fila.
help-drop-repeats = De las filas iguales en todas las columnas, deja solo la primera.
help-reading = Lectura (lo que no se indica se deduce)
help-sheet = La hoja de un libro, por nombre o por número desde 1.
help-encoding = Por ejemplo utf-8, windows-1252, gbk o shift_jis.
help-separator = Lo que separa las celdas.
help-header = La primera fila da nombre a las columnas.
help-no-header = La primera fila contiene datos.
help-header-lines = La línea del encabezado, o su primera y su última, contadas desde 1.
help-keep-line = Esta línea contiene datos, aunque se omitiría. Repetible.
help-decimal = El signo decimal.
help-inspect = Muestra cómo se lee FILE. Si FILE es -, se lee la entrada estándar.
help-inspect-json = Escribe JSON.
call-used-and-ignored = «{ $name }» no se puede usar e ignorar a la vez.
call-not-a-workbook = --sheet es para libros de hojas de cálculo, y este archivo no lo es.
call-not-a-line = --{ $name } admite un número de línea desde 1, no «{ $text }».
call-not-a-pair = --{ $name } admite COLUMN=…, no «{ $text }».
call-bad-cuts = --groups admite números como cortes, por ejemplo 10,20, no «{ $text }».
call-group-names = --groups necesita { $needed } nombres para los cortes { $cuts }, no { $count }.
call-no-such-name = { $what ->
    [sheet] No existe la hoja «{ $wanted }». Las hojas son
   *[column] No existe la columna «{ $wanted }». Las columnas son
}: { $names }.
inspect-summary = { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}, { $columns } columnas; { $format }
inspect-sheet = hoja «{ $name }» de { $count }
inspect-separator = separado por { $separator ->
    [semicolon] punto y coma
    [tab] tabuladores
    [pipe] barras
    [whitespace] espacios
   *[comma] comas
}
inspect-header = con encabezado
inspect-no-header = sin encabezado
inspect-decimal = { $decimal ->
    [comma] coma decimal
   *[point] punto decimal
}
inspect-head-column = columna
inspect-head-kind = tipo
inspect-head-blanks = vacíos
inspect-head-role = función
inspect-kind = { $kind ->
    [number] número
    [date] fecha
    [time] hora
    [duration] duración
    [answers] respuestas
   *[category] categoría
}
inspect-used = en uso
inspect-target = objetivo, de { $task ->
    [regress] regresión
   *[classify] clasificación
}
inspect-guessed-target = objetivo (sugerido), de { $task ->
    [regress] regresión
   *[classify] clasificación
}
