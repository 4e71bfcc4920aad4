read-empty = Die Datei ist leer.
read-empty-sheet = Das Tabellenblatt { $sheet } ist leer.
read-in-sheet = Das Tabellenblatt { $sheet } lässt sich nicht lesen. { $cause }
read-no-rows = Die Tabelle hat eine Kopfzeile, aber keine Zeilen darunter.
read-one-column = Die Tabelle hat nur eine Spalte. Ein Baum braucht eine Spalte zum Vorhersagen und eine zum Fragen, in eigenen Zellen oder durch Komma, Semikolon, Tabulator, | oder Leerzeichen getrennt.
read-not-a-table = { $what ->
    [picture] Die Datei ist ein Bild, keine Tabelle.
    [pdf] Die Datei ist ein PDF, keine Tabelle.
    [archive] Die Datei ist ein komprimiertes Archiv, keine Tabelle.
    [zip] Die Datei ist ein Zip-Archiv, keine Tabelle.
    [database] Die Datei ist eine Datenbank, keine Tabelle.
    [parquet] Die Datei enthält Parquet-Daten, die sich hier nicht lesen lassen.
    [document] Die Datei ist ein Dokument, keine Tabelle.
    [web-page] Die Datei ist eine Webseite, keine Tabelle.
    [xml] Die Datei ist XML, keine Tabelle.
    [json] Die Datei ist JSON, keine Tabelle.
    [own-format] Die Datei hat das eigene Format eines Programms (.xlsb oder Numbers), das sich hier nicht lesen lässt.
   *[binary] Die Datei enthält Binärdaten (oder UTF-16-Text ohne Byte-Order-Mark), keine Tabelle.
} Speichere die Tabelle als CSV oder als Arbeitsmappe (.xlsx).
read-locked = Die Arbeitsmappe ist mit einem Passwort geschützt. Speichere eine Kopie ohne Passwort.
read-damaged = Die Arbeitsmappe ist beschädigt und lässt sich nicht lesen ({ $cause }).
snapshot-damaged = Die Tabelle, die mit dieser Arbeit kam, ist beschädigt. Bitte um eine neue Kopie.
read-unsaved-formulas = Ab Dateizeile { $line } haben Formeln keine gespeicherten Werte. Öffne die Arbeitsmappe in einer Tabellenkalkulation und speichere sie, damit sie berechnet werden.
read-unclosed-quote = In Dateizeile { $line } beginnt ein Anführungszeichen ("), das nie geschlossen wird. Schließe oder entferne es.
read-ragged = { $found ->
    [one] Dateizeile { $line } hat { $found } Zelle
   *[other] Dateizeile { $line } hat { $found } Zellen
}, die Tabelle aber { $expected }, und { $rows } der { $all } Zeilen haben die falsche Länge. Suche nach einem fehlenden oder überzähligen Trennzeichen.
read-header-length = Die Kopfzeile in Dateizeile { $line } hat { $found } Namen, aber die Zeilen haben { $expected } Zellen. Suche nach einem fehlenden oder überzähligen Trennzeichen, etwa einem Dezimalkomma ohne Anführungszeichen.
read-arff = Dateizeile { $line } der ARFF-Datei ist unverständlich. { $expected ->
    [data] Sie endet ohne @data und Zeilen danach.
    [type] Ein Attribut braucht einen Namen und dann numeric, string, date oder eine Werteliste in geschweiften Klammern.
    [no-weight] Hinter einer Zeile darf kein Gewicht stehen. Schreibe das Gewicht in eine Spalte und verwende sie als Anzahl.
    [quote] Ein Anführungszeichen wird nie geschlossen.
    [pairs] Eine Sparse-Zeile braucht Paare aus Attributnummer und Wert in geschweiften Klammern.
   *[attribute] Vor @data dürfen nur @attribute-Zeilen stehen.
}
read-blank-count = { $column } kann nicht angeben, für wie viele Zeilen jede Zeile steht: In Zeile { $row } ist der Wert leer statt einer ganzen Zahl ab 0.
read-bad-count = { $column } kann nicht angeben, für wie viele Zeilen jede Zeile steht: In Zeile { $row } steht { $cell } statt einer ganzen Zahl ab 0.
read-too-large = Die Datei ist größer als die erlaubten 250 MB.
read-too-large-unpacked = Die Datei ist entpackt größer als die erlaubten 250 MB.
read-too-many-rows = Die Tabelle hat mehr Zeilen als die erlaubten 2.000.000.
read-too-many-columns = Die Tabelle hat mehr Spalten als die erlaubten 5000.
read-too-many-cells = Die Tabelle hat mehr Zellen als die erlaubten 50.000.000.
read-too-sparse = Die Tabellenblätter der Arbeitsmappe umfassen mehr Zellen, als für eine .xls-Datei dieser Größe erlaubt sind. Lösche verstreute Zellen fern der Tabelle oder speichere als .xlsx.
read-no-such-column = Spalte { $column } gibt es nicht: Die Tabelle hat { $width }.
read-no-such-encoding = { $label } ist kein Zeichensatz. Versuche utf-8, windows-1252, gbk oder shift_jis.
read-no-such-header = Die Dateizeilen { $first } bis { $last } enthalten nichts, was die Kopfzeile sein könnte.
read-no-such-sheet = Dieses Tabellenblatt gibt es nicht: Die Arbeitsmappe hat { $count }.
read-no-sheets = Die Datei ist keine Arbeitsmappe und hat daher keine Tabellenblätter zur Wahl.
read-counts-all-zero = Jede Anzahl in { $column } ist 0. So bleiben keine Zeilen übrig.
read-over = Die Datei wurde schon gelesen.
groups-not-rising = Die Grenzen zwischen Gruppen müssen aufsteigende Zahlen sein.
groups-too-many-names = Es gibt { $names } Namen für { $groups } Gruppen.
groups-same-name = Zwei Gruppen heißen { $name }.
groups-no-numbers = { $column } hat keine Zahlen, die sich in Gruppen einteilen lassen.
roles-cannot-regress = { $column } enthält Kategorien, keine Zahlen. Eine Regression ist daher nicht möglich.
text-on-line = { $text } in Dateizeile { $line }
line-number = Dateizeile { $line }
line-range = Dateizeilen { $first } bis { $last }
line-with-cells = { $count ->
    [one] Dateizeile { $line } hat { $count } Zelle
   *[other] Dateizeile { $line } hat { $count } Zellen
}
column-renamed = Spalte { $column } heißt jetzt { $name }
merged-as = { $cell } als { $label }
near-miss = { $cell } ist fast { $common }
note-and-others = { $note } Dasselbe gilt für { $columns }.
note-encoding = Die Datei ist kein Unicode-Text, also wurde ihr Zeichensatz vermutet: { $encoding }. Sehen Buchstaben falsch aus, wähle einen anderen.
note-bad-bytes = Einige Bytes sind kein { $encoding }-Text und erscheinen als �, zuerst in Dateizeile { $line }. Versuche einen anderen Zeichensatz.
note-other-sheets = Gelesen wurde das Tabellenblatt { $sheet } mit der größten Tabelle. Du kannst ein anderes wählen: { $others }.
note-unsaved-formulas = Einige Formeln haben keine gespeicherten Werte und gelten als leer, zuerst in Dateizeile { $line }. Öffne die Arbeitsmappe in einer Tabellenkalkulation und speichere sie.
note-merged-cells = Eine verbundene Zelle zählt für jede Zelle, die sie überdeckt, zuerst in Dateizeile { $line }.
note-quoted-lines = Jede Dateizeile stand ganz in Anführungszeichen, ab Dateizeile 1. Sie wurden entfernt.
note-doubled-tabs = Mehrere Tabulatoren hintereinander wurden als einer gelesen.
note-short-header = Der Kopfzeile in Dateizeile { $line } fehlt ein Name, also hat die erste Spalte keinen.
note-joined-header = Die Dateizeilen { $first } bis { $last } wurden zu einer Kopfzeile verbunden.
note-header-has-values = Dateizeile { $line } gilt als Kopfzeile, obwohl einige ihrer Wörter auch Werte sind.
note-renamed = Die Kopfzeile wiederholt einen Namen: { $columns }.
note-titles = { $count ->
    [one] { $count } Zeile über der Tabelle übersprungen: { $lines }.
   *[other] { $count } Zeilen über der Tabelle übersprungen: { $lines }.
}
note-unit-rows = { $count ->
    [one] { $count } Zeile mit Einheiten oder Bemerkungen unter der Kopfzeile übersprungen: { $lines }.
   *[other] { $count } Zeilen mit Einheiten oder Bemerkungen unter der Kopfzeile übersprungen: { $lines }.
}
note-wrong-length = { $count ->
    [one] { $count } Zeile mit falscher Länge übersprungen: { $lines }, die Tabelle aber { $width }.
   *[other] { $count } Zeilen mit falscher Länge übersprungen: { $lines }, die Tabelle aber { $width }.
}
note-totals = { $count ->
    [one] { $count } Zeile mit Summen oder Mittelwerten übersprungen: { $lines }.
   *[other] { $count } Zeilen mit Summen oder Mittelwerten übersprungen: { $lines }.
}
note-remarks = { $count ->
    [one] { $count } Zeile mit Bemerkungen übersprungen: { $lines }.
   *[other] { $count } Zeilen mit Bemerkungen übersprungen: { $lines }.
}
note-repeated-headers = { $count ->
    [one] { $count } Wiederholung der Kopfzeile übersprungen: { $lines }.
   *[other] { $count } Wiederholungen der Kopfzeile übersprungen: { $lines }.
}
note-empty-rows = { $count ->
    [one] { $count } leere Zeile übersprungen: { $lines }.
   *[other] { $count } leere Zeilen übersprungen: { $lines }.
}
note-joined-by-quotes = Anführungszeichen verbinden { $lines } zu einer Zeile. Sind es eigene Zeilen, entferne die Anführungszeichen.
note-counts = Jede der { $rows } Zeilen der Datei steht für so viele, wie { $column } angibt, zusammen { $total }.
note-dropped-repeats = { $count ->
    [one] { $count } Zeile entfernt, die eine andere wiederholt.
   *[other] { $count } Zeilen entfernt, die eine andere wiederholen.
}
note-strays = { $count ->
    [one] In { $column } war { $count } Zelle nicht als Zahl lesbar und gilt als leer: { $cells }.
   *[other] In { $column } waren { $count } Zellen nicht als Zahl lesbar und gelten als leer: { $cells }.
}
note-errors = In { $column } gelten Fehlerwerte der Tabellenkalkulation als leer: { $cells }.
note-open-ranges = In { $column } zählt ein offener Bereich als seine Zahl: { $cells }.
note-scaled = In { $column } wurde k als Tausend und M als Million gelesen: { $cells }.
note-labelled = In { $column } zählt eine Zahl mit Wörtern dahinter als diese Zahl: { $cells }.
note-unit = In { $column } haben die Zahlen die Einheit { $unit }.
note-mixed-signs = In { $column } haben manche Zahlen { $one } und manche { $other }. Sie wurden ohne Umrechnung gelesen.
note-some-percent = In { $column } haben nur manche Zahlen ein %. Alle wurden gelesen, wie sie dastehen: 50 % als 50 und 0,5 als 0,5.
note-other-mark = { $mark ->
    [comma] In { $column } haben die meisten Zahlen ein Dezimalkomma, aber { $cell } wurde mit Dezimalpunkt gelesen.
   *[point] In { $column } haben die meisten Zahlen einen Dezimalpunkt, aber { $cell } wurde mit Dezimalkomma gelesen.
}
note-ambiguous-mark = { $reading ->
    [thousands-point] In { $column } wurde der Punkt in { $cell } als Tausenderzeichen gelesen, nicht als Dezimalzeichen.
    [thousands-comma] In { $column } wurde das Komma in { $cell } als Tausenderzeichen gelesen, nicht als Dezimalzeichen.
   *[decimal-comma] In { $column } wurde das Komma in { $cell } als Dezimalzeichen gelesen, nicht als Tausenderzeichen.
} { $basis ->
    [first-table] So ist es in der ersten Tabelle.
    [file] So ist es an anderer Stelle in der Datei.
    [semicolons] So ist es in den meisten Dateien mit Semikolons.
   *[nothing] Nichts in der Datei sagt, was gemeint ist.
}
note-sentinel = In { $column } liegt { $value } weit weg von allen anderen Zahlen. Bedeutet es „kein Wert“, werte es als leer.
note-codes = In { $column } beginnen Zahlen mit einer Null, wie Codes. Daher wurden alle als Kategorien gelesen.
note-not-numbers = In { $column } sind die meisten Zellen Zahlen, aber mehr als ein Zehntel nicht ({ $cells }). Daher wurden alle als Kategorien gelesen.
note-not-decimals = In { $column } haben Zellen wie 1,2 nicht das Dezimalzeichen der Datei. Daher wurden alle als Kategorien gelesen.
note-merged-spellings = In { $column } wurden andere Schreibweisen mit der häufigsten zusammengelegt: { $cells }.
note-case-kept = In { $column } unterscheiden sich die Werte durch Groß- und Kleinschreibung.
note-near-misses = In { $column } blieb ein seltener Wert für sich, ist aber vielleicht ein Tippfehler: { $cells }.
note-kept-na = In { $column } gilt { $cell } als leer. Ist es ein Wert, behalte NA in dieser Spalte.
note-new-values = In { $column } sind einige Werte neu für den Baum: { $values }.
note-classes-as-written = Die Klassen von { $column } sind die Zellen, wie sie dastehen, nicht nur die Zahlen.
note-ticked = { $column } ist angekreuzt oder leer. Die leeren Zellen sind daher eine eigene Klasse, { $class }.
note-giveaways = { $count ->
    [one] { $columns } verrät die Antwort: Es ist eine Kopie oder Umkodierung von { $target }.
   *[other] { $columns } verraten die Antwort: Es sind Kopien oder Umkodierungen von { $target }.
}
note-left-out = { $reason ->
    [counts-rows] { $columns } weggelassen: Darin sind nur die Zeilen nummeriert.
    [id] { $columns } weggelassen: Das sieht nach einer ID aus.
    [name] { $columns } weggelassen: Darin stehen Namen.
    [form] { $columns } weggelassen: Das hat das Formular den Antworten hinzugefügt.
    [free-text] { $columns } weggelassen: Darin stehen Kommentare oder anderer freier Text.
    [all-differ] { $columns } weggelassen: Jede Zeile hat einen eigenen Wert.
    [most-differ] { $columns } weggelassen: Es gibt so viele Werte, dass nur wenige Zeilen denselben haben.
    [margin] { $columns } weggelassen: Darin steht fast nichts, wie bei Notizen oder einer Auswertung neben der Tabelle.
    [flagged] { $columns } weggelassen, wie es die Datei verlangt.
   *[one-value] { $columns } weggelassen: In jeder Zeile steht dasselbe.
}
left-out = { $reason ->
    [counts-rows] Weggelassen, weil sie nur die Zeilen nummeriert.
    [id] Weggelassen, weil sie nach einer ID aussieht.
    [name] Weggelassen, weil sie Namen enthält.
    [form] Weggelassen, weil das Formular sie den Antworten hinzugefügt hat.
    [free-text] Weggelassen, weil sie Kommentare oder anderen freien Text enthält.
    [all-differ] Weggelassen, weil jede Zeile einen eigenen Wert hat.
    [most-differ] Weggelassen, weil sie so viele Werte hat, dass nur wenige Zeilen denselben haben.
    [margin] Weggelassen, weil sie fast leer ist, wie Notizen oder eine Auswertung neben der Tabelle.
    [flagged] Weggelassen, weil die Datei es verlangt.
    [one-value] Weggelassen, weil sie in jeder Zeile gleich ist.
    [count] Weggelassen, weil sie angibt, für wie viele Zeilen jede Zeile steht.
   *[chosen] Weggelassen, weil du es so gewählt hast.
}
