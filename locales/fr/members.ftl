members-strip = Les arbres
members-tree = Arbre { $tree }
members-count = { $rounds ->
    [yes] { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
   *[no] { $count ->
        [one] { $count } arbre
       *[other] { $count } arbres
    }
}
members-place = { $rounds ->
    [yes] Tour
   *[no] Arbre
} { $step } sur { $steps }
members-added = { $step } sur { $size }
members-watch = Le voir pousser
members-leave-splits = Revenir aux arbres
members-alone = Arbre { $tree } seul : { $leaves }
members-together = { $sense ->
    [right] Exactitude
    [wrong] Erreurs
   *[error] RMSE
} avec { $size }
members-out-of-bag = <term-out-of-bag>Hors sac</term-out-of-bag> : <b>{ $score }</b>
members-out-of-bag-score = { $sense ->
    [right] Réussite
    [wrong] Erreurs
   *[error] <term-rmse>RMSE</term-rmse>
} : <b>{ $score }</b> sur les <term-out-of-bag>lignes non tirées par chaque arbre</term-out-of-bag>
members-of-fold = Voici les arbres du <b>bloc { $fold }</b>. Construits sans ses lignes, ils sont testés sur elles.
members-dropping = Voici l’arbre { $tree } seul. Les scores sont ceux de tous les arbres ensemble.
members-residual = résidu
members-undrawn = non tirée
members-would-win = aurait gagné
view-rounds = Scores par nombre d’arbres
view-draws = Tirages
view-weights = Poids
view-residuals = Résidus
curve-out-of-bag = hors sac
members-curve = { $folds ->
    [yes] Scores des blocs et des lignes d’entraînement
   *[no] Scores
} par nombre d’arbres. Avec { $size } : { $scores }
glossary-out-of-bag = Chaque ligne est prédite par les seuls arbres qui ne l’ont jamais tirée. On teste ainsi l’ensemble sans mettre de lignes de côté.
glossary-residual = L’erreur que les arbres font encore sur une ligne : la vérité moins leur prédiction.
glossary-say = Combien compte le vote d’un arbre. Plus le poids de ses erreurs est faible, plus il compte.
members-map = Carte de { $up } en fonction de { $across }, avec ce que les arbres prédisent ensemble
vote-map-shows = { $line ->
    [yes] Courbe
   *[no] Couleur
} : { $way ->
    [sum] la somme de
    [mean] la moyenne de
   *[vote] le vote de
} { $count ->
    [one] { $count } arbre
   *[other] { $count } arbres
}{ $others ->
    [yes] , en moyenne sur les autres colonnes.
   *[no] .
}
vote-map-draws = Gros points : tirés plusieurs fois pour l’arbre { $tree }. Pâles : non tirés.
vote-map-weights = Les gros points pèsent plus pour l’arbre { $tree }. Entourés : ses erreurs.
vote-map-residuals = { $line ->
    [yes] En rouge : les résidus que voit l’arbre suivant.
   *[no] Gros points : grands résidus pour l’arbre suivant.
}
member-drew = { $never ->
    [0] L’arbre { $tree } a fait { $rows } tirages parmi les lignes, et a eu chacune une fois.
   *[other] L’arbre { $tree } a fait { $rows } tirages parmi les lignes, et en a manqué { $never }. { $sense ->
        [right] Parmi celles-ci, à lui seul, il en classe bien { $score }.
        [wrong] Parmi celles-ci, à lui seul, il en classe mal { $score }.
       *[error] Sur celles-ci, il a à lui seul une RMSE de { $score }.
    }
}
member-draws-lead = C’est un tirage avec remise : l’arbre { $tree } a donc eu certaines lignes plusieurs fois, et d’autres jamais.
members-drawn = { $times ->
    [0] Jamais tirées
    [one] Tirées une fois
   *[other] Tirées { $times } fois
} ({ $count })
member-weighed = { $count ->
    [0] L’arbre { $tree } ne se trompe sur aucune ligne.
    [one] L’arbre { $tree } se trompe sur { $count } ligne, qui pèse { $error }. Cela lui vaut une influence de <b>{ $say }</b>.
   *[other] L’arbre { $tree } se trompe sur { $count } lignes, qui pèsent { $error } en tout. Cela lui vaut une influence de <b>{ $say }</b>.
}
member-weights-lead = Les lignes que rate l’arbre { $tree } prennent du poids, puis la somme des poids est ramenée à 1.
member-say-halved = C’est l’influence telle que la donnent la plupart des livres. scikit-learn a le double, { $say }, et prédit la même chose.
member-weight = Poids
member-judged = L’arbre a
member-verdict = { $wrong ->
    [yes] tort
   *[no] raison
}
member-new-weight = Nouveau poids
sum-error = Erreur
sum-say = Influence
sum-factor = Facteur si { $wrong ->
    [yes] faux
   *[no] juste
}
sum-all-weights = Nouveau total
sum-new-weight = Ligne { $row } après
member-learns = { $first ->
    [yes] La somme de chaque ligne part de la moyenne. L’arbre { $tree } apprend l’erreur qui reste, et ajoute { $rate } × la valeur de sa feuille.
   *[no] L’arbre { $tree } apprend l’erreur que font encore les arbres précédents, et ajoute { $rate } × la valeur de sa feuille à la somme de chaque ligne.
}
member-learns-class = L’arbre { $tree } apprend l’écart qui reste sur la probabilité de la classe <b>{ $class }</b> pour chaque ligne, et ajoute { $rate } × la valeur de sa feuille (le résidu moyen, remis à l’échelle) à la somme de cette classe.
member-residuals = Un résidu est la valeur de la ligne moins sa somme à ce stade.
member-residuals-of-class = p est la probabilité de la classe { $class } à ce stade. Le résidu vaut 1 − p pour une ligne de cette classe, et 0 − p pour les autres.
member-other-leaf = Clique sur une autre feuille pour voir ses calculs.
member-sum = Somme
member-residual = Résidu
member-next-residual = Résidu suivant
sum-of-residuals = { $weighted ->
    [yes] Σ poids × résidu
   *[no] Σ résidus
}
sum-of-spreads = { $weighted ->
    [yes] Σ poids × p (1 − p)
   *[no] Σ p (1 − p)
}
sum-leaf-value = Valeur de la feuille
sum-added = Ajouté à chaque somme
members-predict = Avec { $size } : <swatch/> <b>{ $prediction }</b>
members-says = Arbre { $tree } : { $says }
members-way = Le chemin dans l’arbre { $tree }
votes-count = { $count ->
    [one] { $count } vote
   *[other] { $count } votes
} ({ $share })
votes-say = influence { $say } ({ $share })
sum-of-class = Somme pour { $class }
sum-mean = Moyenne
members-compare = Un ensemble est évalué avec tous ses arbres. Choisis-en un dans la bande pour le voir.
members-compare-size = { $size }, avec { $nodes } nœuds en tout
members-export-of = { $tree }, mais Python et Modèle contiennent tous les arbres
members-export-fold = Arbre { $tree } du bloc { $fold }
members-export-at-step = { $tree }, à l’étape { $step }
worksheet-adaboost-heading = AdaBoost à la main : { $table }
worksheet-adaboost-task = Chaque tour a un arbre. Marque les lignes où il se trompe, et calcule les nouveaux poids avec { $decimals } décimales. Au départ, toutes les lignes ont le même poids.
worksheet-adaboost-error = Erreur e = la somme des poids des lignes mal classées.
worksheet-adaboost-two = Influence α = { $rate } × ½ ln((1 − e) ÷ e). Multiplie le poids de chaque ligne mal classée par exp(α), et celui des autres par exp(−α).
worksheet-adaboost-many = Influence α = { $rate } × (ln((1 − e) ÷ e) + ln(classes − 1)). Multiplie le poids de chaque ligne mal classée par exp(α).
worksheet-adaboost-scale = Divise tous les poids par leur total, pour que leur somme revienne à 1.
worksheet-adaboost-round = Tour { $round }
worksheet-adaboost-figures = Erreur : <blank/> Influence : <blank/>
worksheet-adaboost-too-deep = Une fiche sur AdaBoost accepte des arbres d’au plus { $most } feuilles. Réduis la profondeur.
worksheet-adaboost-about = Les trois premiers tours à calculer à la main, avec un corrigé
worksheet-not-for-model = Il existe des fiches pour un seul arbre et pour AdaBoost.
worksheet-try-ten-points = Essayer avec dix points
