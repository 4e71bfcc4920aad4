export-menu = Exporter
export-menu-growing = Le nouvel arbre pousse encore.
export-menu-tree = Arbre
export-menu-picture-as = { $picture } en { $format }
export-menu-finished = L’arbre terminé
export-menu-at-step = L’arbre à l’étape { $step }
export-menu-fold = L’arbre du bloc { $fold }
export-menu-fold-at-step = L’arbre du bloc { $fold }, à l’étape { $step }
export-as-rules = Règles
export-as-rules-about = Une par feuille, en toutes lettres
export-as-python = Python
export-as-python-about = Une fonction qui prédit une ligne
export-as-sql = SQL
export-as-sql-about = Une expression à appliquer à une table dans sa base de données
export-as-dot = Graphviz DOT
export-as-dot-about = À mettre en forme dans un autre programme
export-as-model = Modèle
export-as-model-about = Pour la commande espalier predict. Il ne contient aucune ligne
export-menu-worksheet = Fiche d’exercices…
export-menu-worksheet-about = Les premières divisions à calculer à la main, avec un corrigé
export-menu-worksheet-hidden = Le corrigé de la fiche trahirait les réponses à deviner.
picture-tree-title = Arbre de décision
picture-target = Prédire { $target }
picture-mean = moyenne { $mean }
picture-too-many-nodes = Une image contient au plus { $most } nœuds, et cet arbre en a { $nodes }. Réduis la profondeur, reviens à une étape précédente, ou exporte ses règles.
picture-too-large = C’est trop grand pour un PNG lisible. Enregistre en SVG, ou à une étape précédente.
worksheet-title = Fiche d’exercices
worksheet-too-many-rows = Une fiche accepte au plus { $most } lignes, et cet arbre en a { $count }.
worksheet-too-many-columns = Une fiche accepte au plus { $most } colonnes à étudier, et cet arbre en a { $count }.
worksheet-too-many-classes = Une fiche accepte au plus { $most } classes, et cet arbre en a { $count }.
worksheet-no-split = Cet arbre ne fait aucune division : il n’y a rien à calculer.
worksheet-try-sample = Essayer avec Tennis
worksheet-work-out = Calculer <splits/>
worksheet-splits-label = Divisions à calculer
worksheet-splits = { $count ->
    [one] { $count } division
   *[other] { $count } divisions
}
worksheet-key-apart = Le corrigé commence sur une page à part.
worksheet-print = Imprimer ou enregistrer en PDF
worksheet-preview = Aperçu
worksheet-heading = Construire un arbre de décision : { $table }
worksheet-name = Nom <blank/>
worksheet-task = Trouve les questions qui prédisent le mieux <b>{ $target }</b>. Arrondis à { $decimals ->
    [one] { $decimals } décimale
   *[other] { $decimals } décimales
}.
worksheet-gini = Gini = 1 − p₁² − p₂² − …, où p₁, p₂, … sont les fréquences des classes parmi les lignes.
worksheet-entropy = Entropie = − p₁ log₂ p₁ − p₂ log₂ p₂ − …, où p₁, p₂, … sont les fréquences des classes parmi les lignes.
worksheet-error = Erreur = la part des lignes qui ne sont pas de la classe la plus fréquente.
worksheet-variance = Variance = la moyenne des carrés des écarts à la moyenne.
worksheet-after-gini = Après = la somme, pour chaque branche, de son Gini × sa part des lignes.
worksheet-after-entropy = Après = la somme, pour chaque branche, de son entropie × sa part des lignes.
worksheet-after-error = Après = la somme, pour chaque branche, de son erreur × sa part des lignes.
worksheet-after-variance = Après = la somme, pour chaque branche, de sa variance × sa part des lignes.
worksheet-largest-gain = Gain = avant − après. Le plus grand gain l’emporte.
worksheet-smallest-sum = Additionne les Gini des branches, quelle que soit leur taille. La plus petite somme l’emporte.
worksheet-ratio = Gain = avant − après. Rapport de gain = gain ÷ entropie des tailles des branches.
worksheet-largest-ratio = Parmi les questions qui ont au moins le gain moyen, le plus grand rapport l’emporte.
worksheet-row = Ligne
worksheet-blank-cell = vide
worksheet-letter = <b>{ $letter }</b> : { $column }
worksheet-first-split = Division { $number }. <detail>Utilise toutes les lignes.</detail>
worksheet-later-split = Division { $number }. <detail>Utilise seulement les lignes avec { $answers }.</detail>
worksheet-answer = { $question } : { $answer }
worksheet-column = Colonne
worksheet-branch = Branche
worksheet-mean = Moyenne
worksheet-rows = Lignes
worksheet-impurity = { $criterion ->
    [entropy] Entropie
    [gain-ratio] Entropie
    [error] Erreur
    [variance] Variance
   *[gini] Gini
}
worksheet-heading-after = Après
worksheet-heading-gain = Gain
worksheet-heading-ratio = Rapport de gain
worksheet-heading-sum = Somme des Gini
worksheet-before = Avant la division
worksheet-best = La meilleure question : <blank/>
worksheet-no-question = aucune
worksheet-by-hand = Cette division a été choisie à la main : <b>{ $question }</b>
worksheet-key = Corrigé : { $table }
worksheet-rounding = Les nombres ne sont arrondis qu’à la fin : le dernier chiffre d’un élève peut donc différer.
