doing-pruning = Der Baum wird beschnitten
shared-without-weights = Der ungewichtete Gini beachtet nicht, wie viele Zeilen ein Kindknoten hat, und passt daher nicht zu verteilten leeren Werten. Wähle ein anderes Kriterium oder lass leere Werte zusammenbleiben.
too-many-parts = Das Verteilen der leeren Werte ergäbe über { $limit } Bruchteile von Zeilen. Verringere die Tiefe, lass die Spalten mit den meisten leeren Werten weg oder lass leere Werte zusammenbleiben.
reason-collapsed = zusammengefallen
reason-raised = Ende eines gehobenen Asts
because-empty = keine Trainingszeile dorthin kommt und der Tipp des Elternknotens gilt
because-collapsed = der Ast, der darunter wuchs, keinen Fehler behoben hat
because-raised = dort schon eines war, bevor das Beschneiden den Ast nach oben gehoben hat
because-nothing-wins = dort keine Frage genug Gewinn bringt und zwei Kindknoten genug Zeilen lässt
idle-under-c45 = Bei C4.5 siegt nie eine Frage ohne Gewinn.
report-empty-leaf = { $way }: keine Zeilen → { $prediction } (Tipp von oben)
step-raised = Das Beschneiden hat <b>{ $question }</b> aus einem Ast zu diesen { $rows } Zeilen gehoben: { $change }.
step-shares = { $rows ->
    [one] { $rows } Zeile ist hier leer und geht als Bruchteil in jeden Ast.
   *[other] { $rows } Zeilen sind hier leer und gehen als Bruchteile in jeden Ast.
}
share-of-branch = { $share } nach „{ $answer }“
remark-shared = { $rows ->
    [one] { $rows } Zeile ist hier leer. Sie zählt beim Gewinn nicht mit und wird dann verteilt: { $shares }.
   *[other] { $rows } Zeilen sind hier leer. Sie zählen beim Gewinn nicht mit, und dann wird jede verteilt: { $shares }.
}
remark-charge = Bei { $cuts } möglichen Schnitten kann einer zufällig Gewinn bringen. Darum zieht C4.5 etwas vom Gewinn ab.
remark-too-few-for-c45 = Zu { $columns } gibt es nichts zu fragen: Keine Frage lässt zwei Kindknoten genug Zeilen.
remark-raised = Das Beschneiden hat diese Frage aus einem Ast nach oben gehoben. Die Liste zeigt die Rangfolge des Algorithmus für diese Zeilen.
charge-for-cuts = Abzug für { $cuts } Schnitte
gain-after-charge = Gewinn nach Abzug
log-of = log₂ { $number }
turn-shared = { $column } ist leer, also wird die Zeile verteilt: { $shares }.
part-of-row = { $share } davon landen bei { $conditions }: { $prediction } ({ $record }).
rest-of-row = { $share } davon landen in { $leaves } anderen Blättern.
pessimistic-as-branch = Mit seinen { $leaves } Blättern
pessimistic-as-leaf = Als ein Blatt
pessimistic-as-raised = Mit „{ $question }“ an seine Stelle gehoben
pessimistic-wrong = { $wrong } von { $rows }
pessimistic-keeps = Der Ast bleibt: Keine kleinere Form kommt bis auf { $margin } an seine Schätzung heran.
pessimistic-prunes = Er wird zum Blatt: Diese Schätzung ist die niedrigste oder höchstens { $margin } darüber.
pessimistic-raises = Sein größter Ast wird gehoben und übernimmt alle Zeilen: Diese Schätzung ist die niedrigste oder höchstens { $margin } darüber. Danach wird der Ast noch einmal beschnitten.
export-shares-blanks = Dieser Baum verteilt einen leeren Wert auf alle Äste und addiert ihre Antworten. Das täte der Code nicht. Speichere stattdessen das Modell oder lass leere Werte zusammenbleiben.
note-rules-share-blanks = Eine Zeile mit einem leeren Wert folgt anteilig jeder Regel, die passen könnte, und die Antworten werden addiert.
prune-by-estimates = nach Schätzung
estimates-about = Ein Blatt macht bei neuen Zeilen mehr Fehler als bei seinen eigenen, und zwar umso mehr, je kleiner es ist. C4.5 schätzt mit der Konfidenz { $confidence }, wie viele, und beurteilt jeden Ast von unten nach oben.
estimates-replay = Beschneiden abspielen
estimates-done = { $steps ->
    [one] Nach { $steps } Urteil
   *[other] Nach { $steps } Urteilen
} hat der Baum { $leaves ->
    [one] { $leaves } Blatt
   *[other] { $leaves } Blätter
}.
estimates-step = { $step } von { $steps }: { $question }
estimates-mistakes = Fehler
estimates-estimate = Schätzung
estimates-raise = Ast heben
estimates-mark-raise = wird ersetzt
rows-part = Anteil
raised-no-choice = Das Beschneiden hat diesen Ast nach oben gehoben. Er lässt sich daher nicht von Hand ändern.
raised-stop-pruning = Dieses Beschneiden ausschalten
row-path-blend = Ihre Teile ergeben zusammen { $shares }.
row-path-blend-share = { $class } { $share }
row-path-blend-mean = Das ist der Mittelwert der Antworten ihrer Teile, jede nach ihrem Anteil.
predict-about-sharing = Lass einen Wert leer, um zu sehen, wie die Zeile in Bruchteilen in jeden Ast geht.
