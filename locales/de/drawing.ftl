drawing = Entscheidungsbaum
drawing-zoom-out = Verkleinern
drawing-zoom-in = Vergrößern
drawing-fit = Einpassen
drawing-expand = Zeigen, was darunter ist
drawing-collapse = Ausblenden, was darunter ist
drawing-look = Aussehen des Baums
drawing-look-dots = Punkte
drawing-look-numbers = Zahlen
drawing-rows-per-dot = Ein Punkt steht für { $rows } Zeilen
drawing-rare-classes = { $count } seltenere Klassen
drawing-wrong-dot = im falschen Blatt
drawing-classes = Klassen
drawing-mean-of = Mittelwert von { $target }
drawing-so-far = bisher { $prediction }
drawing-no-rows = keine Zeilen
drawing-mean = Mittel { $mean }
drawing-mean-of-rows = { $rows ->
    [one] { $rows } Zeile
   *[other] Mittel aus { $rows }
}
drawing-by-hand = von Hand
drawing-if = Wenn { $answer }:
drawing-does = { $role ->
    [split] Frage: { $title }.
    [ghost] weggeschnitten: { $title }.
   *[leaf] sagt { $title } vorher.
}
drawing-counts = { $counts }.
row-card-title = Zeile { $row }
dropping-untested = Dieser Baum wird nicht getestet. Es gibt also keine unbekannten Zeilen, die hindurchfallen könnten.
dropping-ahead = Dieser Baum kennt schon jede Zeile, also kann keine ihn testen. Verteile die Zeilen auf <b>{ $folds } Blöcke</b>, lass reihum einen Baum ohne einen der Blöcke wachsen und diesen Block hindurchfallen.
dropping-fold = { $rows ->
    [one] Die eine Zeile von <b>Block { $fold }</b> fällt durch einen Baum, der sie nie gesehen hat.
   *[other] Die { $rows } Zeilen von <b>Block { $fold }</b> fallen durch einen Baum, der sie nie gesehen hat.
} { $task ->
    [regress] Je weiter ein Punkt vom Mittelwert seines Blatts landet, desto größer ist der Fehler.
   *[classify] Ein Ring markiert eine Zeile, die im falschen Blatt landet.
}
dropping-held-out = { $rows ->
    [one] <b>Eine Zeile</b>, die dieser Baum nie gesehen hat, fällt hindurch.
   *[other] <b>{ $rows } Zeilen</b>, die dieser Baum nie gesehen hat, fallen hindurch.
} { $task ->
    [regress] Je weiter ein Punkt vom Mittelwert seines Blatts landet, desto größer ist der Fehler.
   *[classify] Ein Ring markiert eine Zeile, die im falschen Blatt landet.
}
dropping-first = Ersten Block fallen lassen
dropping-next = Nächsten Block fallen lassen
dropping-finish = Abschließen
dropping-again = Noch einmal
dropping-place = Block { $fold } von { $count }
