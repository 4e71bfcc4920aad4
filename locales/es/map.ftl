map-up = Columna del eje vertical
map-across = Columna del eje horizontal
map-no-column = No hay ninguna columna en uso, así que no hay nada que dibujar.
map-picture = Mapa: { $up } frente a { $across }, cortado en { $count ->
    [one] { $count } región
   *[other] { $count } regiones
}
map-staircase = Mapa: { $up } frente a { $across }, cortado en { $count ->
    [one] { $count } escalón
   *[other] { $count } escalones
}
map-asks-here = aquí el árbol pregunta por { $column }
map-asks-in-grey = En las zonas grises pequeñas, el árbol pregunta por { $columns }.
map-asks-many = En las zonas grises, el árbol pregunta por otras columnas.
map-sample = Muestra { $drawn } de { $rows } filas.
map-no-place = Solo { $drawn } de { $rows } filas se pueden situar en estos ejes.
map-drag-a-cut = Arrastra una línea para probar otro corte.
draw = Dibujar puntos
draw-about = Pinta dos o tres clases en el mapa y mira cómo responde el árbol.
draw-awaits-stroke = Pinta algunos puntos en el mapa, y su árbol crecerá aquí.
draw-table = Mi dibujo
draw-x = x
draw-y = y
draw-class = clase
draw-brushes = Pinceles
draw-paint = Pintar { $class }
draw-move-cuts = Mover cortes
draw-cancel = Cancelar
draw-canvas = El lienzo. Para añadir puntos con el teclado, añade filas en Datos.
draw-hint = { $classes ->
    [0] Haz clic o arrastra para pintar los primeros puntos.
    [1] Ahora elige el siguiente pincel y pinta en otra parte.
   *[other] El árbol vuelve a crecer tras cada trazo.
}
