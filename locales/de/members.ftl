members-strip = Die Bäume
members-tree = Baum { $tree }
members-count = { $rounds ->
    [yes] { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
   *[no] { $count ->
        [one] { $count } Baum
       *[other] { $count } Bäume
    }
}
members-place = { $rounds ->
    [yes] Runde { $step } von { $steps }
   *[no] Baum { $step } von { $steps }
}
members-added = { $step }/{ $size }
members-watch = Wachsen sehen
members-leave-splits = Zurück zu allen Bäumen
members-alone = Baum { $tree } allein: { $leaves }
members-together = { $sense ->
    [right] Genauigkeit ({ $size })
    [wrong] Fehler ({ $size })
   *[error] RMSE ({ $size })
}
members-out-of-bag = <term-out-of-bag>Out-of-Bag</term-out-of-bag>: <b>{ $score }</b>
members-out-of-bag-score = { $sense ->
    [right] <b>{ $score }</b> richtig bei <term-out-of-bag>je Baum nicht gezogenen Zeilen</term-out-of-bag>
    [wrong] <b>{ $score }</b> falsch bei <term-out-of-bag>je Baum nicht gezogenen Zeilen</term-out-of-bag>
   *[error] <term-rmse>RMSE</term-rmse> <b>{ $score }</b> bei <term-out-of-bag>je Baum nicht gezogenen Zeilen</term-out-of-bag>
}
members-dropping = Das ist Baum { $tree } allein. Die Ergebnisse sind die aller Bäume zusammen.
members-residual = Residuum
members-undrawn = nicht gezogen
members-would-win = hätte gesiegt
view-rounds = Ergebnisse nach Zahl der Bäume
view-draws = Ziehung
view-weights = Gewichte
view-residuals = Residuen
curve-out-of-bag = Out-of-Bag
members-curve = { $folds ->
    [yes] Blöcke und Trainingszeilen, nach Zahl der Bäume bewertet. { $size }: { $scores }
   *[no] Ergebnisse nach Zahl der Bäume. { $size }: { $scores }
}
glossary-out-of-bag = Für jede Zeile sagen nur die Bäume vorher, die sie nie gezogen haben. Das testet das Ensemble, ohne Zeilen zurückzuhalten.
glossary-residual = Was die bisherigen Bäume bei einer Zeile noch falsch machen: der wahre Wert minus ihre Vorhersage.
glossary-say = Wie viel die Stimme eines Baums zählt. Je weniger Gewicht er falsch hat, desto mehr.
members-map = Karte von { $up } gegen { $across }, mit der gemeinsamen Vorhersage der Bäume
vote-map-shows = { $line ->
    [yes] Linie:
   *[no] Farbe:
} { $way ->
    [sum] die Summe von
    [mean] das Mittel von
   *[vote] die Abstimmung von
} { $count ->
    [one] { $count } Baum
   *[other] { $count } Bäumen
}{ $others ->
    [yes] , gemittelt über die anderen Spalten.
   *[no] .
}
vote-map-draws = Große Punkte: für Baum { $tree } mehrmals gezogen. Blass: nicht gezogen.
vote-map-weights = Große Punkte wiegen für Baum { $tree } mehr. Umkreist: Die hat er falsch.
vote-map-residuals = { $line ->
    [yes] Rot: die Residuen, die der nächste Baum sieht.
   *[no] Große Punkte: große Residuen für den nächsten Baum.
}
member-drew = { $never ->
    [0] Baum { $tree } hat { $rows }-mal aus den Zeilen gezogen und jede einmal bekommen.
   *[other] Baum { $tree } hat { $rows }-mal aus den Zeilen gezogen und { $never } davon nie bekommen. { $sense ->
        [right] Allein hat er von diesen Zeilen { $score } richtig.
        [wrong] Allein hat er von diesen Zeilen { $score } falsch.
       *[error] Allein hat er bei diesen einen RMSE von { $score }.
    }
}
member-draws-lead = Jede Zeile wird nach dem Ziehen zurückgelegt. Baum { $tree } bekam also manche Zeilen mehrmals und andere nie.
members-drawn = { $times ->
    [0] Nie gezogen ({ $count })
    [one] Einmal gezogen ({ $count })
   *[other] { $times }-mal gezogen ({ $count })
}
member-weighed = { $count ->
    [0] Baum { $tree } hat jede Zeile richtig.
    [one] Baum { $tree } hat { $count } Zeile falsch, die { $error } wiegt. Dafür bekommt er das Stimmgewicht <b>{ $say }</b>.
   *[other] Baum { $tree } hat { $count } Zeilen falsch, die zusammen { $error } wiegen. Dafür bekommt er das Stimmgewicht <b>{ $say }</b>.
}
member-weights-lead = Die Zeilen, die Baum { $tree } falsch hat, gewinnen an Gewicht. Dann werden alle Gewichte so skaliert, dass ihre Summe wieder 1 ist.
member-say-halved = So steht das Stimmgewicht in den meisten Büchern. scikit-learn hat das Doppelte, { $say }, und sagt dasselbe vorher.
member-weight = Gewicht
member-judged = Der Baum liegt
member-verdict = { $wrong ->
    [yes] falsch
   *[no] richtig
}
member-new-weight = Neues Gewicht
sum-error = Fehlerrate
sum-say = Stimmgewicht
sum-factor = { $wrong ->
    [yes] Faktor, wenn falsch
   *[no] Faktor, wenn richtig
}
sum-all-weights = Neue Summe
sum-new-weight = Zeile { $row } jetzt
member-learns = { $first ->
    [yes] Die Summe jeder Zeile beginnt beim Mittelwert. Baum { $tree } lernt, was daran falsch ist, und addiert { $rate } × den Wert seines Blatts.
   *[no] Baum { $tree } lernt, was die Bäume vor ihm noch falsch machen, und addiert { $rate } × den Wert seines Blatts zur Summe jeder Zeile.
}
member-learns-class = Baum { $tree } lernt, wie weit die Wahrscheinlichkeit für <b>{ $class }</b> bei jeder Zeile noch danebenliegt, und addiert { $rate } × den Wert seines Blatts (das mittlere Residuum, umskaliert) zur Summe dieser Klasse.
member-residuals = Ein Residuum ist der Wert der Zeile minus ihre bisherige Summe.
member-residuals-of-class = p ist die bisherige Wahrscheinlichkeit für { $class }. Ein Residuum ist 1 − p bei einer Zeile dieser Klasse und 0 − p bei jeder anderen.
member-other-leaf = Klicke ein anderes Blatt an, um seine Rechnung zu sehen.
member-sum = Summe
member-residual = Residuum
member-next-residual = Neues Residuum
sum-of-residuals = { $weighted ->
    [yes] Σ Gewicht × Residuum
   *[no] Σ Residuen
}
sum-of-spreads = { $weighted ->
    [yes] Σ Gewicht × p (1 − p)
   *[no] Σ p (1 − p)
}
sum-leaf-value = Der Wert des Blatts
sum-added = Zu jeder Summe addiert
members-predict = { $size }: <swatch/> <b>{ $prediction }</b>
members-says = Baum { $tree }: { $says }
members-way = Der Weg durch Baum { $tree }
votes-count = { $count ->
    [one] { $count } Stimme ({ $share })
   *[other] { $count } Stimmen ({ $share })
}
votes-say = Stimmgewicht { $say } ({ $share })
sum-of-class = Summe für { $class }
sum-mean = Mittelwert
members-compare = Ein Ensemble wird mit allen seinen Bäumen zusammen bewertet. Wähle in der Leiste einen, um ihn anzusehen.
members-compare-size = { $size }, mit insgesamt { $nodes } Knoten
members-export-of = { $tree }, aber Python und Modell enthalten alle Bäume
members-export-fold = Baum { $tree } von Block { $fold }
members-export-at-step = { $tree }, bei Schritt { $step }
worksheet-adaboost-heading = AdaBoost von Hand: { $table }
worksheet-adaboost-task = Jede Runde hat einen Baum. Markiere die Zeilen, die er falsch hat, und berechne die neuen Gewichte auf { $decimals } Nachkommastellen. Am Anfang wiegen alle Zeilen gleich viel.
worksheet-adaboost-error = Fehlerrate e = die Summe der Gewichte der falschen Zeilen.
worksheet-adaboost-two = Stimmgewicht α = { $rate } × ½ ln((1 − e) ÷ e). Multipliziere das Gewicht jeder falschen Zeile mit exp(α) und das jeder richtigen mit exp(−α).
worksheet-adaboost-many = Stimmgewicht α = { $rate } × (ln((1 − e) ÷ e) + ln(Klassen − 1)). Multipliziere das Gewicht jeder falschen Zeile mit exp(α).
worksheet-adaboost-scale = Teile alle Gewichte durch ihre Summe, damit sie zusammen wieder 1 ergeben.
worksheet-adaboost-round = Runde { $round }
worksheet-adaboost-figures = Fehlerrate: <blank/> Stimmgewicht: <blank/>
worksheet-adaboost-too-deep = Ein Arbeitsblatt zu AdaBoost ist für Bäume mit höchstens { $most } Blättern. Verringere die Tiefe.
worksheet-adaboost-about = Die ersten drei Runden zum Ausrechnen von Hand, mit Lösung
worksheet-not-for-model = Arbeitsblätter gibt es für einen einzelnen Baum und für AdaBoost.
worksheet-try-ten-points = Mit zehn Punkten ausprobieren
members-of-fold = Das sind die Bäume von <b>Block { $fold }</b>. Sie sind ohne seine Zeilen gewachsen und werden mit ihnen getestet.
