predict-fill-from = Copier la ligne
predict-any-row = Ligne au hasard
predict-clear = Effacer
predict-truth = La vraie réponse pour cette ligne est { $answer }.
predict-unasked = { $count ->
    [one] { $count } autre colonne ne sert
   *[other] { $count } autres colonnes ne servent
} dans aucune question.
predict-about-blanks = Un vide suit le chemin des vides de l’entraînement. S’il n’y en avait pas, ou si une valeur est nouvelle, l’explication ci-dessus dit ce que fait l’arbre.
predict-blank-placeholder = vide
predict-choose-blank = (vide)
predict-choose-another = (autre…)
predict-another-value = Une autre valeur de { $column }
predict-slide = Faire varier { $column }
predict-file = Un fichier de nouvelles lignes
predict-file-invitation = <b>Beaucoup de nouvelles lignes ?</b> Dépose leur fichier ici.
predict-file-choose = Prédire un fichier…
predict-file-probabilities = Ajouter la probabilité de chaque classe
doing-predicting = Prédiction des lignes
predict-file-problem = { $file } : { $problem }
predict-file-done = { $count ->
    [one] { $count } ligne prédite
   *[other] { $count } lignes prédites
} dans { $file }.
predict-file-save = Enregistrer en CSV
predict-file-name = { $stem }-prédit
