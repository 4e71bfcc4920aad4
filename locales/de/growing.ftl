steps-start = Anfang
steps-back = Zurück
steps-next = Weiter
steps-level = Eine ganze Ebene wachsen lassen
steps-play = Abspielen
steps-pause = Pause
steps-slider = Schritt
steps-place = Schritt { $step } von { $steps }
caption-trying = Diese Frage wird nur ausprobiert. Sie gehört noch nicht zum Baum.
caption-which-question = { $rows ->
    [one] Welche Frage trennt diese Zeile am besten?
   *[other] Welche Frage trennt diese { $rows } Zeilen am besten?
}
caption-size = Dieser Baum hat { $nodes ->
    [one] { $nodes } Knoten
   *[other] { $nodes } Knoten
} und die Tiefe { $depth }.
caption-press-start = Drücke <b>Anfang</b> und sieh zu, wie er wächst.
caption-why = Warum so geteilt?
caption-leaf = Dieses Blatt enthält { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
} und sagt <b>{ $prediction }</b> vorher ({ $record }).
caption-unsplit = Diese { $rows } Zeilen sind noch nicht aufgeteilt. Bisher ist der beste Tipp <b>{ $prediction }</b> ({ $record }).
caption-whose = { $whose ->
    [fold] Der Baum von Block { $fold }: { $leaves }
    [own] Dein Baum: { $leaves }
    [so-far] Bisher: { $leaves }
   *[whole] Dieser Baum: { $leaves }
}
caption-training = <term-training>Training</term-training>: <b>{ $score }</b>
caption-test = <term-held-out>Test</term-held-out>: <b>{ $score }</b>
caption-test-hidden = <term-held-out>Test</term-held-out>: verdeckt
guess-start = Aufteilungen raten
guess-start-about = Tippe vor jeder Aufteilung auf eine Spalte und sieh, ob der Algorithmus zustimmt
guess-stop = Raten beenden
guess-game = Rate die Aufteilung
guess-which-column = { $rows ->
    [one] Welche Spalte trennt diese Zeile am besten?
   *[other] Welche Spalte trennt diese { $rows } Zeilen am besten?
}
guess-pick-first = Wähle eine, um weiterzumachen.
guess-list = Unser Tipp
guess-listed-column = Auf diese Spalte tippen
guess-skip = Einfach zeigen
guess-next = Weiter raten
guess-finished = Der Baum ist fertig.
guess-again = Drücke „Anfang“, um noch einmal zu raten.
guess-next-by-hand = Die nächste Aufteilung wurde von Hand gewählt. Da gibt es nichts zu raten.
guess-show-by-hand = Zeigen
guess-was-by-hand = Diese Aufteilung nach { $column } wurde von Hand gewählt.
guess-right = <b>✓ Richtige Spalte!</b>
guess-ties = <b>✓ Genauso gut: { $column } liegt gleichauf.</b>
guess-wrong = <b>Diesmal nicht.</b> { $column } liegt auf Platz { $place } von { $columns }{ $scored ->
    [yes] { " " }({ $scoreName } { $score }).
   *[no] .
}
guess-tried = Dein Versuch: { $question } ({ $score }).
guess-winner = Es gewinnt: { $column } { $condition }{ $scored ->
    [yes] { " " }({ $scoreName } { $score }).
   *[no] .
}
hand-start = Selbst bauen
hand-start-about = Wähle jede Frage selbst und versuche, den Algorithmus zu schlagen
hand-stop = Bauen beenden
hand-leaf-class = Die Klasse des Blatts
hand-leaf-choose-class = Klasse wählen
hand-leaf-predicts = { $name } vorhersagen
hand-hint = Hilfe
hand-hint-about = Zeigen, wie gut jede Frage abschneidet
hand-banner = Dein Baum
hand-invitation = <b>Baue deinen eigenen Baum.</b> Wähle in der Seitenleiste eine Spalte und teile auf.
hand-test-stays-hidden = Das Ergebnis auf den zurückgehaltenen Zeilen bleibt verdeckt, bis du es sehen willst.
hand-needs-test-rows = Fair testen können ihn nur Zeilen, die du nie siehst.
hand-set-rows-aside = Ein Viertel der Zeilen zurückhalten
hand-restart-with-rows-aside = Neu beginnen und Zeilen zurückhalten
hand-restart = Neu beginnen
hand-reveal = Test aufdecken
hand-next-open = Nächster offener Knoten
hand-finish = Algorithmus baut fertig
hand-drop = { $choices ->
    [one] Meine Wahl verwerfen
   *[other] Meine { $choices } Entscheidungen verwerfen
}
hand-undo = Meine letzte Wahl zurücknehmen
hand-redo = Meine Wahl wiederholen
hand-standings = Dein Baum und der gleich große des Algorithmus
hand-you = Du
hand-algorithm = Algorithmus
