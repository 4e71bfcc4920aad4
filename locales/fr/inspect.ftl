help-columns = Colonnes (COLUMN est un nom, ou un numéro à partir de 1)
help-target = La colonne à prédire.
help-task = Si la cible est faite de classes ou d’un nombre.
help-ignore = Écarter une colonne. Répétable.
help-keep = Utiliser une colonne qui serait écartée. Répétable.
help-only = N’utiliser aucune autre colonne. Répétable.
help-kind = Lire une colonne comme { $kinds }. Répétable.
help-order = Ranger des catégories dans l’ordre croissant, pour les couper comme des nombres. Répétable.
help-date-order = Lire les dates telles que 3/4/2025 comme { $orders }. Répétable.
help-date-part = Remplacer une date par sa partie { $parts }. Répétable.
help-blank = Vider une valeur : taille=-999. Répétable.
help-keep-na = NA est une valeur dans cette colonne, pas un vide. Répétable.
help-groups = Couper des nombres en groupes : Ventes=8:Bas,Haut. Répétable.
help-count-column = Elle donne l’effectif de chaque ligne.
help-drop-repeats = Ne garder que la première des lignes identiques dans toutes les colonnes.
help-reading = Lecture (ce qui n’est pas indiqué est deviné)
help-sheet = La feuille d’un classeur, par son nom ou son numéro à partir de 1.
help-encoding = Par exemple utf-8, windows-1252, gbk ou shift_jis.
help-separator = Ce qui sépare les cellules.
help-header = La première ligne nomme les colonnes.
help-no-header = La première ligne contient des données.
help-header-lines = La ligne de l’en-tête, ou sa première et sa dernière, comptées à partir de 1.
help-keep-line = Cette ligne contient des données, alors qu’elle serait ignorée. Répétable.
help-decimal = Le séparateur décimal.
help-inspect = Montre comment FILE est lu. Si FILE est -, c’est l’entrée standard.
help-inspect-json = Afficher du JSON.
call-used-and-ignored = On ne peut pas à la fois utiliser et ignorer « { $name } ».
call-not-a-workbook = --sheet sert aux classeurs, et ce fichier n’en est pas un.
call-not-a-line = --{ $name } attend un numéro de ligne à partir de 1, pas « { $text } ».
call-not-a-pair = --{ $name } attend COLUMN=…, pas « { $text } ».
call-bad-cuts = --groups attend des nombres comme coupures, par exemple 10,20, pas « { $text } ».
call-group-names = --groups attend { $needed } noms pour les coupures { $cuts }, pas { $count }.
call-no-such-name = { $what ->
    [sheet] Il n’y a pas de feuille « { $wanted } ». Les feuilles sont : { $names }.
   *[column] Il n’y a pas de colonne « { $wanted } ». Les colonnes sont : { $names }.
}
inspect-summary = { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
}, { $columns } colonnes ; { $format }
inspect-sheet = feuille « { $name } » sur { $count }
inspect-separator = séparé par des { $separator ->
    [semicolon] points-virgules
    [tab] tabulations
    [pipe] barres verticales
    [whitespace] espaces
   *[comma] virgules
}
inspect-header = avec en-tête
inspect-no-header = sans en-tête
inspect-decimal = { $decimal ->
    [comma] virgule décimale
   *[point] point décimal
}
inspect-head-column = colonne
inspect-head-kind = type
inspect-head-blanks = vides
inspect-head-role = rôle
inspect-kind = { $kind ->
    [number] nombre
    [date] date
    [time] heure
    [duration] durée
    [answers] réponses
   *[category] catégorie
}
inspect-used = utilisée
inspect-target = cible, { $task ->
    [regress] régression
   *[classify] classification
}
inspect-guessed-target = cible (devinée), { $task ->
    [regress] régression
   *[classify] classification
}
