under = < { $threshold }
at-least = ≥ { $threshold }
rule-between-strict = { $at_least } ≤ { $column } < { $under }
surrogates-heading = Ersatzfragen
surrogates-blanks = { $rows ->
    [0] hier ist nichts leer
    [one] hier { $rows } leerer Wert
   *[other] hier { $rows } leere Werte
}
surrogates-lead = Eine Zeile ohne { $column } beantwortet die erste dieser Fragen, die sie beantworten kann. Trifft sie zu, nimmt die Zeile den Ast „{ $first }“, sonst „{ $second }“. Jede übertrifft die { $majority }, die übereinstimmen, wenn alle den größeren Ast nehmen.
surrogates-none = Keine andere Spalte kann { $column } ersetzen: Keine übertrifft die { $majority }, die übereinstimmen, wenn alle Zeilen den größeren Ast nehmen.
surrogates-column-question = Ersatzfrage
surrogates-column-agreement = Stimmt überein
surrogates-column-rows = Zeilen geleitet
surrogates-rest = { $rows ->
    [one] { $rows } Zeile hat keinen Ersatz und nimmt
   *[other] { $rows } Zeilen haben keinen Ersatz und nehmen
} den größeren Ast, „{ $answer }“.
surrogates-rest-stay = Die Äste sind gleich groß, also { $rows ->
    [one] bleibt { $rows } Zeile
   *[other] bleiben { $rows } Zeilen
} ohne Ersatz in diesem Knoten.
remark-answered = Der Gewinn wird aus den { $answered } von { $rows } Zeilen berechnet, die eine Antwort haben, und zählt mit ihrem Anteil.
remark-lined-up = Der Algorithmus sortiert die Kategorien nach ihrem { $mean ->
    [yes] Mittelwert
   *[no] Anteil der ersten Klasse
} und probiert nur die Schnitte dieser Reihe.
measure-gain-of-all = Gewinn über alle Zeilen
turn-unanswered = { $is_blank ->
    [yes] { $column } ist leer.
   *[no] { $column } ist { $value }, was hier bei keiner Trainingszeile so war.
}
turn-by-surrogate = Die Ersatzspalte { $column } ist { $value }, also geht es in den Ast „{ $answer }“.
turn-no-surrogate = Keine Ersatzfrage hilft, also geht es in den Ast mit mehr Zeilen, „{ $answer }“.
turn-no-surrogate-stays = Keine Ersatzfrage hilft, und die Äste sind gleich groß. Der Weg endet mit der Vorhersage dieses Knotens.
predict-about-surrogates = Lass einen Wert leer, um zu sehen, wie eine Ersatzfrage einspringt.
note-silent-rows = { $rows ->
    [one] { $rows } Zeile ist in jeder verwendeten Spalte leer, also wächst der Baum ohne sie.
   *[other] { $rows } Zeilen sind in jeder verwendeten Spalte leer, also wächst der Baum ohne sie.
}
rules-omit-surrogates = Eine Zeile mit einem leeren Wert oder einer neuen Kategorie folgt Ersatzfragen. Diese Regeln lassen sie weg.
export-has-surrogates = Dieser Code könnte den Ersatzfragen des Baums nicht folgen und wäre für Zeilen mit leeren Werten falsch. Exportiere das Modell oder lass leere Werte zusammenbleiben.
mix-high-observed = Ein Schwellenwert aus der Tabelle ist ein Wert der kleineren Seite und kann nicht zu den größeren gehen. Ändere thresholds oder on-threshold.
mix-surrogates-criterion = Ersatzfragen vergleichen Spalten nach ihrem einfachen Gewinn, { $criterion } nicht. Ändere criterion oder blanks (leere Werte).
mix-surrogates-branches = Eine Ersatzfrage ersetzt eine Frage mit zwei Antworten, nicht einen Ast je Wert. Ändere categories (Kategorien) oder blanks (leere Werte).
mix-surrogates-confidence = Das Beschneiden nach Konfidenz hebt Äste nach oben, wo ihre Ersatzfragen nicht mehr passen. Ändere confidence oder blanks (leere Werte).
reason-cp = spart zu wenig
because-cp = dort kein Ast genug für ein cp von { $cp } einspart
prune-by-cp = nach cp
cp-table = Die cp-Tabelle
cp-column-cp = cp
cp-column-splits = Teilungen
cp-column-training = Fehler Training
cp-column-held-out = Fehler Test
cp-prune-to = { $splits ->
    [one] Auf { $splits } Aufteilung beschneiden
   *[other] Auf { $splits } Aufteilungen beschneiden
}
cp-simplest = Der einfachste Baum, der höchstens einen Standardfehler hinter dem besten liegt
cp-some-lines = Das sind { $shown } von { $total } Einträgen.
cp-about = Jeder Eintrag ist ein Baum: Klicke einen an, um bis dorthin zu beschneiden. Fehler sind Anteile am Fehler der Wurzel, wie „rel error“ und „xerror“ in R. R zieht eigene Blöcke, daher weicht sein xerror ab.
cp-lower = Größere Bäume zeigen
cp-column-score = { $sense ->
    [right] Richtig
    [wrong] Falsch
   *[error] RMSE
}
cp-grown-anew = Wächst der Baum mit diesem cp neu, hat er { $splits ->
    [one] { $splits } Aufteilung
   *[other] { $splits } Aufteilungen
}. Das passiert auch in R, wo ein höheres cp das Wachsen ebenfalls früher beendet.
