doing-shuffling = Mélange de chaque colonne
doing-training-rows = Prédiction des lignes d’entraînement
shuffling-needs-held-out = Les colonnes sont mélangées parmi les lignes mises de côté, et il n’y en a aucune.
log-loss-ruled-out = { $count ->
    [one] Pour { $count } ligne, la vraie classe avait une probabilité de 0. Comme dans scikit-learn, elle ajoute { $loss } à la somme, et non l’infini.
   *[other] Pour { $count } lignes, la vraie classe avait une probabilité de 0. Comme dans scikit-learn, chacune ajoute { $loss } à la somme, et non l’infini.
}
roc-tied = { $count ->
    [one] { $count } ligne est
   *[other] { $count } lignes sont
} exactement à un demi, et l’égalité profite à { $class }.
leaf-probability = { $share } { $class }
report-measure = { $name ->
    [logLoss] Perte logarithmique
    [auc] Aire sous la courbe ROC
    [mse] Erreur quadratique moyenne
   *[r2] R²
} : { $value }
report-on-training = Sur les lignes d’entraînement
report-shuffled = { $task ->
    [regress] Importance par mélange (RMSE ajoutée)
   *[classify] Importance par mélange (points d’exactitude perdus)
}
