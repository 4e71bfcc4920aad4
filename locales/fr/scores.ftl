doing-testing = Test sur les blocs
doing-other-depths = Essai d’autres profondeurs
score-accuracy = exactitude
score-rmse = erreur (RMSE)
score-as-count = { $count } sur { $rows }
loss-classes = { $record } ({ $share })
loss-squared = erreur quadratique { $sum } (MSE { $mean } ; RMSE { $root })
loss-rmse = RMSE { $root }
baseline-class = en disant toujours { $class }
baseline-mean = en disant toujours la moyenne
note-few-rows = Avec si peu de lignes ({ $rows }), le score tient surtout du hasard.
note-leave-one-out = Il n’y a que { $rows } lignes, donc chacune forme un bloc (leave-one-out).
note-rare-classes = { $count ->
    [one] { $count } classe est trop rare
   *[other] { $count } classes sont trop rares
} pour être dans chaque bloc : { $classes }.
note-folds-ignore-hand = Les blocs testent l’arbre de l’algorithme, pas le tien. Mets des lignes de côté pour tester le tien.
note-pruned-on-test = Ces lignes ont servi à élaguer l’arbre : elles ne sont plus un test honnête.
note-twins = Environ { $share } des lignes mises de côté ont une jumelle exacte parmi les lignes d’entraînement : le score flatte donc l’arbre.
note-blank-target = On a écarté { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} dont la cible, « { $target } », est vide.
note-blank-target-in-test = On a écarté { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} du fichier de test dont la cible, « { $target } », est vide.
note-of-test-file = Fichier de test : { $note }
weakest-link = La prochaine branche coupée est celle de « { $question } ». Elle ajoute { $leaves ->
    [one] { $leaves } feuille
   *[other] { $leaves } feuilles
}, et gagne le moins par feuille ajoutée.
verdict-mistakes = Sur les lignes de { $validation ->
    [yes] validation
   *[no] test
}, { $early ->
    [yes] la seule question « { $question } »
   *[no] la branche de « { $question } »
} fait { $branch ->
    [one] { $branch } erreur
   *[other] { $branch } erreurs
}, et une feuille à sa place en ferait { $leaf }.
verdict-squared = Sur les lignes de { $validation ->
    [yes] validation
   *[no] test
}, { $early ->
    [yes] la seule question « { $question } »
   *[no] la branche de « { $question } »
} a une erreur quadratique de { $branch }, et une feuille à sa place aurait { $leaf }.
verdict-goes = La feuille ne fait pas moins bien, donc la branche est coupée.
verdict-stays = La branche fait mieux, donc elle reste.
verdict-stays-on-tie = Il y a égalité, donc la branche reste.
verdict-all-judged = Toutes les branches ont été jugées.
report-held-out = Lignes mises de côté, { $measure } : { $score } ({ $guess } : { $baseline })
report-with-spread = { $score } { $spread }
report-fold = Bloc { $fold } : { $score } ({ $rows })
report-confusion = Matrice de confusion (réel en lignes, prédit en colonnes)
report-recall = rappel
report-precision = précision
testing-too-few-folds = Il faut au moins 2 blocs pour tester, pas { $count }.
testing-bad-share = La part des lignes de test doit être entre 0 et 1, pas { $share }.
testing-bad-row-list = « { $text } » n’est ni un numéro de ligne ni un intervalle. Écris les lignes de test ainsi : 1-5, 9.
testing-no-such-row = Il n’y a pas de ligne { $row } : les lignes sont numérotées de 1 à { $rows }.
testing-not-as-tool = { $tool ->
    [weka] Les lignes de Weka sont celles de sa validation croisée. Teste sur des blocs mélangés pour les retrouver.
   *[r] Les lignes de R sont celles que laisse sample(). Teste sur une part des lignes mélangées pour les retrouver.
}
testing-no-test-rows = Il ne reste aucune ligne avec une cible pour tester. Mets de côté une partie des lignes, mais pas toutes.
testing-no-training-rows = Il ne reste aucune ligne avec une cible pour construire l’arbre. Mets de côté une partie des lignes, mais pas toutes.
testing-missing-column = Le fichier de test n’a pas de colonne « { $column } », dont l’arbre a besoin.
testing-blank-file = La cible est vide dans toutes les lignes du fichier de test.
testing-too-many-classes = Avec celles du fichier de test, on dépasse la limite de { $limit } classes.
testing-needs-test-rows = Il faut pour cela des lignes mises de côté, ou un second fichier pour tester.
testing-in-test-file = Dans le fichier de test : { $problem }
