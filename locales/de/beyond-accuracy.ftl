doing-shuffling = Jede Spalte wird gemischt
doing-training-rows = Vorhersage für die Trainingszeilen
shuffling-needs-held-out = Spalten werden unter den zurückgehaltenen Zeilen gemischt, und es gibt keine.
log-loss-ruled-out = { $count ->
    [one] Bei { $count } Zeile hatte die wahre Klasse die Wahrscheinlichkeit 0. Wie in scikit-learn trägt sie { $loss } zur Summe bei, nicht unendlich.
   *[other] Bei { $count } Zeilen hatte die wahre Klasse die Wahrscheinlichkeit 0. Wie in scikit-learn trägt jede { $loss } zur Summe bei, nicht unendlich.
}
roc-tied = { $count ->
    [one] { $count } Zeile liegt genau bei der Hälfte, und bei Gleichstand gilt { $class }.
   *[other] { $count } Zeilen liegen genau bei der Hälfte, und bei Gleichstand gilt { $class }.
}
leaf-probability = { $share } { $class }
report-measure = { $name ->
    [logLoss] Log-Loss
    [auc] Fläche unter der ROC-Kurve
    [mse] Mittlerer quadratischer Fehler
   *[r2] R²
}: { $value }
report-on-training = Bei den Trainingszeilen
report-shuffled = { $task ->
    [regress] Wichtigkeit durch Mischen (zusätzlicher RMSE)
   *[classify] Wichtigkeit durch Mischen (verlorene Prozentpunkte an Genauigkeit)
}
