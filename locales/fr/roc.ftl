measure-log-loss = <term-log-loss>Perte log</term-log-loss> <b>{ $value }</b>
measure-auc = <term-auc>Aire ROC</term-auc> <b>{ $value }</b>
measure-mse = <term-mse>MSE</term-mse> <b>{ $value }</b>
measure-r2 = <term-r-squared>R²</term-r-squared> <b>{ $value }</b>
row-path-probability = Probabilité : { $shares }
row-path-weighted-probability = Probabilité, avec les poids des classes : { $shares }
mistakes-which-rows = Lignes
mistakes-of-held-out = Test
mistakes-of-training = Entraînement
mistakes-training-count = { $sense ->
    [wrong] { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }
   *[right] { $right ->
        [one] { $right } juste
       *[other] { $right } justes
    }
} sur { $rows } lignes d’entraînement
view-roc = Courbe ROC
roc-rule = Prédire <class/> si sa probabilité atteint <slider/>
roc-positive = Classe positive
roc-cut-off = Seuil de décision
roc-picture = Courbe ROC : la sensibilité et les fausses alertes pour chaque seuil de décision
roc-up = ↑ sensibilité
roc-across = fausses alertes (1 − spécificité) →
roc-sensitivity = <term-sensitivity>Sensibilité</term-sensitivity> <b>{ $share }</b> <muted>· { $class } : { $count } sur { $rows }</muted>
roc-specificity = <term-specificity>Spécificité</term-specificity> <b>{ $share }</b> <muted>· { $class } : { $count } sur { $rows }</muted>
roc-needs-both = Une courbe ROC demande des lignes mises de côté des deux classes, et d’aucune autre.
roc-leaves = { $model ->
    [ensemble] Le seuil de décision s’applique à la probabilité que les arbres donnent ensemble : cet arbre ne change donc pas.
    [folds] Chaque feuille compare sa probabilité au seuil de décision. L’arbre de chaque bloc fait de même pour ses lignes mises de côté.
   *[tree] Chaque feuille compare sa probabilité au seuil de décision.
}
roc-only-here = L’onglet Prédire et les exports gardent la classe la plus probable.
shuffled-compare = Comparer en mélangeant chaque colonne
shuffled-by-gain = Part du gain
shuffled-by-score = { $task ->
    [regress] RMSE ajoutée
   *[classify] Points d’exactitude perdus
}
shuffled-why = Le gain est compté sur les lignes d’entraînement, où une colonne aux nombreuses valeurs gagne même par hasard. Mélanger une colonne parmi les lignes mises de côté montre ce qu’elle vaut sur de nouvelles lignes : le hasard rapporte environ 0, et une colonne que d’autres peuvent remplacer rapporte peu.
shuffled-repeats = { $count ->
    [one] Chaque colonne a été mélangée une fois.
   *[other] Chaque nombre est la moyenne de { $count } mélanges.
}
glossary-auc = L’aire sous la courbe ROC : la fréquence à laquelle une ligne positive reçoit une probabilité plus forte qu’une négative. Le hasard donne 0,5, et le mieux est 1.
glossary-log-loss = La moyenne de −ln p, où p est la probabilité donnée à la vraie classe d’une ligne. Le mieux est 0, et se tromper en étant sûr coûte le plus cher.
glossary-mse = Erreur quadratique moyenne : la moyenne des carrés des écarts.
glossary-r-squared = 1 moins le rapport entre l’erreur quadratique et celle qu’on ferait en répondant la moyenne de ces lignes. Le mieux est 1 ; sous 0, c’est pire que cette réponse.
glossary-sensitivity = Parmi les lignes vraiment positives, la part qui est trouvée.
glossary-specificity = Parmi les lignes vraiment négatives, la part qui ne déclenche pas de fausse alerte.
lesson-rare = Quand 95 % de réussite ne sert à rien
lesson-rare-about = Une classe rare, et ce que cache l’exactitude.
lesson-rare-1-ask = Combien des 20 malades l’arbre trouve-t-il ?
lesson-rare-1-lead = Sur 400 personnes inventées, 20 sont malades. L’arbre terminé réussit à 95,0 % sur des personnes qu’il n’a pas vues.
lesson-rare-1a = Presque tous
lesson-rare-1b = Environ la moitié
lesson-rare-1c = Aucun
lesson-rare-1-tell = Chaque feuille prédit « saine ». L’arbre réussit ainsi <b>380 sur 400</b>, et ne trouve aucun malade.
lesson-rare-2-ask = Que devient l’exactitude si une feuille alerte plus tôt ?
lesson-rare-2-lead = Certaines feuilles ont bien plus de malades que d’autres. Faisons prédire « malade » dès une probabilité de 20,0 %, au lieu de 50,0 %.
lesson-rare-2a = Elle monte
lesson-rare-2b = Elle baisse
lesson-rare-2-tell = L’arbre ne réussit plus que <b>372 sur 400</b>. Mais il trouve <b>15 malades sur 20</b> : la <term-sensitivity>sensibilité</term-sensitivity> est de 75,0 %. Il est moins exact, et bien plus utile.
lesson-rare-3-ask = Avec un seuil de décision de 5,0 %, qui reçoit le plus d’alertes ?
lesson-rare-3-lead = Un seuil de décision plus bas monte le long de la courbe, vers la droite.
lesson-rare-3a = Les malades
lesson-rare-3b = Les personnes saines
lesson-rare-3-tell = <b>47</b> personnes saines sont alertées, et <b>16</b> malades. La <term-specificity>spécificité</term-specificity> est encore de 87,6 %, mais les personnes saines sont si nombreuses que la plupart des alertes sont fausses.
lesson-rare-ending = Quand une classe est rare, l’exactitude ne dit pas grand-chose. Regarde les deux sortes d’erreurs, et demande-toi ce que coûte chacune. Déplace le seuil de décision sur la courbe : où le mettrais-tu ?
