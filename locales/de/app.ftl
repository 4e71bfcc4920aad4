topbar-open = Datei öffnen
topbar-samples = Beispiele
topbar-table = <unseen>Tabelle:</unseen> <b>{ $name }</b> <muted>{ $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
}</muted>
topbar-drop-hint = Ziehe deine eigene Tabelle auf die Seite oder füge sie ein.
topbar-undo = Rückgängig
topbar-redo = Wiederholen
welcome-first-lesson = Neu hier? <lesson>Starte die erste Lektion</lesson>.
test-on-sentence = Testen mit <testing/>
app-drop = Lass die Tabelle los, und ihr Baum wächst
app-pasted = Eingefügte Zellen
app-fault = Dieser Teil der Seite ließ sich nicht zeichnen. Deine Arbeit bleibt erhalten.
app-dismiss = Ausblenden
about = Über Espalier
about-purpose = Sieh zu, wie ein Entscheidungsbaum wächst: Aufteilung für Aufteilung, mit jeder Tabelle.
about-privacy = Deine Tabelle bleibt auf diesem Computer: Die Seite sendet nichts. Beim Neuladen bleibt deine Arbeit erhalten, und ein neuer Tab kann sie nicht lesen. Zum Mitnehmen wähle <b>Teilen</b>.
about-licence = Espalier darf frei genutzt, kopiert und verändert werden (MIT-Lizenz)
about-samples = Woher die Beispiele stammen
about-libraries = Die Bibliotheken dieser Seite und ihre Lizenzen
present = Vorführen
present-show = Zeigen
present-part-beats = Jeden Schritt in Etappen: Konkurrenten, Sieger, Aufteilung
present-part-running = Die Zahl der Blätter und Fehler
present-part-panel = Die Seitenleiste
present-part-charts = Das Diagramm der Blöcke
present-part-controls = Die Einstellungen
present-counts-only = Nur Anzahlen, ohne Unreinheit
present-exit = Beenden
present-rivals = Die konkurrierenden Fragen
present-more-rivals = und { $count } weitere
