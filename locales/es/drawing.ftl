drawing = Árbol de decisión
drawing-zoom-out = Alejar
drawing-zoom-in = Acercar
drawing-fit = Ajustar
drawing-expand = Mostrar lo de abajo
drawing-collapse = Ocultar lo de abajo
drawing-look = Aspecto del árbol
drawing-look-dots = Puntos
drawing-look-numbers = Números
drawing-rows-per-dot = Un punto son { $rows } filas
drawing-rare-classes = { $count } clases menos comunes
drawing-wrong-dot = en hoja equivocada
drawing-classes = Clases
drawing-mean-of = Media de { $target }
drawing-so-far = { $prediction }, por ahora
drawing-no-rows = sin filas
drawing-mean = media { $mean }
drawing-mean-of-rows = { $rows ->
    [one] { $rows } fila
   *[other] media de { $rows }
}
drawing-by-hand = a mano
drawing-if = Respuesta { $answer }:
drawing-does = { $role ->
    [split] pregunta { $title }.
    [ghost] podado: { $title }.
   *[leaf] predice { $title }.
}
drawing-counts = { $counts }.
row-card-title = Fila { $row }
dropping-untested = Este árbol no se evalúa, así que no hay filas nuevas que soltar por él.
dropping-ahead = Este árbol ya vio todas las filas, así que no sirven para evaluarlo. Reparte las filas en <b>{ $folds } pliegues</b>. Por turnos, construye un árbol sin un pliegue y suelta ese pliegue por él.
dropping-fold = { $rows ->
    [one] La única fila del <b>pliegue { $fold }</b> cae por un árbol que nunca la vio.
   *[other] Las { $rows } filas del <b>pliegue { $fold }</b> caen por un árbol que nunca las vio.
} { $task ->
    [regress] Cuanto más lejos cae un punto de la media de su hoja, mayor es el error.
   *[classify] Un círculo marca la fila que cae en una hoja equivocada.
}
dropping-held-out = { $rows ->
    [one] Por este árbol cae <b>una fila</b> que nunca vio.
   *[other] Por este árbol caen <b>{ $rows } filas</b> que nunca vio.
} { $task ->
    [regress] Cuanto más lejos cae un punto de la media de su hoja, mayor es el error.
   *[classify] Un círculo marca la fila que cae en una hoja equivocada.
}
dropping-first = Soltar el primer pliegue
dropping-next = Soltar otro pliegue
dropping-finish = Terminar
dropping-again = Soltar de nuevo
dropping-place = Pliegue { $fold } de { $count }
