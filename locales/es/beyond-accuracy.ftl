doing-shuffling = Permutando cada columna
doing-training-rows = Prediciendo las filas de entrenamiento
shuffling-needs-held-out = Las columnas se permutan entre las filas reservadas, y no hay ninguna.
log-loss-ruled-out = { $count ->
    [one] En { $count } fila, la clase real tenía probabilidad 0. Como en scikit-learn, suma { $loss } y no infinito.
   *[other] En { $count } filas, la clase real tenía probabilidad 0. Como en scikit-learn, cada una suma { $loss } y no infinito.
}
roc-tied = { $count ->
    [one] { $count } fila está
   *[other] { $count } filas están
} justo en la mitad, y los empates son para { $class }.
leaf-probability = { $share } { $class }
report-measure = { $name ->
    [logLoss] Pérdida logarítmica
    [auc] Área bajo la curva ROC
    [mse] Error cuadrático medio
   *[r2] R²
}: { $value }
report-on-training = En las filas de entrenamiento
report-shuffled = Importancia por permutación ({ $task ->
    [regress] aumento del RMSE
   *[classify] puntos porcentuales de exactitud perdidos
})
