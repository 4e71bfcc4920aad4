members-strip = Los árboles
members-tree = Árbol { $tree }
members-count = { $rounds ->
    [yes] { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
   *[no] { $count ->
        [one] { $count } árbol
       *[other] { $count } árboles
    }
}
members-place = { $rounds ->
    [yes] Ronda
   *[no] Árbol
} { $step } de { $steps }
members-added = { $step } de { $size }
members-watch = Verlo crecer
members-leave-splits = Volver a los árboles
members-alone = Solo el árbol { $tree }: { $leaves }
members-together = { $sense ->
    [right] Exactitud
    [wrong] Errores
   *[error] RMSE
} con { $size }
members-out-of-bag = <term-out-of-bag>Fuera de bolsa</term-out-of-bag>: <b>{ $score }</b>
members-out-of-bag-score = { $sense ->
    [right] Aciertos:
    [wrong] Errores:
   *[error] <term-rmse>RMSE</term-rmse>
} <b>{ $score }</b> en <term-out-of-bag>filas que cada árbol no usó</term-out-of-bag>
members-of-fold = Estos son los árboles del <b>pliegue { $fold }</b>. Se construyeron sin sus filas y se evalúan con ellas.
members-dropping = Este es solo el árbol { $tree }. Los resultados son los de todos los árboles juntos.
members-residual = residuo
members-undrawn = no sorteada
members-would-win = habría ganado
view-rounds = Resultados por número de árboles
view-draws = Sorteos
view-weights = Pesos
view-residuals = Residuos
curve-out-of-bag = fuera de bolsa
members-curve = Resultados { $folds ->
    [yes] de los pliegues y de las filas de entrenamiento, por
   *[no] por
} número de árboles. Con { $size }: { $scores }
glossary-out-of-bag = Cada fila la predicen solo los árboles a los que nunca les tocó. Así se evalúa el conjunto sin reservar filas.
glossary-residual = El error que los árboles aún cometen en una fila: el valor real menos su predicción.
glossary-say = Cuánto cuenta el voto de un árbol. Cuanto menos pesan sus errores, más cuenta.
members-map = Mapa de { $up } frente a { $across }, con lo que predicen los árboles juntos
vote-map-shows = { $line ->
    [yes] Línea:
   *[no] Color:
} { $way ->
    [sum] la suma de
    [mean] la media de
   *[vote] el voto de
} { $count ->
    [one] { $count } árbol
   *[other] { $count } árboles
}{ $others ->
    [yes] , promediando sobre las demás columnas.
   *[no] .
}
vote-map-draws = Puntos grandes: sorteados más de una vez para el árbol { $tree }. Tenues: no sorteados.
vote-map-weights = Los puntos grandes pesan más para el árbol { $tree }. Con círculo: los que falla.
vote-map-residuals = { $line ->
    [yes] En rojo: los residuos que ve el siguiente árbol.
   *[no] Puntos grandes: residuos grandes para el siguiente árbol.
}
member-drew = El árbol { $tree } sacó { $rows } filas al azar, y { $never ->
    [0] cada una le tocó una vez.
   *[other] se quedó sin ver { $never } de la tabla. En esas, por su cuenta, { $sense ->
        [right] acierta { $score }.
        [wrong] falla { $score }.
       *[error] tiene un RMSE de { $score }.
    }
}
member-draws-lead = Cada fila se devuelve tras el sorteo, así que al árbol { $tree } unas le tocaron varias veces y otras nunca.
members-drawn = { $times ->
    [0] Nunca sorteadas
    [one] Sorteadas una vez
   *[other] Sorteadas { $times } veces
} ({ $count })
member-weighed = El árbol { $tree } { $count ->
    [0] acierta todas las filas.
    [one] falla en { $count } fila, que pesa { $error }. Eso le da una influencia de <b>{ $say }</b>.
   *[other] falla en { $count } filas, que juntas pesan { $error }. Eso le da una influencia de <b>{ $say }</b>.
}
member-weights-lead = Las filas en las que falla el árbol { $tree } ganan peso, y todos los pesos se reescalan para que vuelvan a sumar 1.
member-say-halved = Así aparece la influencia en la mayoría de los libros. scikit-learn usa el doble, { $say }, y predice lo mismo.
member-weight = Peso
member-judged = El árbol
member-verdict = { $wrong ->
    [yes] falla
   *[no] acierta
}
member-new-weight = Peso nuevo
sum-error = Error
sum-say = Influencia
sum-factor = Factor si { $wrong ->
    [yes] falla
   *[no] acierta
}
sum-all-weights = Total nuevo
sum-new-weight = Fila { $row } ahora
member-learns = { $first ->
    [yes] La suma de cada fila empieza en la media. El árbol { $tree } aprende el error que queda, y añade { $rate } × el valor de su hoja.
   *[no] El árbol { $tree } aprende el error que aún dejan los anteriores, y añade { $rate } × el valor de su hoja a la suma de cada fila.
}
member-learns-class = El árbol { $tree } aprende cuánto se desvía aún la probabilidad de <b>{ $class }</b> en cada fila, y añade { $rate } × el valor de su hoja (el residuo medio, reescalado) a la suma de esa clase.
member-residuals = Un residuo es el valor de la fila menos su suma hasta ahora.
member-residuals-of-class = p es la probabilidad de { $class } hasta ahora. El residuo es 1 − p para una fila de esa clase, y 0 − p para las demás.
member-other-leaf = Haz clic en otra hoja para ver sus cuentas.
member-sum = Suma
member-residual = Residuo
member-next-residual = Residuo nuevo
sum-of-residuals = Σ { $weighted ->
    [yes] peso × residuo
   *[no] residuos
}
sum-of-spreads = Σ { $weighted ->
    [yes] peso × p (1 − p)
   *[no] p (1 − p)
}
sum-leaf-value = Valor de la hoja
sum-added = Se añade a cada suma
members-predict = Con { $size }: <swatch/> <b>{ $prediction }</b>
members-says = Árbol { $tree }: { $says }
members-way = El camino por el árbol { $tree }
votes-count = { $count ->
    [one] { $count } voto
   *[other] { $count } votos
} ({ $share })
votes-say = influencia { $say } ({ $share })
sum-of-class = Suma de { $class }
sum-mean = Media
members-compare = Un conjunto se evalúa con todos sus árboles juntos. Elige uno en la tira para verlo.
members-compare-size = { $size }, con { $nodes } nodos en total
members-export-of = { $tree }, pero Python y Modelo contienen todos los árboles
members-export-fold = Árbol { $tree } del pliegue { $fold }
members-export-at-step = { $tree }, en el paso { $step }
worksheet-adaboost-heading = AdaBoost a mano: { $table }
worksheet-adaboost-task = Cada ronda tiene un árbol. Marca las filas en las que falla y calcula los pesos nuevos con { $decimals } decimales. Al principio todas las filas pesan lo mismo.
worksheet-adaboost-error = Error e = la suma de los pesos de las filas falladas.
worksheet-adaboost-two = Influencia α = { $rate } × ½ ln((1 − e) ÷ e). Multiplica el peso de cada fila fallada por exp(α), y el de cada fila acertada por exp(−α).
worksheet-adaboost-many = Influencia α = { $rate } × (ln((1 − e) ÷ e) + ln(clases − 1)). Multiplica el peso de cada fila fallada por exp(α).
worksheet-adaboost-scale = Divide todos los pesos por su total, para que vuelvan a sumar 1.
worksheet-adaboost-round = Ronda { $round }
worksheet-adaboost-figures = Error: <blank/> Influencia: <blank/>
worksheet-adaboost-too-deep = Una ficha de AdaBoost admite árboles de { $most } hojas como máximo. Reduce la profundidad.
worksheet-adaboost-about = Las tres primeras rondas para calcular a mano, con soluciones
worksheet-not-for-model = Hay fichas para un árbol y para AdaBoost.
worksheet-try-ten-points = Probar con diez puntos
