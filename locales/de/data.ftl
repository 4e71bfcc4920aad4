data-heading = Die Tabelle, wie sie eingegeben wurde
data-choose-columns = Spalten wählen <muted>{ $used } von { $count }</muted>
data-go-to-row = Gehe zu Zeile
data-rows = Die Zeilen
data-sheet = Tabellenblatt
data-encoding = Zeichensatz
data-encoding-utf-8 = UTF-8
data-encoding-utf-16le = UTF-16
data-encoding-utf-16be = UTF-16 Big-Endian
data-encoding-windows-1252 = Westlich (1252)
data-encoding-macintosh = Westlich (Mac)
data-encoding-windows-1250 = Mitteleuropäisch (1250)
data-encoding-iso-8859-2 = Mitteleuropäisch (ISO)
data-encoding-windows-1251 = Kyrillisch (1251)
data-encoding-koi8-u = Kyrillisch (KOI8)
data-encoding-windows-1253 = Griechisch (1253)
data-encoding-windows-1254 = Türkisch (1254)
data-encoding-windows-1255 = Hebräisch (1255)
data-encoding-windows-1256 = Arabisch (1256)
data-encoding-windows-1257 = Baltisch (1257)
data-encoding-windows-1258 = Vietnamesisch (1258)
data-encoding-windows-874 = Thai (874)
data-encoding-gbk = Chinesisch (GBK)
data-encoding-big5 = Chinesisch (Big5)
data-encoding-shift_jis = Japanisch (Shift-JIS)
data-encoding-euc-jp = Japanisch (EUC)
data-encoding-euc-kr = Koreanisch (EUC)
data-separator = Trennzeichen
data-separator-comma = Komma
data-separator-semicolon = Semikolon
data-separator-tab = Tabulator
data-separator-pipe = Strich |
data-separator-whitespace = Leerzeichen
data-header = Kopfzeile
data-header-first-row = erste Zeile
data-header-lines = { $isOne ->
    [yes] Dateizeile { $first }
   *[no] Dateizeilen { $first } bis { $last }
}
data-header-none = keine
data-decimal = Dezimalzeichen
data-decimal-point = Punkt (1.5)
data-decimal-comma = Komma (1,5)
data-our-guess = vermutet
data-target = Zielmerkmal
data-use-column = { $name } verwenden
data-may-ask = Der Baum darf danach fragen
data-categories = { $sort ->
    [ordered] { $count } geordnet
    [answers] { $count ->
        [one] { $count } Antwort
       *[other] { $count } Antworten
    }
   *[category] { $count ->
        [one] { $count } Kategorie
       *[other] { $count } Kategorien
    }
}
data-holds-kind = { $kind ->
    [number] Zahlen
    [date] Datumsangaben
    [time] Uhrzeiten
    [duration] Zeitspannen
    [answers] mehrere Antworten
    [empty] leer
   *[category] Kategorien
}
data-blanks = { $count ->
    [0] nichts leer
    [one] { $count } leer
   *[other] { $count } leer
}
data-gives-away = verrät es
data-range = <end>{ $min }</end> <unseen>bis</unseen> <end>{ $max }</end>
data-chosen-column = Die gewählte Spalte
data-column = Spalte
data-is-target = { $guessed ->
    [yes] Das Zielmerkmal: Der Baum sagt es vorher. Es ist nur vermutet, also prüfe es.
   *[no] Das Zielmerkmal: Der Baum sagt es vorher.
}
data-is-used = { $givesAway ->
    [yes] Sie verrät die Antwort.
   *[no] Der Baum darf danach fragen.
}
data-rename-column = Umbenennen
data-delete-column = Spalte löschen
data-values = Werte ändern oder filtern…
data-leave-out = Weglassen
data-bring-back = Zurückholen
data-make-target = Als Zielmerkmal
data-holds = Enthält
data-date-part = Nimm
data-date-part-whole = das ganze Datum
data-date-part-weekday = den Wochentag
data-date-part-month = den Monat
data-date-part-year = das Jahr
data-date-order = Schreibweise
data-date-day-first = Tag zuerst
data-date-month-first = Monat zuerst
data-predict = Vorhersage
data-predict-number = Eine Zahl
data-predict-classes = Klassen
data-change-groups = Gruppen ändern…
data-cut-into-groups = In Gruppen einteilen…
data-back-to-numbers = Zurück zu Zahlen
data-keep-na = „NA“ ist ein Wert und nicht leer
data-is-count = Gibt an, für wie viele Zeilen jede Zeile steht
data-order = Ordnen…
data-order-change = Reihenfolge ändern…
data-order-none = Keine Reihenfolge
data-order-suggested = So ordnen: { $steps }
data-order-title = Die Reihenfolge von „{ $name }“
data-order-help = Ziehe den niedrigsten Wert nach oben. Der Baum trennt die Werte dann wie Zahlen.
data-order-down = { $value } nach unten
data-order-reverse = Umdrehen
data-order-apply = Reihenfolge übernehmen
data-choose-title = Spalten, nach denen der Baum fragen darf
data-find-column = Spalte suchen
data-tick-all = Alle
data-tick-none = Keine
data-none-found = Keine Spalte hat das im Namen.
data-more-found = { $count } weitere: Tippe, um sie zu finden.
data-use-columns = { $count ->
    [one] { $count } Spalte verwenden
   *[other] { $count } Spalten verwenden
}
data-groups-title = „{ $name }“ in Gruppen einteilen
data-group-up-to = Bis einschließlich
data-group-above = Darüber
data-group-end = Obergrenze von Gruppe { $place }
data-group-end-unread = Die Obergrenze von Gruppe { $place } muss eine Zahl sein, z. B. 1,5 oder 1.5.
data-group-name = Name von Gruppe { $place }
data-group-name-hint = Name, wenn du magst
data-group-remove = Gruppe { $place } entfernen
data-group-add = Gruppe hinzufügen
data-groups-even = Gleiche Schritte
data-groups-make = Gruppen bilden
group-up-to = bis { $high }
group-between = über { $low } bis { $high }
group-over = über { $low }
data-notes = Hinweise
data-no-notes = Nichts wurde übersprungen, zusammengelegt oder geleert.
data-changes-result = Ändert das Ergebnis:
data-show-cells = Stelle zeigen
data-remedy-keep-na = „NA“ als Wert behalten
data-remedy-blank = { $value } als leer werten
data-show-column = Spalte zeigen
data-more-notes = { $count ->
    [0] Daten ansehen
    [one] { $count } weiterer Hinweis
   *[other] { $count } weitere Hinweise
}
data-leave-giveaways = { $count ->
    [one] Weglassen
   *[other] Alle weglassen
}
data-count-offer = Gibt „{ $name }“ an, für wie viele Zeilen jede Zeile steht?
data-count-accept = Ja, danach zählen
data-count-decline = Nein
data-sheet-offer = Diese Arbeitsmappe hat { $count } Tabellenblätter. Der Baum wächst aus:
data-target-offer = Was soll er vorhersagen?
data-target-range = { $min } bis { $max }
data-target-many = { $count } Werte: { $values }, …
data-codes-offer = { $others ->
    [0] ID3 würde „{ $first }“ wie eine Größe trennen. Stehen die wenigen ganzen Zahlen darin für Kategorien?
    [one] ID3 würde „{ $first }“ und eine weitere Spalte wie Größen trennen. Stehen die wenigen ganzen Zahlen darin für Kategorien?
   *[other] ID3 würde „{ $first }“ und { $others } weitere Spalten wie Größen trennen. Stehen die wenigen ganzen Zahlen darin für Kategorien?
}
data-codes-accept = Ja, es sind Kategorien
data-codes-decline = Nein, es sind Größen
data-cell = Zeile { $row }, { $column }
data-cell-hint = Wähle eine Zelle, um sie zu ändern oder ihre Zeile zu löschen.
data-mark = { $mark ->
    [no-value] „{ $text }“ bedeutet „kein Wert“ und gilt daher als leer.
    [stray] „{ $text }“ passt nicht zum Rest der Spalte und gilt daher als leer.
    [merged] „{ $text }“ gilt als andere Schreibweise von „{ $value }“.
    [number] „{ $text }“ wird als die Zahl { $value } gelesen.
    [grouped] „{ $text }“ zählt als „{ $value }“.
   *[replaced] { $isBlank ->
        [yes] Du hast „{ $text }“ geleert.
       *[no] Du hast aus „{ $text }“ „{ $value }“ gemacht.
    }
}
data-cell-was = { $isBlank ->
    [yes] In der Datei ist sie leer.
   *[no] In der Datei steht „{ $text }“.
}
data-put-back = Wiederherstellen
data-delete-row = Zeile { $row } löschen
data-make-header = Als Kopfzeile nehmen
data-bring-back-line = Als Zeile verwenden
data-skipped = { $reason ->
    [title] Dateizeile { $line } übersprungen: über der Kopfzeile
    [units] Dateizeile { $line } übersprungen: Einheiten oder Beschreibungen
    [wrong-length] Dateizeile { $line } übersprungen: zu viele oder zu wenige Zellen
    [total] Dateizeile { $line } übersprungen: eine Summe oder ein Mittelwert
    [repeated-header] Dateizeile { $line } übersprungen: noch einmal die Kopfzeile
    [empty] Dateizeile { $line } übersprungen: leer
   *[remark] Dateizeile { $line } übersprungen: eine Bemerkung
}
data-table-menu = Tabelle bearbeiten
data-add-rows = Zeilen hinzufügen
data-add-column = Spalte hinzufügen
data-added-column = neue Spalte
data-kinds = Typ vieler Spalten festlegen…
data-kinds-about = Für Kategorien, die als Zahlen kodiert sind
data-kinds-title = Spalten, die denselben Typ bekommen
data-kinds-numbers = Zu Zahlen machen
data-kinds-categories = Zu Kategorien machen
data-show-tree = Baum daneben zeigen
data-hide-tree = Baum ausblenden
data-download = Als CSV herunterladen
data-download-about = Mit deinen Änderungen
data-csv-name = { $table }-bearbeitet.csv
data-new-row = Eine neue Zeile
data-add-row = Zeile hinzufügen
data-done = Fertig
data-new-table = Tabelle eintippen
data-new-table-about = Von der Tafel, oder aus einer Tabellenkalkulation eingefügt
data-new-table-name = Meine Tabelle
data-new-table-help = Benenne die Spalten und tippe die erste Zeile ein. Der Baum folgt dann jeder Zeile, die du hinzufügst. Du kannst auch eine ganze Tabelle in ein Feld einfügen.
data-new-names = Die Spalten
data-new-first-row = Die erste Zeile
data-new-column = Spalte { $place }
data-new-target = Was vorhergesagt wird
data-new-start = Tabelle anlegen
data-values-title = Die Werte von „{ $name }“
data-values-help = Überschreibe einen Wert, um ihn umzubenennen. Hake Werte für die Schaltflächen unten an.
data-values-others = { $count ->
    [one] { $count } seltenerer Wert ist nicht aufgeführt.
   *[other] { $count } seltenere Werte sind nicht aufgeführt.
}
data-tick-value = { $value } anhaken
data-rename-value = Name von { $value }
data-merge = Zusammenlegen
data-make-blank = Leeren
data-keep-only = Nur ihre Zeilen behalten
data-keep-range = Nur die Zeilen in einem Bereich behalten
data-range-least = Von
data-range-most = Bis
data-part-spellings = Groß- und Kleinschreibung unterscheiden
data-changes = Deine Änderungen
data-take-back = Zurücknehmen
data-take-back-change = Zurücknehmen: { $change }
data-change-cells = { $count ->
    [one] { $count } Zelle ist überschrieben.
   *[other] { $count } Zellen sind überschrieben.
}
data-change-rows = { $count ->
    [one] { $count } Zeile ist gelöscht.
   *[other] { $count } Zeilen sind gelöscht.
}
data-change-columns = { $count ->
    [one] { $count } Spalte ist gelöscht.
   *[other] { $count } Spalten sind gelöscht.
}
data-change-value = { $isBlank ->
    [yes] In „{ $column }“ gilt „{ $from }“ als leer.
   *[no] In „{ $column }“ gilt „{ $from }“ als „{ $to }“.
}
data-change-case = In „{ $column }“ zählt die Großschreibung.
data-change-only = Es bleiben nur Zeilen, in denen „{ $column }“ { $values } ist.
data-change-range = { $open ->
    [top] Es bleiben nur Zeilen, in denen „{ $column }“ mindestens { $least } ist.
    [bottom] Es bleiben nur Zeilen, in denen „{ $column }“ höchstens { $most } ist.
   *[none] Es bleiben nur Zeilen, in denen „{ $column }“ zwischen { $least } und { $most } liegt.
}
