doing-shuffling = Embaralhando cada coluna
doing-training-rows = Prevendo as linhas de treino
shuffling-needs-held-out = As colunas são embaralhadas entre as linhas reservadas, e não há nenhuma.
log-loss-ruled-out = { $count ->
    [one] Em { $count } linha, a classe real teve probabilidade 0. Como no scikit-learn, ela
   *[other] Em { $count } linhas, a classe real teve probabilidade 0. Como no scikit-learn, cada uma
} acrescenta { $loss } à soma, e não infinito.
roc-tied = { $count ->
    [one] { $count } linha está
   *[other] { $count } linhas estão
} exatamente em 50%, e o empate fica com { $class }.
leaf-probability = { $share } { $class }
report-measure = { $name ->
    [logLoss] Perda logarítmica
    [auc] Área sob a curva ROC
    [mse] Erro quadrático médio
   *[r2] R²
}: { $value }
report-on-training = Nas linhas de treino
report-shuffled = Importância por embaralhamento ({ $task ->
    [regress] aumento do RMSE
   *[classify] pontos percentuais de acurácia perdidos
})
