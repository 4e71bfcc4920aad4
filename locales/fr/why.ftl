why-rivals = La meilleure question par colonne
why-try-column = Essaie une colonne
why-pick-column = Choisis une colonne pour voir comment elle sépare les lignes.
why-wins = gagne
why-ties = égalité
why-low-gain = gain faible
why-thresholds = <words>Chaque <term-threshold>seuil</term-threshold></words> <hint>· fais glisser</hint>
why-threshold-of = Seuil de { $name }
why-better = { $higher ->
    [yes] plus, c’est mieux
   *[no] moins, c’est mieux
}
why-score-better = { $score } : { $higher ->
    [yes] plus, c’est mieux
   *[no] moins, c’est mieux
}
why-blanks-left = Envoyer { $count ->
    [one] { $count } vide
   *[other] les { $count } vides
} à gauche
why-blanks-right = Envoyer { $count ->
    [one] { $count } vide
   *[other] les { $count } vides
} à droite
why-values = { $movable ->
    [yes] Chaque valeur <hint>· clique pour la déplacer</hint>
   *[no] Chaque valeur
}
why-answers = Chaque réponse <hint>· clique pour l’essayer</hint>
why-branch-each = Une branche chacune
why-two-groups = Deux groupes
why-move-left = Déplacer à gauche
why-move-right = Déplacer à droite
why-side-needs-category = Il faut une catégorie de chaque côté
why-largest-categories = Voici les { $shown } plus grandes catégories sur { $count }.
why-rows-and-mean = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}, moyenne { $mean }
why-arithmetic = Le calcul
why-each-child = Voir chaque enfant
why-reset = Rétablir
why-guess-this = Parier dessus
why-split-here = Diviser ici
why-use-this = Prendre celle-ci
why-make-leaf = En faire une feuille
why-reopen = Le rouvrir
why-let-algorithm = Laisser l’algorithme décider ici
node-rows = Les lignes du nœud
importance-heading = <term-importance>Importance</term-importance> des colonnes
importance-lesser = Et { $count ->
    [one] { $count } colonne moins importante
   *[other] { $count } colonnes moins importantes
}.
importance-none = L’arbre ne pose aucune question.
