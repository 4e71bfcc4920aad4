predict-fill-from = Werte aus Zeile
predict-any-row = Zufallszeile
predict-clear = Leeren
predict-truth = Die richtige Antwort für diese Zeile ist { $answer }.
predict-unasked = { $count ->
    [one] Zu { $count } weiteren Spalte gibt es keine Frage.
   *[other] Zu { $count } weiteren Spalten gibt es keine Frage.
}
predict-about-blanks = Ein leerer Wert geht den Weg, den leere Werte im Training gingen. Gab es keine, oder ist ein Wert neu, steht oben, was der Baum stattdessen tut.
predict-blank-placeholder = leer
predict-choose-blank = (leer)
predict-choose-another = (anderer…)
predict-another-value = Ein anderer Wert von { $column }
predict-slide = { $column } verschieben
predict-file = Eine Datei mit neuen Zeilen
predict-file-invitation = <b>Viele neue Zeilen?</b> Ziehe ihre Datei hierher.
predict-file-choose = Für Datei vorhersagen…
predict-file-problem = { $file }: { $problem }
predict-file-done = { $count ->
    [one] Für { $count } Zeile aus { $file } vorhergesagt.
   *[other] Für { $count } Zeilen aus { $file } vorhergesagt.
}
predict-file-save = Als CSV speichern
predict-file-name = { $stem }-Vorhersage
predict-file-probabilities = Wahrscheinlichkeit jeder Klasse hinzufügen
doing-predicting = Vorhersage für die Zeilen
