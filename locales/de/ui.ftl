ui-close = Schließen
ui-cancel = Abbrechen
ui-try-again = Noch einmal versuchen
ui-unfinished = Das gilt für den fertigen Baum. <link>Ganz zeigen</link>
held-out-score = { $sense ->
    [right] <b>{ $score }</b> richtig bei <term-held-out>unbekannten Zeilen</term-held-out>
    [wrong] <b>{ $score }</b> falsch bei <term-held-out>unbekannten Zeilen</term-held-out>
   *[error] <term-rmse>RMSE</term-rmse> <b>{ $score }</b> bei <term-held-out>unbekannten Zeilen</term-held-out>
}
ui-class-count = { $count } { $class }
ui-row = Zeile
ui-predicted = Vorhersage
ui-blank-cell = leer
ui-page-of-rows = { $first } bis { $last } von { $count } Zeilen
ui-some-columns = { $rows }, { $shown } von { $count } Spalten
ui-earlier-rows = Vorige Zeilen
ui-later-rows = Nächste Zeilen
curve-training = Training
curve-held-out = Test
curve-axis = { $unit ->
    [depth] Tiefe
   *[leaves] Blätter
}
curve-training-score = Training { $training }
curve-both-scores = Training { $training }; Test { $heldOut }
curve-point = { $unit ->
    [depth] Tiefe { $size }: { $scores }
   *[leaves] Blätter { $size }: { $scores }
}
row-path = Der Weg dorthin
row-path-more = { $count ->
    [one] Und { $count } weitere Frage.
   *[other] Und { $count } weitere Fragen.
}
row-path-none = Der Baum stellt keine Frage, also bekommt jede Zeile diese Antwort.
row-path-predicts = Vorhersage des Baums: <swatch/> <b>{ $prediction }</b>
row-path-mean = { $count ->
    [one] Das ist der Wert von { $count } Trainingszeile dort, { $record }.
   *[other] Das ist der Mittelwert der { $count } Trainingszeilen dort, { $record }.
}
row-path-shares = { $count ->
    [one] Von { $count } Trainingszeile dort: { $shares }
   *[other] Von { $count } Trainingszeilen dort: { $shares }
}
row-path-other-classes = { $count ->
    [one] und { $count } weitere Klasse
   *[other] und { $count } weitere Klassen
}
