folds-untested = Es werden keine Zeilen zurückgehalten, also wird der Baum nicht getestet. Wähle welche unter „Testen“ bei „Testen mit“.
folds-whose = { $whose ->
    [algorithm] Baum des Algorithmus
    [all-folds] alle Blöcke
    [finished] fertiger Baum
   *[this] dieser Baum
}
folds-spread = { $task ->
    [regress] Reihum wird jeder Block zurückgehalten und testet, was aus den anderen gelernt wurde. Ihre Fehler schwanken um <spread>{ $spread }</spread>.
   *[classify] Reihum wird jeder Block zurückgehalten und testet, was aus den anderen gelernt wurde. Ihre <term-accuracy>Genauigkeit</term-accuracy> schwankt um <spread>{ $spread }</spread> Prozentpunkte.
}
folds-baseline = { $score }: <guess>{ $guess }</guess>
folds-drop-repeats = Wiederholungen entfernen
folds-reshuffle = Neu mischen
folds-picture = Ergebnisse der Blöcke: { $scores }
folds-axis = { $folds } Blöcke
folds-axis-first = die ersten { $drawn } von { $folds } Blöcken
folds-axis-rows = { $rows ->
    [one] { $rows } Testzeile
   *[other] { $rows } Testzeilen
}
folds-bar = { $score } bei { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
}
folds-strip = Die Tabelle von der ersten bis zur letzten Zeile, die zurückgehaltenen sind ausgefüllt
folds-overall-line = { $task ->
    [regress] alle
   *[classify] Mittel
}
folds-baseline-line = Raten
folds-open = Den Baum von Block { $fold } zeigen
folds-name = Block { $fold }
fold-is-open = Das ist der Baum von <b>Block { $fold }</b>.
fold-is-tested = Er ist ohne die Zeilen dieses Blocks gewachsen und wird mit ihnen getestet.
fold-scores = Er ist ohne die Zeilen dieses Blocks gewachsen und wird mit ihnen getestet: { $sense ->
    [right] { $score } richtig
    [wrong] { $score } falsch
   *[error] RMSE { $score }
}.
fold-close = Zurück zum Baum aus allen Zeilen
fold-close-trees = Zurück zu den Bäumen aus allen Zeilen
fold-previous = Voriger Block
fold-next = Nächster Block
fold-first-row = Zeile 1
fold-list = Zurückgehaltene Zeilen zeigen
fold-list-counted = { $rows ->
    [one] { $rows } zurückgehaltene Zeile
   *[other] { $rows } zurückgehaltene Zeilen
} zeigen
fold-rows-title = Die zurückgehaltenen Zeilen von Block { $fold }
fold-rows = Zeilen
depth-sense = { $sense ->
    [right] Zeilen richtig
    [wrong] Zeilen falsch: niedriger ist besser
   *[error] Fehler: niedriger ist besser
}
depth-of-main-tree = Baum aus allen Zeilen
depth-untested = Es werden keine Zeilen zurückgehalten, und bei seinen eigenen Trainingszeilen sieht ein tieferer Baum immer besser aus.
depth-simplest = Tiefe { $depth }: der kleinste Baum, der höchstens einen <term-standard-error>Standardfehler</term-standard-error> hinter dem besten liegt. Ein hier ausgesuchtes Ergebnis <term-picked-score>ist geschönt</term-picked-score>.
mistakes-untested = Es werden keine Zeilen zurückgehalten. Es gibt also keine Fehler bei neuen Zeilen zu sehen.
mistakes-test-on-folds = Mit { $folds } Blöcken testen
mistakes-count = { $sense ->
    [wrong] { $mistakes } von { $rows } zurückgehaltenen Zeilen falsch
   *[right] { $right } von { $rows } zurückgehaltenen Zeilen richtig
}
mistakes-enlarge = Vergrößern
mistakes-pick-cell = Wähle ein Feld dieser Konfusionsmatrix, um seine Zeilen zu sehen.
mistakes-commonest = Am häufigsten verwechselt
mistakes-confusion = { $count } × { $actual } für { $predicted } gehalten
mistakes-cell = Tatsächlich { $actual }, vorhergesagt { $predicted }
mistakes-largest = Die größten Abweichungen
mistakes-pick-row = wähle eine Zeile
mistakes-path = Der Weg der Zeile
mistakes-row = { $inTestFile ->
    [yes] Zeile { $row } der Testdatei ist tatsächlich { $actual }
   *[no] Zeile { $row } ist tatsächlich { $actual }
}
mistakes-row-fold = in Block { $fold } zurückgehalten
mistakes-open-fold = Ihren Weg im Baum dieses Blocks zeigen
matrix-name = Konfusionsmatrix
matrix-page = Gezeigte Klassen
matrix-classes = Klassen { $first } bis { $last }
matrix-across = vorhergesagt →
matrix-down = tatsächlich ↓
matrix-recall = <term-recall>Trefferquote</term-recall>
matrix-precision = <term-precision>Präzision</term-precision>
matrix-cell = { $count } { $actual } als { $predicted } vorhergesagt
matrix-never-predicted = { $classes ->
    [one] { $classes } Klasse wird nie vorhergesagt.
   *[other] { $classes } Klassen werden nie vorhergesagt.
}
misses-heading = Vorhersage und Wirklichkeit
misses-line = auf der Linie stimmt es genau
misses-picture = Vorhersage und Wirklichkeit für { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
}
misses-up = ↑ vorhergesagt
misses-across = tatsächlich →
misses-drawn = { $rows ->
    [one] { $rows } Zeile gezeichnet
   *[other] { $rows } Zeilen gezeichnet
}
prune-way = Wie?
prune-by-cost = nach Kosten
prune-by-hand = von Hand
prune-fold-follows = Block { $fold } beschneidet seinen eigenen Baum zu denselben Kosten. Der Verlauf oben gehört zum <leave>Baum aus allen Zeilen</leave>.
prune-restore-branches = Abgeschnittene Äste wiederherstellen
prune-needs-test-rows = Ob ein Schnitt hilft, zeigt sich nur, wenn genau dieser Baum mit Zeilen getestet wird, die er nicht kennt. Blöcke können das nicht: Jeder hat seinen eigenen Baum.
prune-or-second-file = Eine zweite Datei geht auch. Wähle sie oben bei „Testen mit“.
prune-take-back = Zurücknehmen
prune-mark-next = fällt als Nächstes
prune-scores = { $sense ->
    [right] richtig: { $scores }
    [wrong] falsch: { $scores }
   *[error] Fehler: { $scores }
}
prune-less = Schneiden
prune-more = Wachsen
prune-slider = Größe des Baums
prune-only-root = Nur die Wurzel ist übrig. Es gibt nichts mehr zu beschneiden.
prune-least-alpha = Der Ast mit dem kleinsten <term-alpha>Alpha</term-alpha> fällt zuerst, und bei Gleichstand fallen die anderen mit.
prune-folds-differ = Jeder Block beschneidet seinen eigenen Baum mit demselben Alpha. Dessen Größe kann also abweichen.
prune-flatters = Zurückgehaltene Zeilen formen nie einen Baum, aber ein aus dieser Kurve ausgesuchtes Ergebnis <term-picked-score>ist geschönt</term-picked-score>.
prune-grow-fully = Baum erst ganz wachsen lassen
prune-pick-question = Wähle eine Frage im Baum, um alles darunter abzuschneiden.
prune-cut-outcome = Ein Schnitt bei „{ $question }“ macht aus { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
} ein Blatt, das { $prediction } vorhersagt.
prune-cut = Hier schneiden
prune-restore-all = Alles zurück
prune-before-any-cut = Vor dem ersten Schnitt
prune-before-last-cut = Vor dem letzten Schnitt
prune-before-verdicts = Vor dem Beschneiden
prune-measure = { $sense ->
    [right] Richtig bei den zurückgehaltenen Zeilen
    [wrong] Falsch bei den zurückgehaltenen Zeilen
   *[error] Fehler (RMSE) bei den zurückgehaltenen Zeilen
}
prune-now = Jetzt, mit { $leaves ->
    [one] { $leaves } Blatt
   *[other] { $leaves } Blättern
}
prune-reduced-error = Beim Beschneiden nach „Reduced Error“ wird ein Ast zum Blatt, wo immer er den zurückgehaltenen Zeilen nicht hilft.
prune-mark-goes = fällt
prune-mark-stays = bleibt
prune-branch = Ast { $branch } von { $branches }
prune-no-branch = Der Baum hat keinen Ast zum Beurteilen.
prune-it = Abschneiden
prune-keep-it = Behalten
prune-done = Fertig
prune-judge-all = Alle beurteilen
prune-start-again = Neu beginnen
compare-unchanged = Die linke Seite ist angeheftet. Ändere jetzt eine Einstellung und sieh, was passiert.
compare-pinned = Angehefteter Baum
compare-current = Aktueller Baum
compare-current-trees = Aktuelle Bäume
compare-pinned-trees = Angeheftete Bäume
compare-restore = Zu diesem Baum zurück
compare-restore-trees = Zu diesen Bäumen zurück
compare-pin = Diesen anheften
compare-mark = erster Unterschied
compare-finished = Dieser Baum ist fertig.
compare-so-far = Bisher, bei seinen Trainingszeilen: { $score }
compare-untested = Es werden keine Zeilen zurückgehalten.
compare-size = { $leaves ->
    [one] { $leaves } Blatt
   *[other] { $leaves } Blätter
}, Tiefe { $depth }
compare-folds = Ergebnisse je Block
compare-target = Zielmerkmal: { $column }
compare-setting = { $name }: { $value }
compare-without = Ohne { $columns }
compare-without-many = Ohne { $columns } Spalten
compare-with-changes = Mit deinen Änderungen
prune-by-held-out-rows = mit Prüfzeilen
