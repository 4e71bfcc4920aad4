export-menu = Exportieren
export-menu-growing = Der neue Baum wächst noch.
export-menu-tree = Baum
export-menu-picture-as = { $picture } als { $format }
export-menu-finished = Der fertige Baum
export-menu-at-step = Der bisherige Baum, bei Schritt { $step }
export-menu-fold = Der Baum von Block { $fold }
export-menu-fold-at-step = Der Baum von Block { $fold }, bei Schritt { $step }
export-as-rules = Regeln
export-as-rules-about = Eine für jedes Blatt, in einfachen Worten
export-as-python = Python
export-as-python-about = Eine Funktion, die für eine Zeile vorhersagt
export-as-sql = SQL
export-as-sql-about = Ein Ausdruck, der eine Tabelle in ihrer Datenbank auswertet
export-as-dot = Graphviz DOT
export-as-dot-about = Zum Anordnen und Gestalten in einem anderen Programm
export-as-model = Modell
export-as-model-about = Für den Befehl espalier predict. Es enthält keine Zeilen
export-menu-worksheet = Arbeitsblatt…
export-menu-worksheet-about = Die ersten Aufteilungen zum Ausrechnen von Hand, mit Lösung
export-menu-worksheet-hidden = Die Lösung des Arbeitsblatts würde beim Raten alles verraten.
picture-tree-title = Entscheidungsbaum
picture-target = Vorhersage von { $target }
picture-mean = Mittel { $mean }
picture-too-many-nodes = Ein Bild fasst höchstens { $most } Knoten, und dieser Baum hat { $nodes }. Verringere die Tiefe, geh zu einem früheren Schritt oder exportiere seine Regeln.
picture-too-large = Das ist zu groß für ein lesbares PNG. Speichere es als SVG oder bei einem früheren Schritt.
worksheet-title = Arbeitsblatt
worksheet-too-many-rows = Ein Arbeitsblatt fasst höchstens { $most } Zeilen, und dieser Baum hat { $count }.
worksheet-too-many-columns = Ein Arbeitsblatt fasst höchstens { $most } Spalten zum Fragen, und dieser Baum hat { $count }.
worksheet-too-many-classes = Ein Arbeitsblatt fasst höchstens { $most } Klassen, und dieser Baum hat { $count }.
worksheet-no-split = Dieser Baum teilt nichts auf. Es gibt also nichts auszurechnen.
worksheet-try-sample = Mit „Tennis“ ausprobieren
worksheet-work-out = Berechne <splits/>
worksheet-splits-label = Aufteilungen zum Ausrechnen
worksheet-splits = { $count ->
    [one] { $count } Aufteilung
   *[other] { $count } Aufteilungen
}
worksheet-key-apart = Die Lösung beginnt auf einer eigenen Seite.
worksheet-print = Drucken oder als PDF speichern
worksheet-preview = Vorschau
worksheet-heading = Erstelle einen Entscheidungsbaum: { $table }
worksheet-name = Name <blank/>
worksheet-task = Finde die Fragen, die <b>{ $target }</b> am besten vorhersagen. Runde auf { $decimals ->
    [one] { $decimals } Nachkommastelle
   *[other] { $decimals } Nachkommastellen
}.
worksheet-gini = Gini = 1 − p₁² − p₂² − …, wobei p₁, p₂, … die Anteile der Klassen an den Zeilen sind.
worksheet-entropy = Entropie = − p₁ log₂ p₁ − p₂ log₂ p₂ − …, wobei p₁, p₂, … die Anteile der Klassen an den Zeilen sind.
worksheet-error = Fehlerrate = der Anteil der Zeilen, die nicht zur häufigsten Klasse gehören.
worksheet-variance = Varianz = der Mittelwert der quadrierten Abstände vom Mittelwert.
worksheet-after-gini = Nachher = Gini jedes Asts × sein Anteil an den Zeilen, alles addiert.
worksheet-after-entropy = Nachher = Entropie jedes Asts × sein Anteil an den Zeilen, alles addiert.
worksheet-after-error = Nachher = Fehlerrate jedes Asts × sein Anteil an den Zeilen, alles addiert.
worksheet-after-variance = Nachher = Varianz jedes Asts × sein Anteil an den Zeilen, alles addiert.
worksheet-largest-gain = Gewinn = vorher − nachher. Der größte Gewinn siegt.
worksheet-smallest-sum = Addiere den Gini der Äste, egal wie groß sie sind. Die kleinste Summe siegt.
worksheet-ratio = Gewinn = vorher − nachher. Gewinnverhältnis = Gewinn ÷ Entropie der Astgrößen.
worksheet-largest-ratio = Unter den Fragen mit mindestens durchschnittlichem Gewinn siegt das größte Verhältnis.
worksheet-row = Zeile
worksheet-blank-cell = leer
worksheet-letter = <b>{ $letter }</b>: { $column }
worksheet-first-split = Aufteilung { $number }. <detail>Verwende alle Zeilen.</detail>
worksheet-later-split = Aufteilung { $number }. <detail>Verwende nur die Zeilen mit { $answers }.</detail>
worksheet-answer = { $question }: { $answer }
worksheet-column = Spalte
worksheet-branch = Ast
worksheet-mean = Mittelwert
worksheet-rows = Zeilen
worksheet-impurity = { $criterion ->
    [entropy] Entropie
    [gain-ratio] Entropie
    [error] Fehlerrate
    [variance] Varianz
   *[gini] Gini
}
worksheet-heading-after = Nachher
worksheet-heading-gain = Gewinn
worksheet-heading-ratio = Gewinnverhältnis
worksheet-heading-sum = Gini-Summe
worksheet-before = Vor der Aufteilung
worksheet-best = Die beste Frage: <blank/>
worksheet-no-question = keine
worksheet-by-hand = Diese Aufteilung wurde von Hand gewählt: <b>{ $question }</b>
worksheet-key = Lösung: { $table }
worksheet-rounding = Gerundet wird erst am Schluss. Die letzte Ziffer kann daher bei den Lernenden abweichen.
