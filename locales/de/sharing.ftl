share = Teilen
share-title = Diese Ansicht teilen
share-as-link = Als Link
share-link-about-sample = Er öffnet dieses Beispiel mit denselben Einstellungen, beim selben Schritt.
share-link-about-no-edits = Deine Änderungen an der Tabelle fehlen, außer du nimmst sie mit auf.
share-link-about-no-groups = Deine Gruppen fehlen, außer du nimmst sie mit auf.
share-link-about-no-data = Er enthält die Einstellungen und den Schritt, aber nichts aus deiner Tabelle. Wer ihn öffnet, wird nach der Datei gefragt.
share-link-about-data = Wer diesen Link hat, kann die unten genannten Spalten lesen.
share-link-about-typed = Wer diesen Link hat, kann lesen, was du eingegeben hast.
share-include-data = Meine Daten mit aufnehmen
share-link-label = Link
share-copy = Link kopieren
share-copied = Kopiert.
share-copy-by-hand = Der Link ist markiert: Kopiere ihn mit Strg+C oder ⌘C.
share-link-too-long = Das ist zu groß für einen Link. Speichere es unten als Seite und verteile diese Datei.
share-link-local = Espalier läuft auf diesem Computer, also öffnet sich der Link nur hier. Speichere für andere eine Seite.
share-link-framed = Espalier steckt in einer anderen Seite, deren Link vielleicht nicht hierher führt. Probiere ihn aus, bevor du ihn verteilst.
share-link-none = Espalier steckt in einer anderen Seite und hat keine eigene Adresse. Es kann daher keinen Link erstellen. Speichere es stattdessen als Seite.
share-as-picture = Als Bild oder auf Papier
share-code-elsewhere = Regeln, Python, SQL und das Modell findest du unter „Vorhersagen“.
share-as-file = Als Datei
share-file-about = Eine Datei mit Espalier, der Tabelle und dieser Ansicht. Sie öffnet sich per Doppelklick, ohne Internet.
share-columns = { $count ->
    [one] Sie enthält diese Spalte, in den Zeilen mit Zielmerkmal:
   *[other] Sie enthält diese { $count } Spalten, in den Zeilen mit Zielmerkmal:
}
share-columns-whole = { $count ->
    [one] Sie enthält diese Spalte, in allen Zeilen:
   *[other] Sie enthält diese { $count } Spalten, in allen Zeilen:
}
share-other-columns = Weggelassen, außer du hakst sie an:
share-author = Dein Name
share-save = Als Seite speichern
share-packing = Wird gepackt…
share-saved = Gespeichert als { $file }
share-page-too-large = Eine Seite fasst höchstens { $megabytes } MB. Schicke stattdessen die Datei mit einem Link.
download-from-frame = Kommt keine Datei an, blockiert die Seite um Espalier herum Downloads. Öffne Espalier in einem eigenen Tab.
bundle-damaged = { $carrier ->
    [link] Dieser Link ist unvollständig oder beschädigt und lässt sich nicht öffnen. Kopiere den ganzen Link oder bitte um eine gespeicherte Seite.
   *[page] Diese gespeicherte Seite ist unvollständig oder beschädigt und lässt sich nicht öffnen. Bitte um eine neue Kopie.
}
bundle-too-large = { $carrier ->
    [link] Dieser Link ist zu groß zum Öffnen: Entpackt sind { $megabytes } MB erlaubt.
   *[page] Diese gespeicherte Seite ist zu groß zum Öffnen: Entpackt sind { $megabytes } MB erlaubt.
}
bundle-newer = { $carrier ->
    [link] Dieser Link stammt von einem neueren Espalier (Format { $format }). Öffne ihn in einer neueren Version.
   *[page] Diese gespeicherte Seite stammt von einem neueren Espalier (Format { $format }). Öffne sie in einer neueren Version.
}
bundle-unknown-sample = Dieses Espalier hat kein Beispiel „{ $sample }“. Öffne die Arbeit in einer neueren Version.
bundle-other-rows = Der Link wurde mit { $count ->
    [one] { $count } Zeile
   *[other] { $count } Zeilen
} erstellt, und diese Tabelle hat { $rows }. Der Baum kann daher anders sein.
bundle-other-cells = Diese Tabelle weicht von der ab, mit der der Link erstellt wurde. Auch der Baum kann daher anders sein.
bundle-other-order = In dieser Tabelle stehen die Zeilen in anderer Reihenfolge als in der, mit der der Link erstellt wurde. Es werden also andere Zeilen zurückgehalten, und die Ergebnisse können abweichen.
bundle-lacks-edits = Die Tabelle wurde unter „Daten“ geändert. Nur ein Link mit Daten enthält diese Änderungen und die danach gewählten Aufteilungen.
bundle-format-1 = Das wurde mit einem früheren Espalier gespeichert, das die Tabelle vielleicht anders gelesen oder andere Spalten gewählt hat. Prüfe es unter „Daten“.
bundle-lacks-groups = Eine Spalte wurde in Gruppen eingeteilt. Die enthält nur ein Link mit Daten. Teile sie unter „Daten“ noch einmal ein.
bundle-other-columns = { $file } hat { $count ->
    [one] { $count } Spalte
   *[other] { $count } Spalten
} und ist also eine andere Tabelle.
ask-file-title = Welche Datei ist es?
ask-file-test = Der Baum wird mit einer zweiten Datei getestet, die nicht da ist. Öffne auch diese Datei.
ask-file-named = Diese Arbeit braucht eine Datei, die nicht da ist: { $file }. Öffne sie, um weiterzumachen.
ask-file-sized = Dieser Link enthält die Einstellungen für eine Tabelle mit { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
} und { $columns ->
    [one] { $columns } Spalte
   *[other] { $columns } Spalten
}, aber nicht die Tabelle selbst. Öffne diese Datei, um ihren Baum zu sehen.
ask-file-choose = Datei wählen…
ask-file-drop = oder hierher ziehen
ask-file-without-link = Ohne den Link öffnen
my-trees = Meine Bäume
my-trees-by-hand = { $count ->
    [one] Mit { $count } Entscheidung von Hand
   *[other] Mit { $count } Entscheidungen von Hand
}
my-trees-before-lesson = Wie vor der Lektion
my-trees-mended = Mit deinen Änderungen an der Tabelle
my-trees-pruned = Wie du ihn beschnitten hast
work-by-author = { $author }: { $table }
unnamed-table = Deine Tabelle
