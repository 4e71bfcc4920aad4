doing-tuning = Jeder Wert wird probiert
report-tuned = { $option } optimiert: { $value }, der beste von { $values } probierten Werten. Er erreichte { $score } bei { $folds ->
    [1] den Validierungszeilen
   *[other] { $folds } inneren Blöcken
}.
note-folds-tune = Jeder Block wählt seinen eigenen Wert, ohne seine Testzeilen.
validation-problem = Validierungszeilen: { $problem }
validation-too-few-rows = Für eine Validierung gibt es zu wenige Zeilen. Einige müssen bleiben, damit der Baum wächst, und einige, um ihn zu beurteilen.
validation-with-folds = Blöcke lassen sich nicht mit Validierungszeilen verbinden. Optimiere mit inneren Blöcken oder halte Testzeilen zurück.
help-tuning = Optimieren
help-tune = Diese Option ohne die Testzeilen wählen. Ein dafür angegebener Wert ist das größte probierte Modell.
help-inner-folds = Sie mit so vielen Blöcken der übrigen Zeilen wählen. Standard: 5.
help-validation-share = Sie mit diesem Anteil der übrigen Zeilen wählen, aus dem der Baum nicht wächst.
help-validation-rows = Dasselbe mit diesen Zeilen.
help-validation-file = Sie mit den Zeilen dieser Datei wählen.
call-needs-tune = --{ $name } braucht --tune.
note-validation-rows = { $rows ->
    [one] { $rows } weitere Zeile wird
   *[other] { $rows } weitere Zeilen werden
} zur Validierung zurückgehalten.
view-tune = Optimieren
tune-sentence = Wähle <option/> mit <rows/>
tune-option = Einstellung zum Optimieren
tune-nothing = nichts
tune-on = Wählen mit
tune-on-folds = inneren Blöcken
tune-on-share = % der übrigen Zeilen
tune-on-rows = Zeilen nach Nummer
tune-amount-folds = Anzahl der inneren Blöcke
tune-amount-share = Prozent zur Validierung
tune-amount-rows = Validierungszeilen
tune-why = Zeilen, die beim Wählen einer Einstellung geholfen haben, sind kein fairer Test mehr. Suche oben eine Einstellung aus, dann wird sie ohne die Testzeilen gewählt.
tune-picture = Die Zeilen, eingeteilt in Trainings-, Validierungs- und Testzeilen
tune-set-training = <b>Training:</b> { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
} zum Lernen.
tune-set-validation = <b>Validierung:</b> { $rows ->
    [one] { $rows } Zeile wählt seine Größe.
   *[other] { $rows } Zeilen wählen seine Größe.
}
tune-set-test = <b>Test:</b> { $rows ->
    [one] { $rows } Zeile liefert nur das Endergebnis.
   *[other] { $rows } Zeilen liefern nur das Endergebnis.
}
tune-in-turns = Die inneren Blöcke wechseln sich ab, und dann wächst der Sieger aus ihnen allen.
tune-per-fold = Jeder Block ist einmal der Test, und das Gezeigte verwendet alle Zeilen.
tune-chosen = { $option }: { $value } <muted>ist in der Validierung am besten, mit { $sense ->
    [right] { $score } richtig
    [wrong] { $score } falsch
   *[error] RMSE { $score }
}</muted>
tune-point = { $option } { $value }: { $score }
tune-cure = Ohne die Testzeilen wählen
tune-mark = optimiert
prune-direction = Beurteilen
prune-after-growth = von unten nach oben
prune-while-growing = beim Wachsen
prune-stops-early = Das Wachsen endet, wo eine Aufteilung den zurückgehaltenen Zeilen nicht sofort hilft, auch wenn es die nächste täte.
prune-keeps-ties = Einen Ast behalten, der so gut ist wie ein Blatt
prune-set-validation = Validierungszeilen zurückhalten
prune-measure-validation = { $sense ->
    [right] Richtig bei den Validierungszeilen
    [wrong] Falsch bei den Validierungszeilen
   *[error] Fehler (RMSE) bei den Validierungszeilen
}
seed = Startwert
seed-as-tool = Wie { $tool }
seed-follow = Dieselben Zeilen zurückhalten wie
seed-follow-meaning = Um die Lösungen eines Kurses zu treffen, wähle sein Programm und tippe seinen Startwert (Seed) ein.
seed-meaning = { $tool ->
    [scikit-learn] Sein random_state. Ein einfaches cross_val_score mischt nicht.
    [r] Die Zahl in set.seed(), bevor sample() die Trainingszeilen zieht.
    [weka] Bei Weka ist es 1, wenn es nicht geändert wurde.
   *[other] Eine ganze Zahl bis { $most }. Derselbe Startwert hält dieselben Zeilen zurück.
}
