doing-mending = Corrigiendo la tabla
mend-no-rows = Eso dejaría la tabla sin filas.
mend-bad-end = { $end } no es un valor posible de { $column }, así que no puede limitar un intervalo.
