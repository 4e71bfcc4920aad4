folds-untested = Aucune ligne n’est mise de côté : l’arbre n’est pas testé. Choisis-en avec « Tester sur », dans Tester.
folds-whose = { $whose ->
    [algorithm] l’arbre de l’algorithme
    [all-folds] tous les blocs
    [finished] arbre terminé
   *[this] cet arbre
}
folds-spread = Chaque bloc est mis de côté à son tour, et teste ce qui a été appris sur les autres. { $task ->
    [regress] Leurs erreurs varient de <spread>{ $spread }</spread>.
   *[classify] Leur <term-accuracy>exactitude</term-accuracy> varie de <spread>{ $spread }</spread> points de pourcentage.
}
folds-baseline = { $score } <guess>{ $guess }</guess>
folds-drop-repeats = Retirer les doublons
folds-reshuffle = Remélanger
folds-picture = Scores des blocs : { $scores }
folds-axis = { $folds } blocs
folds-axis-first = les { $drawn } premiers blocs sur { $folds }
folds-axis-rows = { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} de test
folds-bar = { $score } pour { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
}
folds-strip = Le tableau de la première à la dernière ligne, avec en couleur les lignes mises de côté
folds-overall-line = { $task ->
    [regress] tous
   *[classify] moy.
}
folds-baseline-line = base
folds-open = Voir l’arbre du bloc { $fold }
folds-name = bloc { $fold }
fold-is-open = Voici l’arbre du <b>bloc { $fold }</b>.
fold-is-tested = Construit sans les lignes de ce bloc, il est testé sur elles.
fold-scores = Construit sans les lignes de ce bloc, il est testé sur elles : { $sense ->
    [right] réussite de { $score }
    [wrong] taux d’erreur de { $score }
   *[error] RMSE { $score }
}.
fold-close = Revenir à l’arbre de toutes les lignes
fold-close-trees = Revenir aux arbres de toutes les lignes
fold-previous = Bloc précédent
fold-next = Bloc suivant
fold-first-row = ligne 1
fold-list = Voir les lignes mises de côté
fold-list-counted = Voir { $rows ->
    [one] { $rows } ligne mise
   *[other] les { $rows } lignes mises
} de côté
fold-rows-title = Les lignes mises de côté dans le bloc { $fold }
fold-rows = Lignes
depth-sense = { $sense ->
    [right] lignes justes
    [wrong] lignes fausses : moins, c’est mieux
   *[error] erreur : moins, c’est mieux
}
depth-of-main-tree = arbre de toutes les lignes
depth-untested = Aucune ligne n’est mise de côté, et sur ses lignes d’entraînement, un arbre plus profond semble toujours meilleur.
depth-simplest = Profondeur { $depth } : le plus petit arbre à moins d’une <term-standard-error>erreur type</term-standard-error> du meilleur. Un score choisi ici est <term-picked-score>flatteur</term-picked-score>.
mistakes-untested = Aucune ligne n’est mise de côté : il n’y a pas d’erreurs à voir sur de nouvelles lignes.
mistakes-test-on-folds = Tester sur { $folds } blocs
mistakes-count = { $sense ->
    [wrong] { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }
   *[right] { $right ->
        [one] { $right } juste
       *[other] { $right } justes
    }
} sur { $rows } lignes mises de côté
mistakes-enlarge = Agrandir
mistakes-pick-cell = Choisis une case de cette matrice de confusion pour voir ses lignes.
mistakes-commonest = Confusions fréquentes
mistakes-confusion = { $count } × { $actual } pris pour { $predicted }
mistakes-cell = Réel : { $actual }, prédit : { $predicted }
mistakes-largest = Les plus grands écarts
mistakes-pick-row = choisis une ligne
mistakes-path = Le chemin de la ligne
mistakes-row = { $inTestFile ->
    [yes] La ligne { $row } du fichier de test
   *[no] La ligne { $row }
} est en réalité { $actual }
mistakes-row-fold = mise de côté dans le bloc { $fold }
mistakes-open-fold = Voir son chemin dans l’arbre de ce bloc
matrix-name = Matrice de confusion
matrix-page = Classes affichées
matrix-classes = Classes { $first } à { $last }
matrix-across = prédit →
matrix-down = réel ↓
matrix-recall = <term-recall>rappel</term-recall>
matrix-precision = <term-precision>précision</term-precision>
matrix-cell = { $count } × { $actual }, prédit { $predicted }
matrix-never-predicted = { $classes ->
    [one] { $classes } classe n’est jamais prédite.
   *[other] { $classes } classes ne sont jamais prédites.
}
misses-heading = Prédit en fonction du réel
misses-line = exact sur la droite
misses-picture = Prédit en fonction du réel, pour { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
}
misses-up = ↑ prédit
misses-across = réel →
misses-drawn = { $rows ->
    [one] { $rows } ligne affichée
   *[other] { $rows } lignes affichées
}
prune-way = Élaguer
prune-by-cost = par coût
prune-by-hand = à la main
prune-by-held-out-rows = par lignes de test
prune-fold-follows = Le bloc { $fold } élague son propre arbre au même coût. La suite ci-dessus est celle de <leave>l’arbre de toutes les lignes</leave>.
prune-restore-branches = Rétablir les branches coupées
prune-needs-test-rows = Pour savoir si une coupe aide, il faut tester cet arbre-ci sur des lignes qu’il n’a pas vues. Les blocs ne le peuvent pas : chacun construit son propre arbre.
prune-or-second-file = Un second fichier convient aussi. Choisis-le après « Tester sur », ci-dessus.
prune-take-back = Annuler
prune-mark-next = à couper
prune-scores = { $sense ->
    [right] réussite
    [wrong] erreurs
   *[error] erreur
} : { $scores }
prune-less = Élaguer
prune-more = Repousser
prune-slider = Taille de l’arbre
prune-only-root = Il ne reste que la racine : il n’y a plus rien à élaguer.
prune-least-alpha = La branche au plus petit <term-alpha>alpha</term-alpha> est coupée d’abord, avec celles qui sont à égalité.
prune-folds-differ = Chaque bloc élague son propre arbre au même alpha : sa taille peut donc différer.
prune-flatters = Les lignes mises de côté ne façonnent jamais un arbre, mais un score choisi sur cette courbe est <term-picked-score>flatteur</term-picked-score>.
prune-grow-fully = Construire d’abord tout l’arbre
prune-pick-question = Choisis une question dans l’arbre, pour couper tout ce qui est en dessous.
prune-cut-outcome = Couper à « { $question } » fait de { $rows ->
    [one] sa ligne
   *[other] ses { $rows } lignes
} une seule feuille, qui prédit { $prediction }.
prune-cut = Couper ici
prune-restore-all = Tout rétablir
prune-before-any-cut = Avant toute coupe
prune-before-last-cut = Avant la dernière coupe
prune-before-verdicts = Avant l’élagage
prune-measure = { $sense ->
    [right] Réussite
    [wrong] Erreurs
   *[error] Erreur (RMSE)
} sur les lignes mises de côté
prune-now = Maintenant, avec { $leaves ->
    [one] { $leaves } feuille
   *[other] { $leaves } feuilles
}
prune-reduced-error = L’élagage par réduction d’erreur remplace une branche par une feuille partout où elle n’aide pas les lignes mises de côté.
prune-mark-goes = à couper
prune-mark-stays = reste
prune-branch = Branche { $branch } sur { $branches }
prune-no-branch = L’arbre n’a aucune branche à juger.
prune-it = L’élaguer
prune-keep-it = La garder
prune-done = Terminé
prune-judge-all = Tout juger
prune-start-again = Recommencer
compare-unchanged = Le côté gauche est épinglé. Change maintenant un réglage, et observe l’effet.
compare-pinned = Arbre épinglé
compare-current = Arbre actuel
compare-current-trees = Arbres actuels
compare-pinned-trees = Arbres épinglés
compare-restore = Rétablir cet arbre
compare-restore-trees = Rétablir ces arbres
compare-pin = Épingler celui-ci
compare-mark = première différence
compare-finished = Cet arbre est terminé.
compare-so-far = À ce stade, sur ses lignes d’entraînement : { $score }
compare-untested = Aucune ligne n’est mise de côté.
compare-size = { $leaves ->
    [one] { $leaves } feuille
   *[other] { $leaves } feuilles
}, profondeur { $depth }
compare-folds = Scores par bloc
compare-target = Cible : { $column }
compare-setting = { $name } : { $value }
compare-without = Sans { $columns }
compare-without-many = Avec { $columns } colonnes en moins
compare-with-changes = Avec tes modifications
