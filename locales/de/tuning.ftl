doing-tuning = Jeder Wert wird probiert
report-tuned = { $option } abgestimmt: { $value }, der beste von { $values } probierten Werten. Er erreichte { $score } bei { $folds ->
    [1] den Validierungszeilen
   *[other] { $folds } inneren Blöcken
}.
note-folds-tune = Jeder Block wählt seinen eigenen Wert, ohne seine Testzeilen.
validation-problem = Validierungszeilen: { $problem }
validation-too-few-rows = Für eine Validierung gibt es zu wenige Zeilen. Einige müssen bleiben, damit der Baum wächst, und einige, um ihn zu beurteilen.
validation-with-folds = Blöcke lassen sich nicht mit Validierungszeilen verbinden. Stimme mit inneren Blöcken ab oder halte Testzeilen zurück.
help-tuning = Abstimmen
help-tune = Diese Option ohne die Testzeilen wählen. Ein dafür angegebener Wert ist das größte probierte Modell.
help-inner-folds = Sie mit so vielen Blöcken der übrigen Zeilen wählen. Standard: 5.
help-validation-share = Sie mit diesem Anteil der übrigen Zeilen wählen, aus dem der Baum nicht wächst.
help-validation-rows = Dasselbe mit diesen Zeilen.
help-validation-file = Sie mit den Zeilen dieser Datei wählen.
call-needs-tune = --{ $name } braucht --tune.
