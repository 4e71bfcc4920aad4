blank = leer
category = { SAME($text, blank) ->
    [yes] „{ $text }“
   *[no] { $text }
}
title-is-blank = { $column } ist leer?
title-is = { $column } ist { $value }?
answer-yes = ja
answer-no = nein
answer-or-blank = { $answer } oder leer
answer-other-values = { $count } andere Werte
statement = { $column } { $condition }
at-most = ≤ { $threshold }
over = > { $threshold }
is = ist { $value }
is-not = ist nicht { $value }
condition-0-or-1 = (0 oder 1)
condition-branches = ({ $count } Äste)
condition-divides-nothing = (trennt nichts)
condition-is-divides-nothing = ist { $value } (trennt nichts)
record = { $errors ->
    [yes] { $count } von { $rows } falsch
   *[no] { $count } von { $rows } richtig
}
record-no-rows = keine Zeilen
plus-or-minus = ± { $amount }
measured = { $measure } { $value }
mistakes = { $count ->
    [one] { $count } Fehler
   *[other] { $count } Fehler
}
reason-one-value = nur ein Wert
reason-one-class = nur eine Klasse
reason-max-depth = Tiefe erreicht
reason-min-split = zu wenige Zeilen
reason-no-candidate = keine Frage übrig
reason-divides-nothing = Sieger trennt nichts
reason-min-gain = zu wenig Gewinn
reason-max-leaves = genug Blätter
reason-pruned = beschnitten
reason-by-hand = deine Wahl
reason-no-rows = Tipp von oben
because-one-row = dort nur eine Zeile ist
because-pure = dort alle Zeilen { $prediction } sind
because-max-depth = die größte erlaubte Tiefe von { $depth } erreicht ist
because-min-split = dort weniger als die { $rows } Zeilen sind, die eine Aufteilung braucht
because-min-leaf = keine Frage jedem Kindknoten { $rows } Zeilen lässt
because-no-candidate = keine Frage die Zeilen dort unterscheiden kann
because-divides-nothing = die Frage, die dort siegt, alle Zeilen in dieselbe Richtung schickt
because-min-gain = die beste Frage dort höchstens den Gewinn { $gain } bringt
because-max-leaves = ein Baum mit höchstens { $leaves ->
    [one] { $leaves } Blatt
   *[other] { $leaves } Blättern
} keinen Platz für diese Aufteilung hat
because-pruned = der Ast darunter abgeschnitten wurde
because-by-hand = du es so entschieden hast
opening = Die Wurzel enthält { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
}. Vor der ersten Frage ist der beste Tipp { $mean ->
    [yes] ihr Mittelwert, <b>{ $guess }</b>
   *[no] <b>{ $guess }</b>
}: { $record }.
opening-weights = Tipps und Unreinheit richten sich nach dem Gewicht der Zeilen.
opening-stays-leaf = Die Wurzel bleibt ein Blatt, weil { $why }.
step-by-hand = Du hast <b>{ $question }</b> für diese { $rows } Zeilen gewählt: { $change }.
step-best = { $columns ->
    [1] <b>{ $question }</b> trennt diese { $rows } Zeilen am besten: { $change }.
   *[other] Von { $columns } Spalten trennt <b>{ $question }</b> diese { $rows } Zeilen am besten: { $change }.
}
step-lowest-sum = { $columns ->
    [1] <b>{ $question }</b> gibt diesen { $rows } Zeilen die kleinste Gini-Summe, { $sum }.
   *[other] Von { $columns } Spalten gibt <b>{ $question }</b> diesen { $rows } Zeilen die kleinste Gini-Summe, { $sum }.
}
step-best-ratio = { $columns ->
    [1] <b>{ $question }</b> siegt bei diesen { $rows } Zeilen mit dem Gewinnverhältnis { $ratio }: { $change }.
   *[other] Von { $columns } Spalten siegt <b>{ $question }</b> bei diesen { $rows } Zeilen mit dem Gewinnverhältnis { $ratio }: { $change }.
}
step-no-gain = <b>{ $question }</b> bringt bei diesen { $rows } Zeilen keinen Gewinn ({ $change }). Aber keine Frage ist besser, und die nächste hilft vielleicht.
change-mistakes-stay = Fehlerzahl bleibt bei { $before }
change-mistakes-fall = Fehlerzahl sinkt von { $before } auf { $after }
change-stays = { $impurity } bleibt bei { $before }
change-falls = { $impurity } sinkt von { $before } auf { $after }
branch-ends = Der Ast { $answer } endet in einem Blatt, weil { $why }.
branches-all = { $count ->
    [2] Beide Äste
   *[other] Alle { $count } Äste
}
branches-some = Die Äste { $answers }
branches-end-variously = { $branches } enden in Blättern. Jedes nennt seinen Grund.
branches-end-pure = { $branches } enden in Blättern: jeweils { $reason }.
branches-end-alike = { $branches } enden in Blättern, jeweils weil { $why }.
rule = WENN { $conditions }, DANN { $target } ist { $prediction } ({ $record }).
rule-always = Immer gilt: { $target } ist { $prediction } ({ $record }).
rule-spread = { $record }; { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
}
rule-to-node = WENN { $conditions }, DANN ist der beste Tipp für { $target }: { $prediction } ({ $record }).
rule-to-root = Vor der ersten Frage ist der beste Tipp für { $target }: { $prediction } ({ $record }).
rule-between = { $over } < { $column } ≤ { $at_most }
rule-or-is-blank = { $range } oder ist leer
rule-not = nicht { $value }
turn = { $column } ist { $value }, also geht es in den Ast „{ $answer }“.
turn-reply = { $question } Der Wert ist { $value }, also „{ $answer }“.
turn-unseen-is-no = { $column } ist { $value }, was hier keine Trainingszeile hatte. Die Antwort ist trotzdem „nein“.
turn-larger = { $column } ist { $value }, was hier bei keiner Trainingszeile so war. Es geht in den Ast mit mehr Zeilen, „{ $answer }“.
turn-stays = { $column } ist { $value }, wofür es hier keinen Ast gibt. Der Weg endet mit der Vorhersage dieses Knotens.
typed-no-number = „{ $text }“ ist keine Zahl, also gilt { $column } als leer.
remark-leaf = Dieser Knoten ist ein Blatt, weil { $why }.
remark-by-hand = Diese Frage wurde von Hand gewählt. Die Liste zeigt die Rangfolge des Algorithmus.
remark-tie = { $count ->
    [one] { $columns } liegt gleichauf mit { $winner }. Es siegt, was in der Datei zuerst kommt.
   *[other] { $columns } liegen gleichauf mit { $winner }. Es siegt, was in der Datei zuerst kommt.
}
remark-under-average = Ein höheres Verhältnis hilft { $columns } nicht: Nur Fragen mit mindestens durchschnittlichem Gewinn werden nach ihrem Verhältnis verglichen.
remark-one-value = Zu { $columns } gibt es nichts zu fragen: Alle Zeilen hier haben denselben Wert.
remark-no-room = Zu { $columns } gibt es nichts zu fragen: Keine Frage lässt jedem Kindknoten { $rows } Zeilen.
remark-tied-thresholds = { $count } Schwellenwerte dieser Spalte sind gleich gut. Der kleinste siegt.
remark-tied-classes = { $classes } { $weighted ->
    [yes] wiegen hier gleich viel
   *[no] sind hier gleich häufig
}. Der Knoten sagt daher die { $first ->
    [yes] erste
   *[no] letzte
} in der Reihenfolge vorher, { $prediction }.
remark-outweighs = { $prediction } ist hier nicht die häufigste Klasse, aber ihre Zeilen wiegen am meisten.
remark-no-gain = Es gibt keinen Gewinn: { $same ->
    [mistakes] Die Kindknoten machen so viele Fehler wie der Knoten zuvor
    [mean] Jeder Kindknoten hat denselben Mittelwert wie der Knoten
   *[mix] In jedem Kindknoten sind die Klassen so gemischt wie im Knoten
}. Eine solche Aufteilung kann trotzdem der nächsten Frage helfen.
remark-same-class = Jeder Kindknoten sagt { $class } vorher, also bleiben die Fehler gleich. Die Aufteilung hilft trotzdem: Insgesamt sind die Kindknoten weniger gemischt.
remark-blanks = Zeilen, die hier leer sind, nehmen den Ast „{ $answer }“. Der Algorithmus probiert beide Seiten und behält die bessere.
remark-many-categories = Bei { $count } Kategorien probiert der Algorithmus die aussichtsreichsten Gruppierungen und verschiebt dann einzelne Kategorien. Es kann also eine bessere Gruppierung geben.
remark-under-min-leaf = Der Algorithmus würde das nicht probieren: Er braucht { $rows } Zeilen in jedem Kindknoten.
remark-best-columns = Das sind die besten { $listed } von { $count } Spalten.
remark-many-thresholds = Der Algorithmus probiert { $count } Schwellenwerte. Das Diagramm zeigt den besten jedes Abschnitts.
remark-some-dots = Die Punkte sind { $drawn } der { $rows } Zeilen.
note-many-categories = Bei über { $count } Kategorien in { $columns } werden die aussichtsreichsten Gruppierungen probiert und dann einzelne Kategorien verschoben. Es kann also eine bessere Gruppierung geben.
measure-gini = Gini
measure-entropy = Entropie
measure-error = Fehlerrate
measure-variance = Varianz
measure-after = nachher
measure-gain = Gewinn
measure-gain-ratio = Gewinnverhältnis
measure-split-entropy = Entropie der Aufteilung
measure-sum = Summe
measure-sum-of-gini = Gini-Summe
measure-alpha = Alpha
weight-of-class = Gewicht von { $class }
impurity-of-child = { $impurity } ({ $answer })
sum-of-squares = Σ (y { $sign } { $mean })²
minus = { $first } − { $second }
cost-as-leaf = Kosten als Blatt
cost-as-branch = Kosten seiner { $leaves } Blätter
mistakes-before = Fehler vorher
mistakes-after = Fehler nachher
idle-no-numbers = Keine verwendete Spalte enthält Zahlen.
idle-no-categories = Keine verwendete Spalte enthält Kategorien.
idle-no-ties = Ein Blatt sagt einen Mittelwert vorher, also gibt es keinen Gleichstand.
idle-no-classes = Das Zielmerkmal ist eine Zahl, also gibt es keine Klassen zum Gewichten.
idle-one-criterion = Die Varianz ist das einzige Kriterium für die Vorhersage einer Zahl.
difference-asks = fragt „{ $question }“
difference-stops = hält an und sagt { $prediction } vorher
difference = Der erste Unterschied liegt { $depth ->
    [0] an der Wurzel
   *[other] in Tiefe { $depth }
}: { $alike ->
    [yes] Jeder { $ours }, aber sie verteilen die Zeilen verschieden.
   *[no] Der aktuelle Baum { $ours }, der angeheftete { $theirs }.
}
difference-none = Die beiden Bäume sind gleich.
difference-same-questions = Die beiden Bäume stellen dieselben Fragen.
difference-other-target = Die Bäume sagen Verschiedenes vorher. Ihre Ergebnisse lassen sich also nicht vergleichen.
difference-other-rows = Die Tabelle wurde auf zwei Arten gelesen. Die Bäume werden also nicht mit denselben Zeilen getestet.
report-heading = Vorhersage von { $target }: { $nodes ->
    [one] { $nodes } Knoten
   *[other] { $nodes } Knoten
}, { $leaves }, Tiefe { $depth }
report-all-rows = alle Zeilen
report-node = { $way }: { $rows }{ $counts }, { $impurity }
report-leaf = { $node } → { $prediction } ({ $record }; { $reason })
report-classes = Gezählt werden { $classes }
report-training = Training: { $loss }
report-test = Test: { $loss }
report-importance = Wichtigkeit der Spalten
class-count = { $class }: { $count }
doing-reading = Die Datei wird gelesen
doing-growing = Der Baum wächst
no-such = { $thing ->
    [file] Diese Datei gibt es nicht
    [table] Diese Tabelle gibt es nicht
    [node] Diesen Knoten gibt es nicht
   *[column] Diese Spalte wird nicht verwendet
}.
divides-nothing = Diese Frage schickt alle diese Zeilen in dieselbe Richtung.
