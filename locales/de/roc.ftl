measure-log-loss = <term-log-loss>Log-Loss</term-log-loss> <b>{ $value }</b>
measure-auc = <term-auc>ROC-Fläche</term-auc> <b>{ $value }</b>
measure-mse = <term-mse>MSE</term-mse> <b>{ $value }</b>
measure-r2 = <term-r-squared>R²</term-r-squared> <b>{ $value }</b>
row-path-probability = Wahrscheinlichkeit: { $shares }
mistakes-which-rows = Zeilen
mistakes-of-held-out = Zurückgehalten
mistakes-of-training = Training
mistakes-training-count = { $sense ->
    [wrong] { $mistakes } von { $rows } Trainingszeilen falsch
   *[right] { $right } von { $rows } Trainingszeilen richtig
}
view-roc = ROC-Kurve
roc-rule = Vorhersage <class/> ab einer Wahrscheinlichkeit von <slider/>
roc-positive = Positive Klasse
roc-cut-off = Trennwert
roc-picture = ROC-Kurve: die Sensitivität und die Fehlalarme bei jedem Trennwert
roc-up = ↑ Sensitivität
roc-across = Fehlalarme (1 − Spezifität) →
roc-sensitivity = <term-sensitivity>Sensitivität</term-sensitivity> <b>{ $share }</b> <muted>· { $count } von { $rows } { $class }</muted>
roc-specificity = <term-specificity>Spezifität</term-specificity> <b>{ $share }</b> <muted>· { $count } von { $rows } { $class }</muted>
roc-needs-both = Eine ROC-Kurve braucht zurückgehaltene Zeilen beider Klassen und keiner anderen.
roc-leaves = { $model ->
    [ensemble] Der Trennwert gilt für die Wahrscheinlichkeit, die die Bäume zusammen angeben. Dieser Baum bleibt also, wie er ist.
    [folds] Jedes Blatt vergleicht seine Wahrscheinlichkeit mit dem Trennwert. Das tut auch der Baum jedes Blocks, für seine zurückgehaltenen Zeilen.
   *[tree] Jedes Blatt vergleicht seine Wahrscheinlichkeit mit dem Trennwert.
}
roc-only-here = Unter „Vorhersagen“ und in Exporten gilt weiter die wahrscheinlichere Klasse.
shuffled-compare = Mit dem Mischen jeder Spalte vergleichen
shuffled-by-gain = Anteil am Gewinn
shuffled-by-score = { $task ->
    [regress] Zusätzlicher RMSE
   *[classify] Verlorene Genauigkeit (Punkte)
}
shuffled-why = Der Gewinn wird bei den Trainingszeilen gezählt, wo eine Spalte mit vielen Werten schon durch Zufall gewinnt. Mischt man eine Spalte unter den zurückgehaltenen Zeilen, zeigt sich ihr Wert für neue: Zufall bringt etwa 0, und eine Spalte, die sich durch andere ersetzen lässt, bringt wenig.
shuffled-repeats = { $count ->
    [one] Jede Spalte wurde einmal gemischt.
   *[other] Jede Zahl ist das Mittel aus { $count } Mischungen.
}
glossary-auc = Die Fläche unter der ROC-Kurve: wie oft eine positive Zeile eine höhere Wahrscheinlichkeit bekommt als eine negative. Raten ergibt 0,5, und das Beste ist 1.
glossary-log-loss = Der Mittelwert von −ln p, wobei p die Wahrscheinlichkeit für die wahre Klasse einer Zeile ist. Das Beste ist 0, und am meisten kostet es, sich sicher zu sein und falsch zu liegen.
glossary-mse = Mittlerer quadratischer Fehler: der Mittelwert der quadrierten Abweichungen.
glossary-r-squared = 1 minus das Verhältnis zweier quadrierter Fehler: der des Baums zu dem beim Raten des Mittelwerts dieser Zeilen. Das Beste ist 1, und unter 0 ist schlechter als dieses Raten.
glossary-sensitivity = Von den Zeilen, die wirklich positiv sind, der Anteil, der gefunden wird.
glossary-specificity = Von den Zeilen, die wirklich negativ sind, der Anteil, der keinen Fehlalarm auslöst.
lesson-rare = Wenn 95 % richtig nichts nützen
lesson-rare-about = Eine seltene Klasse, und was die Genauigkeit verbirgt.
lesson-rare-1-ask = Wie viele der 20 Kranken findet der Baum?
lesson-rare-1-lead = Von 400 ausgedachten Personen sind 20 krank. Der fertige Baum hat bei Personen, die er nicht kennt, 95,0 % richtig.
lesson-rare-1a = Fast alle
lesson-rare-1b = Etwa die Hälfte
lesson-rare-1c = Niemanden
lesson-rare-1-tell = Jedes Blatt sagt „gesund“ vorher. So sind <b>380 von 400</b> richtig, und keine kranke Person wird gefunden.
lesson-rare-2-ask = Was passiert mit der Genauigkeit, wenn ein Blatt früher warnt?
lesson-rare-2-lead = Manche Blätter enthalten viel mehr Kranke als andere. Lass ein Blatt schon ab einer Wahrscheinlichkeit von 20,0 % „krank“ vorhersagen, nicht erst ab 50,0 %.
lesson-rare-2a = Sie steigt
lesson-rare-2b = Sie sinkt
lesson-rare-2-tell = Jetzt sind nur <b>372 von 400</b> richtig. Aber <b>15 von 20</b> Kranken werden gefunden: Die <term-sensitivity>Sensitivität</term-sensitivity> ist 75,0 %. Dieser Baum ist weniger genau und viel nützlicher.
lesson-rare-3-ask = Wer bekommt bei einem Trennwert von 5,0 % die meisten Warnungen?
lesson-rare-3-lead = Ein niedrigerer Trennwert wandert auf der Kurve nach oben und nach rechts.
lesson-rare-3a = Kranke
lesson-rare-3b = Gesunde
lesson-rare-3-tell = <b>47</b> Gesunde werden gewarnt und <b>16</b> Kranke. Die <term-specificity>Spezifität</term-specificity> ist immer noch 87,6 %, aber es gibt so viele Gesunde, dass die meisten Warnungen falsch sind.
lesson-rare-ending = Ist eine Klasse selten, sagt die Genauigkeit wenig. Sieh dir beide Arten von Fehlern an und frage, was jede kostet. Ziehe den Trennwert die Kurve entlang: Wo würdest du ihn setzen?
row-path-weighted-probability = Wahrscheinlichkeit, mit den Klassengewichten: { $shares }
