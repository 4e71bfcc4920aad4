steps-start = Début
steps-back = Retour
steps-next = Suite
steps-level = Construire tout un niveau
steps-play = Lancer
steps-pause = Pause
steps-slider = Étape
steps-place = Étape { $step } sur { $steps }
caption-trying = Cette question n’est qu’un essai. Elle ne fait pas encore partie de l’arbre.
caption-which-question = Quelle question sépare le mieux { $rows ->
    [one] cette ligne
   *[other] ces { $rows } lignes
} ?
caption-size = Cet arbre a { $nodes ->
    [one] { $nodes } nœud
   *[other] { $nodes } nœuds
} et une profondeur de { $depth }.
caption-press-start = Appuie sur <b>Début</b> pour le voir pousser.
caption-why = Pourquoi cette division ?
caption-leaf = Cette feuille contient { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} et prédit <b>{ $prediction }</b> ({ $record }).
caption-unsplit = Ces { $rows } lignes ne sont pas encore divisées. À ce stade, la meilleure réponse est <b>{ $prediction }</b> ({ $record }).
caption-whose = { $whose ->
    [fold] L’arbre du bloc { $fold }
    [own] Ton arbre
    [so-far] À ce stade
   *[whole] Cet arbre
} : { $leaves }
caption-training = <term-training>Entraînement</term-training> : <b>{ $score }</b>
caption-test = <term-held-out>Test</term-held-out> : <b>{ $score }</b>
caption-test-hidden = <term-held-out>Test</term-held-out> : caché
guess-start = Deviner les divisions
guess-start-about = Choisis une colonne avant chaque division, et vois si l’algorithme est d’accord
guess-stop = Ne plus deviner
guess-game = Devine la division
guess-which-column = Quelle colonne sépare le mieux { $rows ->
    [one] cette ligne
   *[other] ces { $rows } lignes
} ?
guess-pick-first = Choisis-en une pour continuer.
guess-list = Notre pari
guess-listed-column = Parier sur cette colonne
guess-skip = Voir la réponse
guess-next = Deviner la suite
guess-finished = L’arbre est terminé.
guess-again = Appuie sur Début pour rejouer.
guess-next-by-hand = La division suivante a été choisie à la main : il n’y a rien à deviner.
guess-show-by-hand = La montrer
guess-was-by-hand = Cette division sur { $column } a été choisie à la main.
guess-right = <b>✓ Bonne colonne !</b>
guess-ties = <b>✓ Aussi bien : { $column } est à égalité.</b>
guess-wrong = <b>Pas cette fois.</b> { $column } est au rang { $place } sur { $columns }{ $scored ->
    [yes] { " " }({ $scoreName } { $score }).
   *[no] .
}
guess-tried = Tu as essayé { $question } ({ $score }).
guess-winner = La gagnante est { $column } { $condition }{ $scored ->
    [yes] { " " }({ $scoreName } { $score }).
   *[no] .
}
hand-start = Construire moi-même
hand-start-about = Choisis chaque question, et essaie de battre l’algorithme
hand-stop = Arrêter
hand-leaf-class = La classe de la feuille
hand-leaf-choose-class = Choisir sa classe
hand-leaf-predicts = Prédire { $name }
hand-hint = Indice
hand-hint-about = Afficher le score de chaque question
hand-banner = Ton arbre
hand-invitation = <b>Construis ton arbre.</b> Choisis une colonne dans le panneau latéral, et divise.
hand-test-stays-hidden = Le score sur les lignes mises de côté reste caché jusqu’à ce que tu le demandes.
hand-needs-test-rows = Seules des lignes que tu ne vois jamais peuvent le tester honnêtement.
hand-set-rows-aside = Mettre de côté un quart des lignes
hand-restart-with-rows-aside = Recommencer avec des lignes de côté
hand-restart = Recommencer
hand-reveal = Dévoiler le test
hand-next-open = Nœud ouvert suivant
hand-finish = Laisser finir l’algorithme
hand-drop = { $choices ->
    [one] Retirer mon choix
   *[other] Retirer mes { $choices } choix
}
hand-undo = Annuler mon dernier choix
hand-redo = Rétablir mon choix
hand-standings = Ton arbre et celui de l’algorithme, à taille égale
hand-you = Toi
hand-algorithm = Algorithme
