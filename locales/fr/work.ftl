stage = L’arbre
side-panel = Panneau latéral
places = Rubriques
place-data = Données
place-grow = Construire
place-test = Tester
place-predict = Prédire
test-views = Façons de juger l’arbre
your-turn = À toi
growing-the-tree = Construction de l’arbre
view-why = Pourquoi diviser ici ?
view-rows = Lignes
view-mistakes = Erreurs
view-prune = Élaguer
view-folds = Blocs
view-scores = Scores de test
view-depth = Plus profond ?
view-map = Carte
view-importance = Importance
view-compare = Comparer
frame-previous-tree = C’est encore l’arbre précédent.
frame-fold-tree = Voici l’arbre du bloc { $fold }. <leave>Utiliser toutes les lignes</leave>
frame-fold-trees = Voici les arbres du bloc { $fold }. <leave>Utiliser toutes les lignes</leave>
frame-folds-ignore-hand = Les blocs testent l’arbre de l’algorithme, pas le tien.
frame-splits-hidden = Caché jusqu’à la dernière division, pour ne pas trahir les réponses.
frame-test-hidden = Caché jusqu’à ce que ton arbre soit prêt. Une fois que tu as regardé, tes changements ne sont plus testés honnêtement.
frame-reveal = Dévoiler
source-unknown-sample = Exemple
source-missing = Le tableau n’est pas ici. Rouvre son fichier.
source-problem = { $file } : { $problem }
kept-tree = L’arbre que tu as construit sur { $table } est conservé dans Mes arbres.
kept-choices = Les divisions que tu as choisies ne font pas partie de cet arbre. Le tien est conservé dans Mes arbres.
kept-cuts = Tes coupes ne font pas partie de cet arbre. Celui que tu as coupé est conservé dans Mes arbres.
kept-verdicts = Les décisions portaient sur un autre arbre, donc l’élagage recommence. Cet autre arbre est conservé dans Mes arbres.
kept-pruning = L’élagage était réglé pour une autre cible, donc il est désactivé. L’arbre élagué est conservé dans Mes arbres.
kept-weights = Les poids des classes étaient réglés pour une autre cible, donc ils sont désactivés. L’arbre pondéré est conservé dans Mes arbres.
kept-edits = Tes modifications portaient sur un autre tableau. Il est conservé dans Mes arbres.
edits-applied = Tes modifications du tableau ont été reportées dans le nouveau fichier{ $lost ->
    [0] .
    [one] , sauf une : sa ligne ou sa colonne y a changé.
   *[other] , sauf { $lost } : leurs lignes ou leurs colonnes y ont changé.
}
kept-return = Y revenir
