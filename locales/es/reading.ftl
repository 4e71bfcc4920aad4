read-empty = El archivo está vacío.
read-empty-sheet = La hoja { $sheet } está vacía.
read-in-sheet = No se puede leer la hoja { $sheet }. { $cause }
read-no-rows = La tabla tiene encabezado, pero ninguna fila debajo.
read-one-column = La tabla solo tiene una columna. Un árbol necesita una columna que predecir y otra por la que preguntar, en celdas distintas o separadas por coma, punto y coma, tabulador, barra o espacio.
read-not-a-table = El archivo { $what ->
    [picture] es una imagen, no una tabla.
    [pdf] es un PDF, no una tabla.
    [archive] es un paquete comprimido, no una tabla.
    [zip] es un zip, no una tabla.
    [database] es una base de datos, no una tabla.
    [parquet] contiene datos Parquet, que aquí no se pueden leer.
    [document] es un documento, no una tabla.
    [web-page] es una página web, no una tabla.
    [xml] es XML, no una tabla.
    [json] es JSON, no una tabla.
    [own-format] tiene el formato propio de un programa (.xlsb o Numbers), que aquí no se puede leer.
   *[binary] contiene datos binarios (o texto UTF-16 sin marca de orden de bytes), no una tabla.
} Guarda la tabla como CSV o como libro (.xlsx).
read-locked = El libro está protegido con contraseña. Guarda una copia sin ella.
read-damaged = El libro está dañado y no se puede leer ({ $cause }).
snapshot-damaged = La tabla que venía con este trabajo está dañada. Pide otra copia.
read-unsaved-formulas = Desde la línea { $line }, las fórmulas no tienen valores guardados. Abre el libro en un programa de hojas de cálculo y guárdalo para que se calculen.
read-unclosed-quote = En la línea { $line } se abren unas comillas (") que nunca se cierran. Ciérralas o quítalas.
read-ragged = La línea { $line } tiene { $found ->
    [one] { $found } celda
   *[other] { $found } celdas
} y la tabla tiene { $expected }; { $rows } de las { $all } filas tienen una longitud incorrecta. Mira si falta o sobra un separador.
read-header-length = El encabezado de la línea { $line } tiene { $found } nombres, pero las filas tienen { $expected } celdas. Mira si falta o sobra un separador, como una coma decimal sin comillas.
read-arff = No se entiende la línea { $line } del archivo ARFF. { $expected ->
    [data] Termina sin @data ni filas después.
    [type] Un atributo necesita un nombre y luego numeric, string, date o una lista de valores entre llaves.
    [no-weight] Una fila no puede llevar un peso detrás. Pon el peso en una columna y úsala como frecuencia.
    [quote] Hay unas comillas sin cerrar.
    [pairs] Una fila dispersa necesita pares de número de atributo y valor, entre llaves.
   *[attribute] Antes de @data solo puede haber líneas @attribute.
}
read-blank-count = { $column } no puede indicar cuántas filas representa cada fila: en la fila { $row } tiene un vacío, no un número entero a partir de 0.
read-bad-count = { $column } no puede indicar cuántas filas representa cada fila: en la fila { $row } tiene { $cell }, no un número entero a partir de 0.
read-too-large = El archivo supera el límite de 250 MB.
read-too-large-unpacked = El archivo descomprimido supera el límite de 250 MB.
read-too-many-rows = La tabla supera el límite de 2.000.000 de filas.
read-too-many-columns = La tabla supera el límite de 5000 columnas.
read-too-many-cells = La tabla supera el límite de 50.000.000 de celdas.
read-too-sparse = Las hojas del libro abarcan más celdas que el límite para un archivo .xls de su tamaño. Elimina las celdas sueltas lejos de la tabla o guárdalo como .xlsx.
read-no-such-column = No existe la columna { $column }: la tabla tiene { $width }.
read-no-such-encoding = { $label } no es una codificación. Prueba utf-8, windows-1252, gbk o shift_jis.
read-no-such-header = En las líneas { $first } a { $last } no hay nada que pueda ser el encabezado.
read-no-such-sheet = Esa hoja no existe: el libro tiene { $count }.
read-no-sheets = El archivo no es un libro, así que no tiene hojas para elegir.
read-counts-all-zero = Todas las frecuencias de { $column } son 0, así que no queda ninguna fila.
read-over = El archivo ya se leyó.
groups-not-rising = Los cortes entre grupos deben ser números en orden creciente.
groups-too-many-names = Hay { $names } nombres para { $groups } grupos.
groups-same-name = Dos grupos se llaman { $name }.
groups-no-numbers = { $column } no tiene números que cortar en grupos.
roles-cannot-regress = { $column } contiene categorías, no números, así que no admite regresión.
text-on-line = { $text } en la línea { $line }
line-number = línea { $line }
line-range = líneas { $first } a { $last }
line-with-cells = la línea { $line } tiene { $count ->
    [one] { $count } celda
   *[other] { $count } celdas
}
column-renamed = la columna { $column } ahora es { $name }
merged-as = { $cell } como { $label }
near-miss = { $cell } se parece a { $common }
note-and-others = { $note } Lo mismo ocurre con { $columns }.
note-encoding = El archivo no es texto Unicode, así que se dedujo su codificación: { $encoding }. Si hay letras que se ven mal, elige otra.
note-bad-bytes = Algunos bytes no son texto { $encoding } y se muestran como �, por primera vez en la línea { $line }. Prueba otra codificación.
note-other-sheets = Se leyó la hoja { $sheet }, que tiene la tabla más grande. Puedes elegir otra: { $others }.
note-unsaved-formulas = Algunas fórmulas no tienen valores guardados y se leyeron como vacíos, por primera vez en la línea { $line }. Abre el libro en un programa de hojas de cálculo y guárdalo.
note-merged-cells = Una celda combinada cuenta en cada celda que cubre, por primera vez en la línea { $line }.
note-quoted-lines = Cada línea estaba entera entre comillas, desde la línea 1. Se quitaron las comillas.
note-doubled-tabs = Varios tabuladores seguidos se leyeron como uno.
note-short-header = Al encabezado de la línea { $line } le falta un nombre, así que la primera columna no tiene.
note-joined-header = Las líneas { $first } a { $last } se unieron en un solo encabezado.
note-header-has-values = La línea { $line } se tomó como encabezado, aunque algunas de sus palabras también son valores.
note-renamed = El encabezado repite un nombre, así que { $columns }.
note-titles = { $count ->
    [one] Se omitió { $count } línea
   *[other] Se omitieron { $count } líneas
} encima de la tabla: { $lines }.
note-unit-rows = { $count ->
    [one] Se omitió { $count } fila
   *[other] Se omitieron { $count } filas
} de unidades o comentarios bajo el encabezado: { $lines }.
note-wrong-length = { $count ->
    [one] Se omitió { $count } fila
   *[other] Se omitieron { $count } filas
} de longitud incorrecta: { $lines }, cuando la tabla tiene { $width }.
note-totals = { $count ->
    [one] Se omitió { $count } fila
   *[other] Se omitieron { $count } filas
} de totales o promedios: { $lines }.
note-remarks = { $count ->
    [one] Se omitió { $count } línea
   *[other] Se omitieron { $count } líneas
} de comentarios: { $lines }.
note-repeated-headers = { $count ->
    [one] Se omitió { $count } repetición
   *[other] Se omitieron { $count } repeticiones
} del encabezado: { $lines }.
note-empty-rows = { $count ->
    [one] Se omitió { $count } fila vacía
   *[other] Se omitieron { $count } filas vacías
}: { $lines }.
note-joined-by-quotes = Unas comillas unen varias líneas en una fila: { $lines }. Si son filas distintas, quita las comillas.
note-counts = Cada una de las { $rows } filas del archivo representa tantas como indica { $column }: { $total } en total.
note-dropped-repeats = { $count ->
    [one] Se quitó { $count } fila repetida.
   *[other] Se quitaron { $count } filas repetidas.
}
note-strays = En { $column }, { $count ->
    [one] { $count } celda quedó vacía porque no se pudo
   *[other] { $count } celdas quedaron vacías porque no se pudieron
} leer como número: { $cells }.
note-errors = En { $column }, los errores de la hoja de cálculo se leyeron como vacíos: { $cells }.
note-open-ranges = En { $column }, un intervalo abierto cuenta como su número: { $cells }.
note-scaled = En { $column }, k se leyó como miles y M como millones: { $cells }.
note-labelled = En { $column }, un número seguido de palabras cuenta como ese número: { $cells }.
note-unit = En { $column }, los números tienen la unidad { $unit }.
note-mixed-signs = En { $column }, unos números llevan { $one } y otros { $other }. Se leyeron sin convertirlos.
note-some-percent = En { $column }, solo algunos números llevan %. Todos se leyeron tal cual: 50 % como 50, y 0,5 como 0,5.
note-other-mark = En { $column }, la mayoría de los números tienen { $mark ->
    [comma] coma decimal, pero { $cell } se leyó con punto decimal.
   *[point] punto decimal, pero { $cell } se leyó con coma decimal.
}
note-ambiguous-mark = En { $column }, { $reading ->
    [thousands-point] el punto de { $cell } se leyó como separador de miles, no como signo decimal.
    [thousands-comma] la coma de { $cell } se leyó como separador de miles, no como signo decimal.
   *[decimal-comma] la coma de { $cell } se leyó como signo decimal, no como separador de miles.
} { $basis ->
    [first-table] Así es en la primera tabla.
    [file] Así es en otras partes del archivo.
    [semicolons] Así es en la mayoría de los archivos con punto y coma.
   *[nothing] Nada en el archivo indica cuál es.
}
note-sentinel = En { $column }, { $value } está lejos de todos los demás números. Si significa que no hay valor, trátalo como vacío.
note-codes = En { $column }, hay números que empiezan por cero, como los códigos, así que todos se leyeron como categorías.
note-not-numbers = En { $column }, la mayoría de las celdas son números, pero más de una décima parte no ({ $cells }), así que todas se leyeron como categorías.
note-not-decimals = En { $column }, las celdas como 1,2 no usan el signo decimal del archivo, así que todas se leyeron como categorías.
note-merged-spellings = En { $column }, otras formas de escribir un valor se unieron a la más frecuente: { $cells }.
note-case-kept = En { $column }, las mayúsculas y las minúsculas distinguen los valores.
note-near-misses = En { $column }, un valor raro se dejó aparte, pero puede ser una errata: { $cells }.
note-kept-na = En { $column }, { $cell } se leyó como vacío. Si es un valor, mantén NA en esta columna.
note-new-values = En { $column }, algunos valores son nuevos para el árbol: { $values }.
note-classes-as-written = Las clases de { $column } son sus celdas tal como están escritas, no solo sus números.
note-ticked = { $column } se marca o se deja en blanco, así que sus celdas vacías forman su propia clase, { $class }.
note-giveaways = { $count ->
    [one] { $columns } delata la respuesta: es
   *[other] { $columns } delatan la respuesta: cada una es
} una copia o una recodificación de { $target }.
note-left-out = No se usa lo que hay en { $columns }: { $reason ->
    [counts-rows] solo numera las filas.
    [id] parece un id.
    [name] son nombres.
    [form] lo añadió el formulario a las respuestas.
    [free-text] son comentarios u otro texto libre.
    [all-differ] cada fila tiene su propio valor.
    [most-differ] hay tantos valores que pocas filas comparten uno.
    [margin] casi todo está vacío, como en unas notas o un resumen junto a la tabla.
    [flagged] así lo indica el archivo.
   *[one-value] es igual en todas las filas.
}
left-out = Excluida porque { $reason ->
    [counts-rows] solo numera las filas
    [id] parece un id
    [name] contiene nombres
    [form] el formulario la añadió a las respuestas
    [free-text] contiene comentarios u otro texto libre
    [all-differ] cada fila tiene su propio valor
    [most-differ] tiene tantos valores que pocas filas comparten uno
    [margin] está casi vacía, como unas notas o un resumen junto a la tabla
    [flagged] así lo indica el archivo
    [one-value] es igual en todas las filas
    [count] indica cuántas filas representa cada fila
   *[chosen] así lo elegiste
}.
