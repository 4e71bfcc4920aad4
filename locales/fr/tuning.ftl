doing-tuning = Essai de chaque valeur
report-tuned = Réglage de { $option } : { $value }, la meilleure des { $values } valeurs essayées. Son score est de { $score } sur { $folds ->
    [1] les lignes de validation
   *[other] { $folds } blocs internes
}.
note-folds-tune = Chaque bloc choisit sa propre valeur, sans ses lignes de test.
note-validation-rows = { $rows ->
    [one] { $rows } autre ligne est mise
   *[other] { $rows } autres lignes sont mises
} de côté pour la validation.
validation-problem = Lignes de validation : { $problem }
validation-too-few-rows = Il y a trop peu de lignes pour la validation. Il doit en rester pour construire l’arbre, et pour le juger.
validation-with-folds = On ne peut pas combiner des blocs et des lignes de validation. Règle sur des blocs internes, ou mets de côté des lignes de test.
help-tuning = Réglage
help-tune = Choisir cette option sans les lignes de test. Si on lui donne une valeur, c’est le plus grand modèle essayé.
help-inner-folds = La choisir sur ce nombre de blocs des autres lignes. Par défaut : 5.
help-validation-share = La choisir sur cette part des autres lignes, qui ne sert pas à construire l’arbre.
help-validation-rows = De même, sur ces lignes.
help-validation-file = La choisir sur les lignes de ce fichier.
call-needs-tune = --{ $name } demande --tune.
view-tune = Régler
tune-sentence = Régler <option/> sur <rows/>
tune-option = Réglage à choisir
tune-nothing = (rien)
tune-on = Le choisir sur
tune-on-folds = blocs internes
tune-on-share = % des autres lignes
tune-on-rows = lignes par numéro
tune-amount-folds = Nombre de blocs internes
tune-amount-share = Pourcentage de validation
tune-amount-rows = Lignes de validation
tune-why = Des lignes qui ont servi à choisir un réglage ne sont plus un test honnête. Sélectionne un réglage ci-dessus : il sera choisi sans les lignes de test.
tune-picture = Les lignes, réparties entre entraînement, validation et test
tune-set-training = <b>Entraînement :</b> { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} pour apprendre.
tune-set-validation = <b>Validation :</b> { $rows ->
    [one] { $rows } ligne choisit
   *[other] { $rows } lignes choisissent
} sa taille.
tune-set-test = <b>Test :</b> { $rows ->
    [one] { $rows } ligne ne donne
   *[other] { $rows } lignes ne donnent
} que le score final.
tune-in-turns = Les blocs internes se relaient, puis le gagnant est construit sur eux tous.
tune-per-fold = Chaque bloc sert une fois de test, et ce qui est affiché utilise toutes les lignes.
tune-chosen = { $option } : { $value } <muted>l’emporte en validation, avec { $sense ->
    [right] une réussite de { $score }
    [wrong] un taux d’erreur de { $score }
   *[error] une RMSE de { $score }
}</muted>
tune-point = { $option } { $value } : { $score }
tune-cure = Choisir sans les lignes de test
tune-mark = réglé
prune-direction = Juger
prune-after-growth = de bas en haut
prune-while-growing = pendant qu’il pousse
prune-stops-early = La construction s’arrête dès qu’une division n’aide pas tout de suite les lignes mises de côté, même si la suivante le ferait.
prune-keeps-ties = Garder une branche à égalité avec une feuille
prune-set-validation = Réserver des lignes de validation
prune-measure-validation = { $sense ->
    [right] Réussite
    [wrong] Erreurs
   *[error] Erreur (RMSE)
} sur les lignes de validation
seed = Graine
seed-as-tool = Comme { $tool }
seed-follow = Mettre de côté les mêmes lignes que
seed-follow-meaning = Pour retrouver les réponses d’un cours, choisis son outil et saisis sa graine.
seed-meaning = { $tool ->
    [scikit-learn] Son random_state. Par défaut, cross_val_score ne mélange pas.
    [r] Le nombre donné à set.seed(), avant que sample() tire les lignes d’entraînement.
    [weka] Celle de Weka est 1, sauf si elle a été changée.
   *[other] Un entier jusqu’à { $most }. La même graine met de côté les mêmes lignes.
}
