doing-testing = Test mit den Blöcken
doing-other-depths = Andere Tiefen werden probiert
score-accuracy = Genauigkeit
score-rmse = Fehler (RMSE)
score-as-count = { $count } von { $rows }
loss-classes = { $record } ({ $share })
loss-squared = quadrierter Fehler { $sum } (MSE { $mean }; RMSE { $root })
loss-rmse = RMSE { $root }
baseline-class = immer { $class } raten
baseline-mean = immer den Mittelwert raten
note-few-rows = Bei so wenigen Zeilen ({ $rows }) ist das Ergebnis vor allem Zufall.
note-leave-one-out = Es gibt nur { $rows } Zeilen, also ist jede ein eigener Block (Leave-One-Out).
note-rare-classes = { $count ->
    [one] { $count } Klasse ist zu selten, um in jedem Block vorzukommen: { $classes }.
   *[other] { $count } Klassen sind zu selten, um in jedem Block vorzukommen: { $classes }.
}
note-folds-ignore-hand = Blöcke testen den Baum des Algorithmus, nicht deinen. Halte Zeilen zurück, um deinen zu testen.
note-pruned-on-test = Diese Zeilen haben beim Beschneiden des Baums geholfen. Sie sind also kein fairer Test mehr.
note-twins = Etwa { $share } der zurückgehaltenen Zeilen haben einen genauen Zwilling unter den Trainingszeilen. Der Baum wirkt also besser, als er ist.
note-blank-target = Weggelassen: { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
} mit leerem Zielmerkmal „{ $target }“.
note-blank-target-in-test = Weggelassen: { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
} der Testdatei mit leerem Zielmerkmal „{ $target }“.
note-of-test-file = Testdatei: { $note }
weakest-link = Der Ast bei „{ $question }“ fällt als Nächstes. Er bringt { $leaves ->
    [one] { $leaves } Blatt
   *[other] { $leaves } Blätter
} mehr und je zusätzlichem Blatt den kleinsten Gewinn.
verdict-mistakes = Bei den { $validation ->
    [yes] Validierungszeilen
   *[no] Testzeilen
} macht { $early ->
    [yes] die Frage „{ $question }“ allein
   *[no] der Ast bei „{ $question }“
} { $branch ->
    [one] { $branch } Fehler
   *[other] { $branch } Fehler
}, und ein Blatt an dieser Stelle würde { $leaf } machen.
verdict-squared = Bei den { $validation ->
    [yes] Validierungszeilen
   *[no] Testzeilen
} hat { $early ->
    [yes] die Frage „{ $question }“ allein
   *[no] der Ast bei „{ $question }“
} den quadrierten Fehler { $branch }, und ein Blatt an dieser Stelle hätte { $leaf }.
verdict-goes = Das Blatt ist nicht schlechter, also fällt der Ast.
verdict-stays = Der Ast ist besser, also bleibt er.
verdict-all-judged = Jeder Ast ist beurteilt.
report-held-out = { $measure }, zurückgehaltene Zeilen: { $score } ({ $guess }: { $baseline })
report-with-spread = { $score } { $spread }
report-fold = Block { $fold }: { $score } ({ $rows })
report-confusion = Konfusionsmatrix (tatsächlich nach unten, vorhergesagt nach rechts)
report-recall = Trefferquote
report-precision = Präzision
testing-too-few-folds = Zum Testen braucht es mindestens 2 Blöcke, nicht { $count }.
testing-bad-share = Der Anteil der Testzeilen muss zwischen 0 und 1 liegen, nicht bei { $share }.
testing-bad-row-list = „{ $text }“ ist weder eine Zeilennummer noch ein Bereich. Schreibe die Testzeilen so: 1-5, 9.
testing-no-such-row = Zeile { $row } gibt es nicht: Die Zeilen sind von 1 bis { $rows } nummeriert.
testing-not-as-tool = { $tool ->
    [weka] Wekas Zeilen sind die seiner Kreuzvalidierung. Teste mit gemischten Blöcken, um ihnen zu folgen.
   *[r] Die Zeilen von R sind die, die sample() übrig lässt. Teste mit einem gemischten Anteil der Zeilen, um ihnen zu folgen.
}
testing-no-test-rows = Zum Testen bleibt keine Zeile mit Zielmerkmal. Halte einige Zeilen zurück, aber nicht alle.
testing-no-training-rows = Für den Baum bleibt keine Zeile mit Zielmerkmal. Halte einige Zeilen zurück, aber nicht alle.
testing-missing-column = Der Testdatei fehlt die Spalte „{ $column }“, die der Baum braucht.
testing-blank-file = Das Zielmerkmal ist in jeder Zeile der Testdatei leer.
testing-too-many-classes = Mit denen der Testdatei gibt es mehr Klassen als die erlaubten { $limit }.
testing-needs-test-rows = Dafür braucht es zurückgehaltene Zeilen oder eine zweite Datei zum Testen.
testing-in-test-file = In der Testdatei: { $problem }
verdict-stays-on-tie = Es steht unentschieden, also bleibt der Ast.
