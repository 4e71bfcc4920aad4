topbar-open = Abrir archivo
topbar-samples = Ejemplos
topbar-table = <unseen>Tabla:</unseen> <b>{ $name }</b> <muted>{ $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}</muted>
topbar-drop-hint = Suelta o pega tu tabla en cualquier parte de la página.
topbar-undo = Deshacer
topbar-redo = Rehacer
welcome-first-lesson = ¿Primera vez? <lesson>Haz la primera lección</lesson>.
test-on-sentence = Evaluar con <testing/>
app-drop = Suelta la tabla para ver crecer su árbol
app-pasted = Celdas pegadas
app-fault = No se pudo dibujar esta parte de la página. Tu trabajo se conserva.
app-dismiss = Cerrar
about = Acerca de Espalier
about-purpose = Mira cómo crece un árbol de decisión, división a división, con cualquier tabla.
about-privacy = Tu tabla se queda en este equipo: la página no envía nada. Al recargar, tu trabajo se conserva, y una pestaña nueva no puede leerlo. Para llevártelo, elige <b>Compartir</b>.
about-licence = Espalier se puede usar, copiar y modificar libremente (licencia MIT)
about-samples = De dónde vienen los ejemplos
about-libraries = Las bibliotecas de esta página y sus licencias
present = Presentar
present-show = Mostrar
present-part-beats = Cada paso por partes: las rivales, la ganadora, la división
present-part-running = El número de hojas y de errores
present-part-panel = El panel lateral
present-part-charts = El gráfico de los pliegues
present-part-controls = Los ajustes
present-counts-only = Solo cantidades, sin impureza
present-exit = Salir
present-rivals = Las preguntas rivales
present-more-rivals = y { $count } más
