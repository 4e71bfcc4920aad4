steps-start = Inicio
steps-back = Atrás
steps-next = Seguir
steps-level = Crecer un nivel entero
steps-play = Animar
steps-pause = Pausa
steps-slider = Paso
steps-place = Paso { $step } de { $steps }
caption-trying = Esta pregunta solo se está probando. Aún no forma parte del árbol.
caption-which-question = ¿Qué pregunta separa mejor { $rows ->
    [one] esta fila
   *[other] estas { $rows } filas
}?
caption-size = Este árbol tiene { $nodes ->
    [one] { $nodes } nodo
   *[other] { $nodes } nodos
} y profundidad { $depth }.
caption-press-start = Pulsa <b>Inicio</b> para verlo crecer.
caption-why = ¿Por qué dividir así?
caption-leaf = Esta hoja tiene { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} y predice <b>{ $prediction }</b> ({ $record }).
caption-unsplit = Estas { $rows } filas aún no se han dividido. Por ahora, la mejor predicción es <b>{ $prediction }</b> ({ $record }).
caption-whose = { $whose ->
    [fold] El árbol del pliegue { $fold }
    [own] Tu árbol
    [so-far] Por ahora
   *[whole] Este árbol
}: { $leaves }
caption-training = <term-training>Entrenamiento</term-training>: <b>{ $score }</b>
caption-test = <term-held-out>Prueba</term-held-out>: <b>{ $score }</b>
caption-test-hidden = <term-held-out>Prueba</term-held-out>: oculta
guess-start = Adivinar las divisiones
guess-start-about = Elige una columna antes de cada división y mira si el algoritmo coincide
guess-stop = Dejar de adivinar
guess-game = Adivina la división
guess-which-column = ¿Qué columna separa mejor { $rows ->
    [one] esta fila
   *[other] estas { $rows } filas
}?
guess-pick-first = Elige una para seguir.
guess-list = Nuestra apuesta
guess-listed-column = Elegir esta columna
guess-skip = Ver la solución
guess-next = Adivinar la siguiente
guess-finished = El árbol está terminado.
guess-again = Pulsa Inicio para adivinar otra vez.
guess-next-by-hand = La siguiente división se eligió a mano, así que no hay nada que adivinar.
guess-show-by-hand = Mostrarla
guess-was-by-hand = Esta división por { $column } se eligió a mano.
guess-right = <b>✓ ¡Columna correcta!</b>
guess-ties = <b>✓ Igual de buena: { $column } empata.</b>
guess-wrong = <b>Esta vez no.</b> { $column } queda en el puesto { $place } de { $columns }{ $scored ->
    [yes] { " " }({ $scoreName } { $score }).
   *[no] .
}
guess-tried = Probaste { $question } ({ $score }).
guess-winner = Gana { $column } { $condition }{ $scored ->
    [yes] { " " }({ $scoreName } { $score }).
   *[no] .
}
hand-start = Construirlo yo
hand-start-about = Elige cada pregunta e intenta superar al algoritmo
hand-stop = Dejar de construir
hand-leaf-class = La clase de la hoja
hand-leaf-choose-class = Elegir su clase
hand-leaf-predicts = Predecir { $name }
hand-hint = Pista
hand-hint-about = Muestra lo buena que es cada pregunta
hand-banner = Tu árbol
hand-invitation = <b>Construye tu árbol.</b> Elige una columna en el panel lateral y divide.
hand-test-stays-hidden = El resultado en las filas reservadas sigue oculto hasta que lo pidas.
hand-needs-test-rows = Solo las filas que nunca ves pueden evaluarlo de forma justa.
hand-set-rows-aside = Reservar un cuarto de las filas
hand-restart-with-rows-aside = Reiniciar con filas reservadas
hand-restart = Reiniciar
hand-reveal = Revelar la prueba
hand-next-open = Otro nodo abierto
hand-finish = Que termine el algoritmo
hand-drop = Quitar { $choices ->
    [one] mi elección
   *[other] mis { $choices } elecciones
}
hand-undo = Deshacer mi última elección
hand-redo = Rehacer mi elección
hand-standings = Tu árbol y el del algoritmo, del mismo tamaño
hand-you = Tú
hand-algorithm = Algoritmo
