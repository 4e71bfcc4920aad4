why-rivals = Die beste Frage jeder Spalte
why-try-column = Probiere eine Spalte
why-pick-column = Wähle eine Spalte, um zu sehen, wie sie die Zeilen trennt.
why-wins = siegt
why-ties = gleichauf
why-low-gain = wenig Gewinn
why-thresholds = <words><term-threshold>Schwellenwerte</term-threshold></words> <hint>· ziehen</hint>
why-threshold-of = Schwellenwert von { $name }
why-better = { $higher ->
    [yes] höher ist besser
   *[no] niedriger ist besser
}
why-score-better = { $higher ->
    [yes] { $score }: höher ist besser
   *[no] { $score }: niedriger ist besser
}
why-blanks-left = { $count ->
    [one] { $count } leeren Wert nach links
   *[other] { $count } leere Werte nach links
}
why-blanks-right = { $count ->
    [one] { $count } leeren Wert nach rechts
   *[other] { $count } leere Werte nach rechts
}
why-values = { $movable ->
    [yes] Jeder Wert <hint>· zum Verschieben klicken</hint>
   *[no] Jeder Wert
}
why-answers = Jede Antwort <hint>· zum Fragen klicken</hint>
why-branch-each = Je ein Ast
why-two-groups = Zwei Gruppen
why-move-left = Nach links verschieben
why-move-right = Nach rechts verschieben
why-side-needs-category = Jede Seite braucht eine Kategorie
why-largest-categories = Das sind die { $shown } größten von { $count } Kategorien.
why-rows-and-mean = { $count ->
    [one] { $count } Zeile, Mittel { $mean }
   *[other] { $count } Zeilen, Mittel { $mean }
}
why-arithmetic = Die Rechnung
why-each-child = Jeden Kindknoten zeigen
why-reset = Zurücksetzen
why-guess-this = Das ist mein Tipp
why-split-here = Hier aufteilen
why-use-this = Diese nehmen
why-make-leaf = Zum Blatt machen
why-reopen = Wieder öffnen
why-let-algorithm = Hier entscheidet der Algorithmus
node-rows = Die Zeilen des Knotens
importance-heading = <term-importance>Wichtigkeit</term-importance> der Spalten
importance-lesser = { $count ->
    [one] Und { $count } weniger wichtige Spalte.
   *[other] Und { $count } weniger wichtige Spalten.
}
importance-none = Der Baum stellt keine Frage.
