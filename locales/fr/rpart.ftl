under = < { $threshold }
at-least = ≥ { $threshold }
rule-between-strict = { $at_least } ≤ { $column } < { $under }
surrogates-heading = Substituts
surrogates-blanks = { $rows ->
    [0] aucun vide ici
    [one] { $rows } vide ici
   *[other] { $rows } vides ici
}
surrogates-lead = Une ligne sans { $column } répond à la première de ces questions qu’elle peut. Si c’est oui, elle prend la branche « { $first } », sinon « { $second } ». Chacune fait mieux que l’accord de { $majority } obtenu si toutes prennent la plus grosse branche.
surrogates-none = Aucune autre colonne ne peut remplacer { $column } : aucune ne fait mieux que l’accord de { $majority } obtenu si toutes les lignes prennent la plus grosse branche.
surrogates-column-question = Substitut
surrogates-column-agreement = Accord
surrogates-column-rows = Lignes
surrogates-rest = { $rows ->
    [one] { $rows } ligne n’a pas de substitut et rejoint
   *[other] { $rows } lignes n’ont pas de substitut et rejoignent
} la plus grosse branche, « { $answer } ».
surrogates-rest-stay = Les branches sont de même taille, donc { $rows ->
    [one] { $rows } ligne sans substitut reste
   *[other] { $rows } lignes sans substitut restent
} dans ce nœud.
remark-answered = Le gain est calculé sur les { $answered } lignes sur { $rows } qui ont une réponse, et compte en proportion.
remark-lined-up = L’algorithme range les catégories selon leur { $mean ->
    [yes] moyenne
   *[no] part de la première classe
}, et n’essaie que les coupures de cette suite.
measure-gain-of-all = gain sur toutes les lignes
turn-unanswered = { $is_blank ->
    [yes] { $column } est vide.
   *[no] { $column } = { $value }, ce qu’aucune ligne d’entraînement n’avait ici.
}
turn-by-surrogate = Le substitut { $column } = { $value }, donc la ligne prend la branche « { $answer } ».
turn-no-surrogate = Aucun substitut ne convient, donc la ligne suit la plus grosse branche, « { $answer } ».
turn-no-surrogate-stays = Aucun substitut ne convient, et les branches sont de même taille. La ligne s’arrête et prend la prédiction de ce nœud.
predict-about-surrogates = Laisse une valeur vide pour voir un substitut la remplacer.
note-silent-rows = { $rows ->
    [one] { $rows } ligne est vide dans toutes les colonnes utilisées : l’arbre est construit sans elle.
   *[other] { $rows } lignes sont vides dans toutes les colonnes utilisées : l’arbre est construit sans elles.
}
rules-omit-surrogates = Une ligne qui a un vide ou une nouvelle catégorie suit des substituts. Ces règles ne les montrent pas.
export-has-surrogates = Ce code ne pourrait pas suivre les substituts de l’arbre : il serait faux pour les lignes qui ont des vides. Exporte le modèle, ou garde les vides ensemble.
mix-high-observed = Un seuil observé est une valeur du côté bas : il ne peut pas aller avec les plus grandes. Change thresholds ou on-threshold.
mix-surrogates-criterion = Les substituts comparent les colonnes par leur simple gain, ce que { $criterion } ne fait pas. Change criterion ou blanks.
mix-surrogates-branches = Un substitut remplace une question à deux réponses, pas une branche par valeur. Change categories ou blanks.
mix-surrogates-confidence = L’élagage par confiance remonte des branches, là où leurs substituts ne conviennent plus. Change confidence ou blanks.
reason-cp = apporte trop peu
because-cp = aucune branche n’y apporte assez pour un cp de { $cp }
prune-by-cp = par cp
cp-table = Le tableau des cp
cp-column-cp = cp
cp-column-splits = Divisions
cp-column-training = Erreur d’entraînement
cp-column-held-out = Erreur de test
cp-column-score = { $sense ->
    [right] Réussite
    [wrong] Erreurs
   *[error] RMSE
}
cp-grown-anew = Reconstruit avec ce cp, l’arbre a { $splits ->
    [one] { $splits } division
   *[other] { $splits } divisions
}. Cela arrive aussi dans R, où un cp plus élevé arrête aussi la construction plus tôt.
cp-prune-to = Élaguer à { $splits ->
    [one] { $splits } division
   *[other] { $splits } divisions
}
cp-simplest = L’arbre le plus simple à moins d’une erreur type du meilleur
cp-some-lines = Voici { $shown } lignes sur { $total }.
cp-about = Chaque ligne est un arbre : clique dessus pour élaguer jusqu’à lui. Les erreurs sont rapportées à celle de la racine, comme « rel error » et « xerror » dans R. R tire ses propres blocs, donc son xerror diffère.
cp-lower = Voir de plus grands arbres
