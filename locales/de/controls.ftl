controls-sentence =
    <clause>Vorhersage von <target/></clause>
    <clause>mit <model/></clause>
    { $model ->
        [none] <clause>nach <criterion/></clause>
        [boosting] <clause>in <trees/> Runden</clause>
       *[other] <clause>aus <trees/> Bäumen</clause> <clause>nach <criterion/></clause>
    }
    <clause><wordy>bis</wordy> Tiefe <depth/></clause>
controls-target = Zielmerkmal
controls-keep-guess = Vorschlag behalten
controls-keep-guess-about = Die Spalte für die Vorhersage ist nur vermutet. Klicke, um sie zu behalten.
controls-shallower = Flacher
controls-deeper = Tiefer
controls-any-depth = frei
controls-no-limit = ohne
controls-recipe = Verfahren
controls-own-recipe = eigenes Verfahren
controls-variant = { $label } (Lektionsvariante)
controls-test-on = Testen mit
controls-test-on-folds = Blöcken
controls-test-on-share = % der Zeilen
controls-test-on-rows = Zeilen nach Nummer
controls-test-on-file = einer zweiten Datei
controls-test-on-none = nichts
controls-fold-count = Anzahl der Blöcke
controls-test-share = Prozent der Zeilen
controls-test-share-refused = Der Anteil der Testzeilen muss zwischen 0 % und 100 % liegen, nicht bei { $typed } %.
controls-test-rows = Zeilen zum Testen
controls-choose-file = Datei wählen…
controls-more = Einstellungen
controls-weights-none = keine
controls-weights-balanced = ausgeglichen
controls-weights-balanced-meaning = Jede Klasse wiegt insgesamt gleich viel, egal wie wenige Zeilen sie hat.
controls-weights-typed = eigene
controls-weight-of = Gewicht von { $name }
controls-decimals = Nachkommastellen
controls-decimals-meaning = Bei Unreinheit und Gewinn.
controls-counts-only = Nur Anzahlen zeigen, ohne Unreinheit
controls-errors = Ergebnisse als Fehler zeigen: wie viele falsch sind
controls-shuffle = Die Zeilen mischen, bevor sie zum Testen verteilt werden
controls-reset = Auf das Verfahren zurücksetzen
controls-needs-number = { $option } muss { $whole ->
    [yes] eine ganze Zahl
   *[no] eine Zahl
} ab { $least }{ $none ->
    [yes] { " " }oder leer
   *[no] { "" }
} sein, nicht „{ $found }“.
remedy-other-target = Andere Spalte vorhersagen
remedy-reread = Anders einlesen
remedy-how-to-read = Wie die Datei gelesen wird
