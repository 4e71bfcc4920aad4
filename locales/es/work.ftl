stage = El árbol
side-panel = Panel lateral
places = Secciones
place-data = Datos
place-grow = Crecer
place-test = Evaluar
place-predict = Predecir
test-views = Formas de juzgar el árbol
your-turn = Tu turno
growing-the-tree = Construyendo el árbol
view-why = ¿Por qué dividir así?
view-rows = Filas
view-mistakes = Errores
view-prune = Podar
view-folds = Pliegues
view-scores = Resultados
view-depth = ¿Más profundo, mejor?
view-map = Mapa
view-importance = Importancia
view-compare = Comparar
frame-previous-tree = Este es todavía el árbol anterior.
frame-fold-tree = Este es el árbol del pliegue { $fold }. <leave>Usar todas las filas</leave>
frame-fold-trees = Estos son los árboles del pliegue { $fold }. <leave>Usar todas las filas</leave>
frame-folds-ignore-hand = Los pliegues evalúan el árbol del algoritmo, no el tuyo.
frame-splits-hidden = Oculto hasta la última división, porque revelaría lo que hay que adivinar.
frame-test-hidden = Oculto hasta que tu árbol esté listo. Si lo cambias después de mirar, la prueba ya no es justa.
frame-reveal = Revelar
source-unknown-sample = Ejemplo
source-missing = La tabla no está aquí. Abre su archivo de nuevo.
source-problem = { $file }: { $problem }
kept-tree = El árbol que construiste con { $table } está guardado en Mis árboles.
kept-choices = Las divisiones que elegiste no forman parte de este árbol. El tuyo está guardado en Mis árboles.
kept-cuts = Los cortes que hiciste no forman parte de este árbol. El que cortaste está guardado en Mis árboles.
kept-verdicts = Las decisiones eran sobre otro árbol, así que la poda empieza de nuevo. Ese árbol está guardado en Mis árboles.
kept-pruning = La poda era para otro objetivo, así que se desactivó. El árbol podado está guardado en Mis árboles.
kept-weights = Los pesos de las clases eran para otro objetivo, así que se desactivaron. El árbol con pesos está guardado en Mis árboles.
kept-edits = Tus cambios eran de otra tabla, que está guardada en Mis árboles.
edits-applied = Tus cambios en la tabla se aplicaron también al archivo nuevo{ $lost ->
    [0] .
    [one] , salvo uno: allí cambió su fila o su columna.
   *[other] , salvo { $lost }: allí cambiaron sus filas o sus columnas.
}
kept-return = Recuperar
