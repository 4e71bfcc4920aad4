help-columns = Spalten (COLUMN ist ein Name oder eine Nummer ab 1)
help-target = Die Spalte, die vorhergesagt wird.
help-task = Ob das Zielmerkmal aus Klassen besteht oder eine Zahl ist.
help-ignore = Eine Spalte weglassen. Mehrfach möglich.
help-keep = Eine Spalte verwenden, die sonst weggelassen würde. Mehrfach möglich.
help-only = Nach keiner anderen Spalte fragen. Mehrfach möglich.
help-kind = Eine Spalte als { $kinds } lesen. Mehrfach möglich.
help-order = Kategorien aufsteigend ordnen, um sie wie Zahlen zu trennen. Mehrfach möglich.
help-date-order = Ein Datum wie 3/4/2025 als { $orders } lesen. Mehrfach möglich.
help-date-part = Statt des Datums { $parts } nehmen. Mehrfach möglich.
help-blank = Einen Wert als leer werten: height=-999. Mehrfach möglich.
help-keep-na = NA ist in dieser Spalte ein Wert und nicht leer. Mehrfach möglich.
help-groups = Zahlen in Gruppen einteilen: Umsatz=8:niedrig,hoch. Mehrfach möglich.
help-count-column = Sie gibt an, für wie viele Zeilen jede Zeile steht.
help-drop-repeats = Von Zeilen, die in jeder Spalte gleich sind, nur die erste behalten.
help-reading = Einlesen (ohne Angabe wird jeweils vermutet)
help-sheet = Das Tabellenblatt einer Arbeitsmappe, als Name oder Nummer ab 1.
help-encoding = Zum Beispiel utf-8, windows-1252, gbk oder shift_jis.
help-separator = Was zwischen den Zellen steht.
help-header = Die erste Zeile benennt die Spalten.
help-no-header = Die erste Zeile enthält Daten.
help-header-lines = Die Dateizeile des Kopfs, oder seine erste und letzte, ab 1 gezählt.
help-keep-line = Diese Dateizeile enthält Daten, obwohl sie sonst übersprungen würde. Mehrfach möglich.
help-decimal = Das Dezimalzeichen.
help-inspect = Zeigt, wie FILE gelesen wird. Ein - als FILE ist die Standardeingabe.
help-inspect-json = JSON ausgeben.
call-used-and-ignored = „{ $name }“ kann nicht zugleich verwendet und weggelassen werden.
call-not-a-workbook = --sheet ist für Arbeitsmappen, und diese Datei ist keine.
call-not-a-line = --{ $name } nimmt die Nummer einer Dateizeile ab 1, nicht „{ $text }“.
call-not-a-pair = --{ $name } nimmt COLUMN=…, nicht „{ $text }“.
call-bad-cuts = --groups nimmt Zahlen als Grenzen, z. B. 10,20, nicht „{ $text }“.
call-group-names = --groups braucht { $needed } Namen für die Grenzen { $cuts }, nicht { $count }.
call-no-such-name = { $what ->
    [sheet] Das Tabellenblatt „{ $wanted }“ gibt es nicht. Es gibt: { $names }.
   *[column] Die Spalte „{ $wanted }“ gibt es nicht. Es gibt: { $names }.
}
inspect-summary = { $rows ->
    [one] { $rows } Zeile, { $columns } Spalten; { $format }
   *[other] { $rows } Zeilen, { $columns } Spalten; { $format }
}
inspect-sheet = Tabellenblatt „{ $name }“ von { $count }
inspect-separator = { $separator ->
    [semicolon] durch Semikolon getrennt
    [tab] durch Tabulator getrennt
    [pipe] durch | getrennt
    [whitespace] durch Leerzeichen getrennt
   *[comma] durch Komma getrennt
}
inspect-header = mit Kopfzeile
inspect-no-header = ohne Kopfzeile
inspect-decimal = { $decimal ->
    [comma] Dezimalkomma
   *[point] Dezimalpunkt
}
inspect-head-column = Spalte
inspect-head-kind = Typ
inspect-head-blanks = leer
inspect-head-role = Rolle
inspect-kind = { $kind ->
    [number] Zahl
    [date] Datum
    [time] Uhrzeit
    [duration] Zeitspanne
    [answers] Antworten
   *[category] Kategorie
}
inspect-used = verwendet
inspect-target = { $task ->
    [regress] Zielmerkmal, Regression
   *[classify] Zielmerkmal, Klassifikation
}
inspect-guessed-target = { $task ->
    [regress] Zielmerkmal (vermutet), Regression
   *[classify] Zielmerkmal (vermutet), Klassifikation
}
