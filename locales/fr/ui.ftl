ui-close = Fermer
ui-cancel = Annuler
ui-try-again = Réessayer
ui-unfinished = Ceci concerne l’arbre terminé. <link>Le voir en entier</link>
held-out-score = { $sense ->
    [right] Réussite
    [wrong] Erreurs
   *[error] <term-rmse>RMSE</term-rmse>
} : <b>{ $score }</b> (<term-held-out>lignes jamais vues</term-held-out>)
ui-class-count = { $count } { $class }
ui-row = Ligne
ui-predicted = Prédit
ui-blank-cell = vide
ui-page-of-rows = Lignes { $first } à { $last } sur { $count }
ui-some-columns = { $rows }, { $shown } colonnes sur { $count }
ui-earlier-rows = Lignes précédentes
ui-later-rows = Lignes suivantes
curve-training = entraînement
curve-held-out = test
curve-axis = { $unit ->
    [depth] profondeur
   *[leaves] feuilles
}
curve-training-score = entraînement { $training }
curve-both-scores = entraînement { $training } ; test { $heldOut }
curve-point = { $unit ->
    [depth] profondeur
   *[leaves] feuilles
} { $size } : { $scores }
row-path = Le chemin suivi
row-path-more = Et { $count ->
    [one] { $count } autre question
   *[other] { $count } autres questions
}.
row-path-none = L’arbre ne pose aucune question : toutes les lignes ont cette réponse.
row-path-predicts = L’arbre prédit <swatch/> <b>{ $prediction }</b>
row-path-mean = C’est la moyenne { $count ->
    [one] de { $count } ligne d’entraînement arrivée
   *[other] des { $count } lignes d’entraînement arrivées
} là, { $record }.
row-path-shares = Sur { $count ->
    [one] { $count } ligne d’entraînement arrivée
   *[other] { $count } lignes d’entraînement arrivées
} là : { $shares }
row-path-other-classes = et { $count ->
    [one] { $count } autre classe
   *[other] { $count } autres classes
}
