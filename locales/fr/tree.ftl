blank = vide
category = { SAME($text, blank) ->
    [yes] « { $text } »
   *[no] { $text }
}
title-is-blank = { $column } vide ?
title-is = { $column } = { $value } ?
answer-yes = oui
answer-no = non
answer-or-blank = { $answer } ou vide
answer-other-values = { $count } autres valeurs
statement = { $column } { $condition }
at-most = ≤ { $threshold }
over = > { $threshold }
is = = { $value }
is-not = ≠ { $value }
condition-0-or-1 = (0 ou 1)
condition-branches = ({ $count } branches)
condition-divides-nothing = (ne sépare rien)
condition-is-divides-nothing = = { $value } (ne sépare rien)
record = { $errors ->
    [yes] { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    } sur { $rows }
   *[no] { $count ->
        [one] { $count } juste
       *[other] { $count } justes
    } sur { $rows }
}
record-no-rows = aucune ligne
plus-or-minus = ± { $amount }
measured = { $measure } { $value }
mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
reason-one-value = une seule valeur
reason-one-class = une seule classe
reason-max-depth = profondeur max.
reason-min-split = trop peu de lignes
reason-no-candidate = aucune question
reason-divides-nothing = la gagnante ne sépare rien
reason-min-gain = gain trop faible
reason-max-leaves = max. de feuilles
reason-pruned = élagué
reason-by-hand = ton choix
reason-no-rows = réponse du parent
because-one-row = il n’y a là qu’une ligne
because-pure = toutes ses lignes sont { $prediction }
because-max-depth = la profondeur maximale de { $depth } est atteinte
because-min-split = il y a là moins que les { $rows } lignes requises pour diviser
because-min-leaf = aucune question ne laisse { $rows } lignes dans chaque enfant
because-no-candidate = aucune question ne distingue ses lignes
because-divides-nothing = la question gagnante envoie toutes ses lignes du même côté
because-min-gain = sa meilleure question ne gagne pas plus de { $gain }
because-max-leaves = un arbre d’au plus { $leaves ->
    [one] { $leaves } feuille
   *[other] { $leaves } feuilles
} n’a pas de place pour sa division
because-pruned = la branche en dessous a été élaguée
because-by-hand = tu l’as décidé
opening = La racine contient { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
}. Sans poser de question, la meilleure réponse est { $mean ->
    [yes] leur moyenne, <b>{ $guess }</b>
   *[no] <b>{ $guess }</b>
} : { $record }.
opening-weights = Les réponses et les impuretés tiennent compte du poids des lignes.
opening-stays-leaf = La racine reste une feuille, car { $why }.
step-by-hand = Tu as choisi <b>{ $question }</b> pour ces { $rows } lignes : { $change }.
step-best = { $columns ->
    [1] <b>{ $question }</b> sépare le mieux ces { $rows } lignes : { $change }.
   *[other] Sur { $columns } colonnes, <b>{ $question }</b> sépare le mieux ces { $rows } lignes : { $change }.
}
step-lowest-sum = { $columns ->
    [1] <b>{ $question }</b> donne à ces { $rows } lignes la plus petite somme des Gini, { $sum }.
   *[other] Sur { $columns } colonnes, <b>{ $question }</b> donne à ces { $rows } lignes la plus petite somme des Gini, { $sum }.
}
step-best-ratio = { $columns ->
    [1] <b>{ $question }</b> l’emporte pour ces { $rows } lignes avec un rapport de gain de { $ratio } : { $change }.
   *[other] Sur { $columns } colonnes, <b>{ $question }</b> l’emporte pour ces { $rows } lignes avec un rapport de gain de { $ratio } : { $change }.
}
step-no-gain = <b>{ $question }</b> ne gagne rien pour ces { $rows } lignes ({ $change }), mais aucune question ne fait mieux, et la suivante peut aider.
change-mistakes-stay = les erreurs restent à { $before }
change-mistakes-fall = les erreurs passent de { $before } à { $after }
change-stays = { $impurity } stable à { $before }
change-falls = { $impurity } en baisse, de { $before } à { $after }
branch-ends = La branche { $answer } finit par une feuille, car { $why }.
branches-all = { $count ->
    [2] Les deux branches
   *[other] Les { $count } branches
}
branches-some = Les branches { $answers }
branches-end-variously = { $branches } finissent par des feuilles. Chacune dit pourquoi.
branches-end-pure = { $branches } finissent par des feuilles : chacune a { $reason }.
branches-end-alike = { $branches } finissent par des feuilles : chacune s’arrête, car { $why }.
rule = Si { $conditions }, alors { $target } = { $prediction } ({ $record }).
rule-always = Dans tous les cas, { $target } = { $prediction } ({ $record }).
rule-spread = { $record }, { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
}
rule-to-node = Si { $conditions }, alors la meilleure réponse pour { $target } est { $prediction } ({ $record }).
rule-to-root = Avant toute question, la meilleure réponse pour { $target } est { $prediction } ({ $record }).
rule-between = { $over } < { $column } ≤ { $at_most }
rule-or-is-blank = { $range } ou vide
rule-not = autre que { $value }
turn = { $column } = { $value }, donc la ligne prend la branche « { $answer } ».
turn-reply = { $question } C’est { $value }, donc « { $answer } ».
turn-unseen-is-no = { $column } = { $value }, ce qu’aucune ligne d’entraînement n’avait ici. La réponse reste « non ».
turn-larger = { $column } = { $value }, ce qu’aucune ligne d’entraînement n’avait ici. La ligne suit la plus grosse branche, « { $answer } ».
turn-stays = { $column } = { $value }, qui n’a pas de branche ici. La ligne s’arrête et prend la prédiction de ce nœud.
typed-no-number = « { $text } » n’est pas un nombre, donc { $column } compte comme vide.
remark-leaf = Ce nœud est une feuille, car { $why }.
remark-by-hand = Cette question a été choisie à la main. La liste montre le classement de l’algorithme.
remark-tie = { $count ->
    [one] { $columns } est
   *[other] { $columns } sont
} à égalité avec { $winner }, qui l’emporte car cette colonne vient en premier dans le fichier.
remark-under-average = Un rapport plus élevé n’aide pas { $columns } : une question doit gagner au moins la moyenne pour que son rapport compte.
remark-one-value = Il n’y a rien à demander sur { $columns } : ici, toutes les lignes ont la même valeur.
remark-no-room = Il n’y a rien à demander sur { $columns } : aucune question ne laisse { $rows } lignes dans chaque enfant.
remark-tied-thresholds = { $count } seuils sont à égalité en tête de cette colonne. Le plus bas l’emporte.
remark-tied-classes = Ici, { $classes } ont { $weighted ->
    [yes] le même poids
   *[no] le même effectif
}, donc le nœud prédit la { $first ->
    [yes] première
   *[no] dernière
} classe dans l’ordre, { $prediction }.
remark-outweighs = { $prediction } n’est pas la classe la plus fréquente ici, mais ses lignes pèsent le plus.
remark-no-gain = On ne gagne rien : { $same ->
    [mistakes] les enfants font autant d’erreurs que le nœud
    [mean] chaque enfant a la même moyenne que le nœud
   *[mix] chaque enfant a le même mélange de classes que le nœud
}. Une telle division peut quand même préparer la question suivante.
remark-same-class = Chaque enfant prédit { $class }, donc les erreurs ne changent pas. La division aide quand même : dans l’ensemble, les enfants sont moins mélangés.
remark-blanks = Les lignes qui ont un vide ici prennent la branche « { $answer } ». L’algorithme les essaie des deux côtés et garde le meilleur.
remark-many-categories = Avec { $count } catégories, l’algorithme essaie les regroupements les plus prometteurs, puis déplace les catégories une à une. Il peut donc en exister un meilleur.
remark-under-min-leaf = L’algorithme n’essaierait pas cela : il lui faut { $rows } lignes dans chaque enfant.
remark-best-columns = Voici les { $listed } meilleures colonnes sur { $count }.
remark-many-thresholds = L’algorithme essaie { $count } seuils. Le graphique garde le meilleur de chaque intervalle.
remark-some-dots = Les points montrent { $drawn } lignes sur { $rows }.
note-many-categories = Avec plus de { $count } catégories dans { $columns }, l’algorithme essaie les regroupements les plus prometteurs, puis déplace les catégories une à une. Il peut donc en exister un meilleur.
measure-gini = Gini
measure-entropy = entropie
measure-error = erreur
measure-variance = variance
measure-after = après
measure-gain = gain
measure-gain-ratio = rapport de gain
measure-split-entropy = entropie de la division
measure-sum = somme
measure-sum-of-gini = somme des Gini
measure-alpha = alpha
weight-of-class = poids de { $class }
impurity-of-child = { $impurity } ({ $answer })
sum-of-squares = Σ (y { $sign } { $mean })²
minus = { $first } − { $second }
cost-as-leaf = coût comme feuille
cost-as-branch = coût de ses { $leaves } feuilles
mistakes-before = erreurs avant
mistakes-after = erreurs après
idle-no-numbers = Aucune colonne utilisée ne contient de nombres.
idle-no-categories = Aucune colonne utilisée ne contient de catégories.
idle-no-ties = Une feuille prédit une moyenne : il n’y a pas d’égalité.
idle-no-classes = La cible est un nombre : il n’y a pas de classes à pondérer.
idle-one-criterion = La variance est le seul critère pour prédire un nombre.
difference-asks = demande « { $question } »
difference-stops = s’arrête et prédit { $prediction }
difference = La première différence est { $depth ->
    [0] à la racine
   *[other] à la profondeur { $depth }
} : { $alike ->
    [yes] chacun { $ours }, mais ils séparent les lignes autrement.
   *[no] l’arbre actuel { $ours }, alors que l’arbre épinglé { $theirs }.
}
difference-none = Les deux arbres sont identiques.
difference-same-questions = Les deux arbres posent les mêmes questions.
difference-other-target = Les arbres ne prédisent pas la même chose : on ne peut pas comparer leurs scores.
difference-other-rows = Le tableau a été lu de deux façons : les arbres ne sont pas testés sur les mêmes lignes.
report-heading = Prédire { $target } : { $nodes ->
    [one] { $nodes } nœud
   *[other] { $nodes } nœuds
}, { $leaves }, profondeur { $depth }
report-all-rows = toutes les lignes
report-node = { $way } : { $rows }{ $counts }, { $impurity }
report-leaf = { $node } → { $prediction } ({ $record } ; { $reason })
report-classes = Les effectifs sont ceux de { $classes }
report-training = Entraînement : { $loss }
report-test = Test : { $loss }
report-importance = Importance des colonnes
class-count = { $class } : { $count }
doing-reading = Lecture du fichier
doing-growing = Construction de l’arbre
no-such = { $thing ->
    [file] Ce fichier n’existe pas
    [table] Ce tableau n’existe pas
    [node] Ce nœud n’existe pas
   *[column] Cette colonne n’est pas utilisée
}.
divides-nothing = Cette question envoie toutes ces lignes du même côté.
