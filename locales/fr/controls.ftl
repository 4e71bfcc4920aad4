controls-sentence =
    <clause>Prédire <target/></clause>
    <clause>avec <model/></clause>
    { $model ->
        [none] <clause>selon <criterion/></clause>
        [boosting] <clause>en <trees/> tours</clause>
       *[other] <clause>de <trees/> arbres</clause> <clause>selon <criterion/></clause>
    }
    <clause><wordy>en</wordy> profondeur <depth/></clause>
controls-target = Cible
controls-keep-guess = Garder ce choix
controls-keep-guess-about = La colonne à prédire a été devinée. Clique pour la garder.
controls-shallower = Moins profond
controls-deeper = Plus profond
controls-any-depth = libre
controls-no-limit = aucun
controls-recipe = Méthode
controls-own-recipe = ta méthode
controls-variant = { $label } (variante de leçon)
controls-test-on = Tester sur
controls-test-on-folds = blocs
controls-test-on-share = % des lignes
controls-test-on-rows = lignes par numéro
controls-test-on-file = un second fichier
controls-test-on-none = rien
controls-fold-count = Nombre de blocs
controls-test-share = Pourcentage des lignes
controls-test-share-refused = La part des lignes de test doit être entre 0 % et 100 %, pas { $typed } %.
controls-test-rows = Lignes de test
controls-choose-file = Choisir le fichier…
controls-more = Réglages
controls-weights-none = aucun
controls-weights-balanced = équilibrés
controls-weights-balanced-meaning = Chaque classe pèse autant au total, même avec peu de lignes.
controls-weights-typed = les tiens
controls-weight-of = Poids de { $name }
controls-decimals = Décimales
controls-decimals-meaning = Pour les impuretés et les gains.
controls-counts-only = Afficher les effectifs seuls, sans impureté
controls-errors = Afficher les erreurs plutôt que les réussites
controls-shuffle = Mélanger les lignes avant de les distribuer pour le test
controls-reset = Revenir à la méthode
controls-needs-number = { $option } doit être { $whole ->
    [yes] un entier
   *[no] un nombre
} à partir de { $least }{ $none ->
    [yes] , ou rester vide
   *[no] { "" }
}, pas « { $found } ».
remedy-other-target = Prédire une autre colonne
remedy-reread = Le lire autrement
remedy-how-to-read = Comment lire le fichier
