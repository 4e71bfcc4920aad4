doing-pruning = Élagage de l’arbre
shared-without-weights = Le Gini non pondéré ignore le nombre de lignes d’un enfant : il ne marche pas avec des vides répartis. Choisis un autre critère, ou garde les vides ensemble.
too-many-parts = Répartir les vides ferait plus de { $limit } fractions de lignes. Réduis la profondeur, écarte les colonnes qui ont le plus de vides, ou garde les vides ensemble.
reason-collapsed = replié
reason-raised = fin de branche remontée
because-empty = aucune ligne d’entraînement n’y arrive, d’où la même réponse que son parent
because-collapsed = la branche construite en dessous ne corrigeait aucune erreur
because-raised = c’en était déjà une avant que l’élagage remonte sa branche
because-nothing-wins = aucune question n’y gagne assez en laissant assez de lignes dans deux enfants
idle-under-c45 = Avec C4.5, une question sans gain ne l’emporte jamais.
report-empty-leaf = { $way } : aucune ligne → { $prediction } (réponse du parent)
step-raised = L’élagage a remonté <b>{ $question }</b> d’une branche jusqu’à ces { $rows } lignes : { $change }.
step-shares = { $rows ->
    [one] { $rows } ligne a un vide et descend
   *[other] { $rows } lignes ont un vide et descendent
} par fractions dans toutes les branches.
share-of-branch = { $share } vers « { $answer } »
remark-shared = { $rows ->
    [one] { $rows } ligne a un vide ici. Elle ne compte pas dans le gain, puis elle est répartie : { $shares }.
   *[other] { $rows } lignes ont un vide ici. Elles ne comptent pas dans le gain, puis chacune est répartie : { $shares }.
}
remark-charge = Parmi { $cuts } coupures, l’une peut gagner par hasard : C4.5 retire donc une pénalité du gain.
remark-too-few-for-c45 = Il n’y a rien à demander sur { $columns } : aucune question ne laisse assez de lignes dans deux enfants.
remark-raised = L’élagage a remonté cette question d’une branche. La liste montre le classement de l’algorithme pour ces lignes.
charge-for-cuts = pénalité pour { $cuts } coupures
gain-after-charge = gain moins la pénalité
log-of = log₂ { $number }
turn-shared = { $column } est vide, donc la ligne est répartie : { $shares }.
part-of-row = Une part de { $share } arrive là où { $conditions } : { $prediction } ({ $record }).
rest-of-row = Une part de { $share } arrive dans { $leaves } autres feuilles.
pessimistic-as-branch = Avec ses { $leaves } feuilles
pessimistic-as-leaf = En une seule feuille
pessimistic-as-raised = En remontant « { $question } » à sa place
pessimistic-wrong = { $wrong } sur { $rows }
pessimistic-keeps = La branche reste : l’estimation de chaque forme plus petite dépasse la sienne de plus de { $margin }.
pessimistic-prunes = Elle devient une feuille : cette estimation est la plus basse, à { $margin } près.
pessimistic-raises = Sa plus grosse branche remonte et prend toutes ses lignes : cette estimation est la plus basse, à { $margin } près. La branche est ensuite élaguée à nouveau.
export-shares-blanks = Cet arbre répartit un vide entre toutes ses branches et additionne leurs réponses, ce que le code ne ferait pas. Enregistre plutôt le modèle, ou garde les vides ensemble.
note-rules-share-blanks = Une ligne qui a un vide suit, pour une part, chaque règle qui pourrait lui convenir, et les réponses s’additionnent.
prune-by-estimates = par estimation
rows-part = part
estimates-about = Une feuille fera plus d’erreurs sur de nouvelles lignes que sur les siennes, surtout si elle est petite. C4.5 estime combien, avec une confiance de { $confidence }, et juge chaque branche de bas en haut.
estimates-replay = Revoir l’élagage
estimates-done = Après { $steps ->
    [one] { $steps } décision
   *[other] { $steps } décisions
}, l’arbre a { $leaves ->
    [one] { $leaves } feuille
   *[other] { $leaves } feuilles
}.
estimates-step = { $step } sur { $steps } : { $question }
estimates-mistakes = erreurs
estimates-estimate = estimation
estimates-raise = Remonter sa branche
estimates-mark-raise = à remplacer
raised-no-choice = L’élagage a remonté cette branche : on ne peut pas la modifier à la main.
raised-stop-pruning = Désactiver cet élagage
row-path-blend = Au total, ses parts donnent { $shares }.
row-path-blend-share = { $class } { $share }
row-path-blend-mean = C’est la moyenne pondérée des réponses de ses parts.
predict-about-sharing = Laisse une valeur vide pour voir la ligne descendre par fractions dans toutes les branches.
