stage = Der Baum
side-panel = Seitenleiste
places = Bereiche
place-data = Daten
place-grow = Wachsen
place-test = Testen
place-predict = Vorhersagen
test-views = Wege, den Baum zu beurteilen
your-turn = Du bist dran
growing-the-tree = Der Baum wächst
view-why = Warum so?
view-rows = Zeilen
view-mistakes = Fehler
view-prune = Beschneiden
view-folds = Blöcke
view-scores = Testergebnisse
view-depth = Ist tiefer besser?
view-map = Karte
view-importance = Wichtigkeit
view-compare = Vergleichen
frame-previous-tree = Das ist noch der vorige Baum.
frame-fold-tree = Das ist der Baum von Block { $fold }. <leave>Alle Zeilen verwenden</leave>
frame-fold-trees = Das sind die Bäume von Block { $fold }. <leave>Alle Zeilen verwenden</leave>
frame-folds-ignore-hand = Die Blöcke testen den Baum des Algorithmus, nicht deinen.
frame-splits-hidden = Bis zur letzten Aufteilung verdeckt, weil es beim Raten alles verraten würde.
frame-test-hidden = Verdeckt, bis dein Baum fertig ist. Hast du einmal nachgesehen, wird eine Änderung nicht mehr fair getestet.
frame-reveal = Aufdecken
source-unknown-sample = Beispiel
source-missing = Die Tabelle ist nicht da. Öffne ihre Datei noch einmal.
source-problem = { $file }: { $problem }
kept-tree = Der Baum, den du zu { $table } gebaut hast, liegt unter „Meine Bäume“.
kept-choices = Deine Aufteilungen gehören nicht zu diesem Baum. Dein Baum liegt unter „Meine Bäume“.
kept-cuts = Deine Schnitte gehören nicht zu diesem Baum. Der beschnittene Baum liegt unter „Meine Bäume“.
kept-verdicts = Die Urteile galten einem anderen Baum, also beginnt das Beschneiden neu. Jener Baum liegt unter „Meine Bäume“.
kept-pruning = Das Beschneiden war für ein anderes Zielmerkmal eingestellt und ist jetzt aus. Der beschnittene Baum liegt unter „Meine Bäume“.
kept-weights = Die Klassengewichte waren für ein anderes Zielmerkmal eingestellt und sind jetzt aus. Der gewichtete Baum liegt unter „Meine Bäume“.
kept-edits = Deine Änderungen galten einer anderen Tabelle. Sie liegt unter „Meine Bäume“.
edits-applied = { $lost ->
    [0] Deine Änderungen an der Tabelle wurden in die neuere Datei übernommen.
    [one] Deine Änderungen an der Tabelle wurden in die neuere Datei übernommen, bis auf eine: Ihre Zeile oder Spalte hat sich dort geändert.
   *[other] Deine Änderungen an der Tabelle wurden in die neuere Datei übernommen, bis auf { $lost }: Ihre Zeilen oder Spalten haben sich dort geändert.
}
kept-return = Dorthin zurück
