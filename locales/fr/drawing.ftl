drawing = Arbre de décision
drawing-zoom-out = Zoom arrière
drawing-zoom-in = Zoom avant
drawing-fit = Ajuster
drawing-expand = Afficher la suite
drawing-collapse = Masquer la suite
drawing-look = Aspect de l’arbre
drawing-look-dots = Points
drawing-look-numbers = Nombres
drawing-rows-per-dot = Un point = { $rows } lignes
drawing-rare-classes = { $count } classes plus rares
drawing-wrong-dot = mauvaise feuille
drawing-classes = Classes
drawing-mean-of = { $target } (moyenne)
drawing-so-far = { $prediction }, à ce stade
drawing-no-rows = aucune ligne
drawing-mean = moy. { $mean }
drawing-mean-of-rows = { $rows ->
    [one] { $rows } ligne
   *[other] moyenne sur { $rows }
}
drawing-by-hand = à la main
drawing-if = Si { $answer } :
drawing-does = { $role ->
    [split] demande { $title }.
    [ghost] élagué : { $title }.
   *[leaf] prédit { $title }.
}
drawing-counts = { $counts }.
row-card-title = Ligne { $row }
dropping-untested = Cet arbre n’est pas testé : il n’y a pas de lignes inconnues à y faire descendre.
dropping-ahead = Cet arbre a vu toutes les lignes : elles ne peuvent pas le tester. Répartis-les en <b>{ $folds } blocs</b>, construis un arbre sans chaque bloc tour à tour, et fais-y descendre ce bloc.
dropping-fold = { $rows ->
    [one] L’unique ligne du <b>bloc { $fold }</b> descend dans un arbre qui ne l’a jamais vue.
   *[other] Les { $rows } lignes du <b>bloc { $fold }</b> descendent dans un arbre qui ne les a jamais vues.
} { $task ->
    [regress] Plus un point tombe loin de la moyenne de sa feuille, plus l’erreur est grande.
   *[classify] Un cercle marque une ligne tombée dans une mauvaise feuille.
}
dropping-held-out = { $rows ->
    [one] <b>Une ligne</b> que cet arbre n’a jamais vue y descend.
   *[other] <b>{ $rows } lignes</b> que cet arbre n’a jamais vues y descendent.
} { $task ->
    [regress] Plus un point tombe loin de la moyenne de sa feuille, plus l’erreur est grande.
   *[classify] Un cercle marque une ligne tombée dans une mauvaise feuille.
}
dropping-first = Lâcher le premier bloc
dropping-next = Lâcher le bloc suivant
dropping-finish = Terminer
dropping-again = Recommencer
dropping-place = Bloc { $fold } sur { $count }
