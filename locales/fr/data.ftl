data-heading = Le tableau tel qu’il a été saisi
data-choose-columns = Choisir les colonnes <muted>{ $used } sur { $count }</muted>
data-go-to-row = Aller à la ligne
data-rows = Les lignes
data-sheet = Feuille
data-encoding = Encodage
data-encoding-utf-8 = UTF-8
data-encoding-utf-16le = UTF-16
data-encoding-utf-16be = UTF-16 gros-boutiste
data-encoding-windows-1252 = Occidental (1252)
data-encoding-macintosh = Occidental (Mac)
data-encoding-windows-1250 = Europe centrale (1250)
data-encoding-iso-8859-2 = Europe centrale (ISO)
data-encoding-windows-1251 = Cyrillique (1251)
data-encoding-koi8-u = Cyrillique (KOI8)
data-encoding-windows-1253 = Grec (1253)
data-encoding-windows-1254 = Turc (1254)
data-encoding-windows-1255 = Hébreu (1255)
data-encoding-windows-1256 = Arabe (1256)
data-encoding-windows-1257 = Balte (1257)
data-encoding-windows-1258 = Vietnamien (1258)
data-encoding-windows-874 = Thaï (874)
data-encoding-gbk = Chinois (GBK)
data-encoding-big5 = Chinois (Big5)
data-encoding-shift_jis = Japonais (Shift-JIS)
data-encoding-euc-jp = Japonais (EUC)
data-encoding-euc-kr = Coréen (EUC)
data-separator = Séparateur
data-separator-comma = virgule
data-separator-semicolon = point-virgule
data-separator-tab = tabulation
data-separator-pipe = barre |
data-separator-whitespace = espaces
data-header = En-tête
data-header-first-row = première ligne
data-header-lines = { $isOne ->
    [yes] ligne { $first }
   *[no] lignes { $first } à { $last }
}
data-header-none = aucun
data-decimal = Séparateur décimal
data-decimal-point = point (1.5)
data-decimal-comma = virgule (1,5)
data-our-guess = deviné
data-target = cible
data-use-column = Utiliser { $name }
data-may-ask = L’arbre peut l’utiliser
data-categories = { $sort ->
    [ordered] { $count } dans l’ordre
    [answers] { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }
   *[category] { $count ->
        [one] { $count } catégorie
       *[other] { $count } catégories
    }
}
data-holds-kind = { $kind ->
    [number] nombres
    [date] dates
    [time] heures
    [duration] durées
    [answers] choix multiples
    [empty] vide
   *[category] catégories
}
data-blanks = { $count ->
    [0] aucun vide
    [one] { $count } vide
   *[other] { $count } vides
}
data-gives-away = trahit la réponse
data-range = <end>{ $min }</end> <unseen>à</unseen> <end>{ $max }</end>
data-chosen-column = La colonne choisie
data-column = Colonne
data-is-target = { $guessed ->
    [yes] La cible : l’arbre la prédit. Elle a été devinée, vérifie-la.
   *[no] La cible : l’arbre la prédit.
}
data-is-used = { $givesAway ->
    [yes] Elle trahit la réponse.
   *[no] L’arbre peut l’utiliser.
}
data-rename-column = Nouveau nom
data-delete-column = Supprimer la colonne
data-values = Renommer, fusionner, filtrer…
data-leave-out = Écarter
data-bring-back = Reprendre
data-make-target = En faire la cible
data-holds = Contenu
data-date-part = Prendre
data-date-part-whole = la date entière
data-date-part-weekday = le jour de la semaine
data-date-part-month = le mois
data-date-part-year = l’année
data-date-order = Écriture
data-date-day-first = jour d’abord
data-date-month-first = mois d’abord
data-predict = Prédire
data-predict-number = Un nombre
data-predict-classes = Des classes
data-change-groups = Modifier les groupes…
data-cut-into-groups = Couper en groupes…
data-back-to-numbers = Revenir aux nombres
data-keep-na = « NA » est une valeur, pas un vide
data-is-count = Donne l’effectif de chaque ligne
data-order = Ordonner…
data-order-change = Modifier l’ordre…
data-order-none = Sans ordre
data-order-suggested = Mettre dans cet ordre : { $steps }
data-order-title = L’ordre de « { $name } »
data-order-help = Fais glisser la plus petite en haut. L’arbre les coupera comme des nombres.
data-order-down = Descendre { $value }
data-order-reverse = Inverser
data-order-apply = Utiliser cet ordre
data-choose-title = Colonnes que l’arbre peut utiliser
data-find-column = Chercher une colonne
data-tick-all = Toutes
data-tick-none = Aucune
data-none-found = Aucune colonne n’a cela dans son nom.
data-more-found = Encore { $count } : tape pour les trouver.
data-use-columns = Utiliser { $count ->
    [one] { $count } colonne
   *[other] { $count } colonnes
}
data-groups-title = Couper « { $name } » en groupes
data-group-up-to = Inférieur ou égal à
data-group-above = Au-delà
data-group-end = Borne supérieure du groupe { $place }
data-group-end-unread = La borne supérieure du groupe { $place } doit être un nombre, comme 1,5 ou 1.5.
data-group-name = Nom du groupe { $place }
data-group-name-hint = Nom (facultatif)
data-group-remove = Retirer le groupe { $place }
data-group-add = Ajouter un groupe
data-groups-even = Même amplitude
data-groups-make = Créer les groupes
group-up-to = jusqu’à { $high }
group-between = plus de { $low } jusqu’à { $high }
group-over = plus de { $low }
data-notes = Remarques
data-no-notes = Rien n’a été ignoré, fusionné ou vidé.
data-changes-result = Change le résultat :
data-show-cells = Voir où
data-remedy-keep-na = Garder « NA » comme valeur
data-remedy-blank = Vider { $value }
data-show-column = Voir la colonne
data-more-notes = { $count ->
    [0] Voir les données
    [one] { $count } autre remarque
   *[other] { $count } autres remarques
}
data-leave-giveaways = { $count ->
    [one] L’écarter
   *[other] Les écarter
}
data-count-offer = La colonne « { $name } » donne-t-elle l’effectif de chaque ligne ?
data-count-accept = Oui, c’est l’effectif
data-count-decline = Non
data-sheet-offer = Ce classeur a { $count } feuilles de calcul. L’arbre est construit sur :
data-target-offer = Que faut-il prédire ?
data-target-range = de { $min } à { $max }
data-target-many = { $count } valeurs : { $values }, …
data-codes-offer = { $others ->
    [0] ID3 va couper « { $first } » comme une quantité. Ses quelques entiers sont-ils des codes de catégories ?
    [one] ID3 va couper « { $first } » et une autre colonne comme des quantités. Leurs quelques entiers sont-ils des codes de catégories ?
   *[other] ID3 va couper « { $first } » et { $others } autres colonnes comme des quantités. Leurs quelques entiers sont-ils des codes de catégories ?
}
data-codes-accept = Oui, en faire des catégories
data-codes-decline = Non, ce sont des quantités
data-cell = Ligne { $row }, { $column }
data-cell-hint = Choisis une cellule pour la modifier ou supprimer sa ligne.
data-mark = { $mark ->
    [no-value] « { $text } » signifie « pas de valeur » : c’est lu comme un vide.
    [stray] « { $text } » ne ressemble pas au reste de sa colonne : c’est lu comme un vide.
    [merged] « { $text } » est pris pour une autre écriture de « { $value } ».
    [number] « { $text } » est lu comme le nombre { $value }.
    [grouped] « { $text } » compte comme « { $value } ».
   *[replaced] { $isBlank ->
        [yes] Tu as vidé « { $text } ».
       *[no] Tu as changé « { $text } » en « { $value } ».
    }
}
data-cell-was = { $isBlank ->
    [yes] Dans le fichier, elle est vide.
   *[no] Le fichier contient « { $text } ».
}
data-put-back = Rétablir
data-delete-row = Supprimer la ligne { $row }
data-make-header = En faire l’en-tête
data-bring-back-line = Utiliser cette ligne
data-skipped = Ligne { $line } du fichier ignorée : { $reason ->
    [title] au-dessus de l’en-tête
    [units] unités ou descriptions
    [wrong-length] trop ou trop peu de cellules
    [total] un total ou une moyenne
    [repeated-header] l’en-tête répété
    [empty] vide
   *[remark] un commentaire
}
data-table-menu = Modifier le tableau
data-add-rows = Ajouter des lignes
data-add-column = Ajouter une colonne
data-added-column = nouvelle colonne
data-kinds = Changer le type de colonnes…
data-kinds-about = Pour les catégories codées par des nombres
data-kinds-title = Colonnes à mettre au même type
data-kinds-numbers = En faire des nombres
data-kinds-categories = En faire des catégories
data-show-tree = Afficher l’arbre à côté
data-hide-tree = Masquer l’arbre
data-download = Télécharger en CSV
data-download-about = Avec tes modifications
data-csv-name = { $table }-corrigé.csv
data-new-row = Une nouvelle ligne
data-add-row = Ajouter la ligne
data-done = Terminé
data-new-table = Saisir un tableau
data-new-table-about = Recopié en classe, ou collé depuis un tableur
data-new-table-name = Mon tableau
data-new-table-help = Nomme les colonnes et saisis la première ligne. L’arbre suivra chaque ligne que tu ajoutes. Tu peux aussi coller un tableau entier dans n’importe quel champ.
data-new-names = Les colonnes
data-new-first-row = La première ligne
data-new-column = Colonne { $place }
data-new-target = À prédire
data-new-start = Créer le tableau
data-values-title = Les valeurs de « { $name } »
data-values-help = Écris sur une valeur pour la renommer. Coche des valeurs pour les boutons ci-dessous.
data-values-others = { $count ->
    [one] { $count } valeur plus rare n’est pas affichée.
   *[other] { $count } valeurs plus rares ne sont pas affichées.
}
data-tick-value = Cocher { $value }
data-rename-value = Nom de { $value }
data-merge = Fusionner
data-make-blank = Vider
data-keep-only = Ne garder que leurs lignes
data-keep-range = Ne garder que les lignes d’un intervalle
data-range-least = De
data-range-most = À
data-part-spellings = Distinguer majuscules et minuscules
data-changes = Tes modifications
data-take-back = Annuler
data-take-back-change = Annuler : { $change }
data-change-cells = { $count ->
    [one] { $count } cellule est modifiée.
   *[other] { $count } cellules sont modifiées.
}
data-change-rows = { $count ->
    [one] { $count } ligne est supprimée.
   *[other] { $count } lignes sont supprimées.
}
data-change-columns = { $count ->
    [one] { $count } colonne est supprimée.
   *[other] { $count } colonnes sont supprimées.
}
data-change-value = { $isBlank ->
    [yes] Dans « { $column } », « { $from } » devient vide.
   *[no] Dans « { $column } », « { $from } » devient « { $to } ».
}
data-change-case = Dans « { $column } », les majuscules comptent.
data-change-only = On ne garde que les lignes où « { $column } » vaut { $values }.
data-change-range = On ne garde que les lignes où « { $column } » { $open ->
    [top] vaut au moins { $least }
    [bottom] vaut au plus { $most }
   *[none] va de { $least } à { $most }
}.
