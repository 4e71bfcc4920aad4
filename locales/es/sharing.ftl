share = Compartir
share-title = Compartir esta pantalla
share-as-link = Como enlace
share-link-about-sample = Abre este ejemplo con los mismos ajustes y en el mismo paso.
share-link-about-no-edits = Tus cambios en la tabla quedan fuera, salvo que los incluyas.
share-link-about-no-groups = Los grupos que creaste quedan fuera, salvo que los incluyas.
share-link-about-no-data = Contiene los ajustes y el paso, pero nada de tu tabla. A quien lo abra se le pedirá el archivo.
share-link-about-data = Cualquiera que tenga este enlace puede leer las columnas indicadas abajo.
share-link-about-typed = Cualquiera que tenga este enlace puede leer lo que escribiste.
share-include-data = Incluir mis datos
share-link-label = Enlace
share-copy = Copiar enlace
share-copied = Copiado.
share-copy-by-hand = El enlace está seleccionado: pulsa Ctrl+C o ⌘C para copiarlo.
share-link-too-long = Es demasiado grande para un enlace. Guárdalo como página, más abajo, y reparte ese archivo.
share-link-local = Espalier se ejecuta en este equipo, así que el enlace solo se abre aquí. Para otras personas, guarda una página.
share-link-framed = Espalier está dentro de otra página, cuyo enlace quizá no lleve aquí. Pruébalo antes de repartirlo.
share-link-none = Espalier está dentro de otra página y no tiene dirección propia, así que no puede crear un enlace. Guárdalo como página.
share-as-picture = Como imagen o en papel
share-code-elsewhere = Las reglas, Python, SQL y el modelo están en «Predecir».
share-as-file = Como archivo
share-file-about = Un solo archivo con Espalier, la tabla y esta pantalla. Se abre con doble clic, sin internet.
share-columns = Contiene { $count ->
    [one] esta columna
   *[other] estas { $count } columnas
}, en las filas que tienen objetivo:
share-columns-whole = Contiene { $count ->
    [one] esta columna
   *[other] estas { $count } columnas
}, en todas las filas:
share-other-columns = Quedan fuera, salvo que las marques:
share-author = Tu nombre
share-save = Guardar como página
share-packing = Empaquetando…
share-saved = Guardado como { $file }
share-page-too-large = En una página caben como máximo { $megabytes } MB. Mejor envía el archivo junto con un enlace.
download-from-frame = Si no llega ningún archivo, la página que contiene Espalier bloquea las descargas. Abre Espalier en su propia pestaña.
bundle-damaged = { $carrier ->
    [link] Este enlace está incompleto o dañado, y no se puede abrir. Copia el enlace entero o pide una página guardada.
   *[page] Esta página guardada está incompleta o dañada, y no se puede abrir. Pide otra copia.
}
bundle-too-large = { $carrier ->
    [link] Este enlace
   *[page] Esta página guardada
} es demasiado grande: el límite es { $megabytes } MB tras descomprimir.
bundle-newer = { $carrier ->
    [link] Este enlace
   *[page] Esta página guardada
} se creó con un Espalier más reciente (formato { $format }). Usa una versión más nueva.
bundle-unknown-sample = Esta versión de Espalier no tiene el ejemplo «{ $sample }». Abre el trabajo en una más nueva.
bundle-other-rows = El enlace se creó con { $count ->
    [one] { $count } fila
   *[other] { $count } filas
} y esta tabla tiene { $rows }, así que el árbol puede ser distinto.
bundle-other-cells = Esta tabla es distinta de la que se usó para crear el enlace, así que el árbol también puede serlo.
bundle-other-order = Esta tabla tiene las filas en otro orden que la del enlace, así que se reservan otras filas y los resultados pueden variar.
bundle-lacks-edits = La tabla se había modificado en Datos. Solo un enlace que incluya los datos lleva esos cambios y las divisiones elegidas después.
bundle-format-1 = Esto se guardó con un Espalier anterior, que pudo leer la tabla de otra forma o elegir otras columnas. Compruébalo en Datos.
bundle-lacks-groups = Una columna se cortó en grupos, y eso solo lo lleva un enlace que incluya los datos. Córtala de nuevo en Datos.
bundle-other-columns = { $file } tiene { $count ->
    [one] { $count } columna
   *[other] { $count } columnas
}, así que es otra tabla.
ask-file-title = ¿Cuál es el archivo?
ask-file-test = El árbol se evalúa con otro archivo, que no está aquí. Ábrelo también.
ask-file-named = Este trabajo necesita un archivo que no está aquí: { $file }. Ábrelo para seguir.
ask-file-sized = Este enlace contiene los ajustes para una tabla de { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} y { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
}, pero no la tabla. Abre ese archivo para ver su árbol.
ask-file-choose = Elegir archivo…
ask-file-drop = o suéltalo aquí
ask-file-without-link = Abrirlo sin el enlace
my-trees = Mis árboles
my-trees-by-hand = Con { $count ->
    [one] { $count } elección
   *[other] { $count } elecciones
} a mano
my-trees-before-lesson = Como estaba antes de la lección
my-trees-mended = Con tus cambios en la tabla
my-trees-pruned = Como lo podaste
work-by-author = { $author }: { $table }
unnamed-table = Tu tabla
