read-empty = Le fichier est vide.
read-empty-sheet = La feuille { $sheet } est vide.
read-in-sheet = La feuille { $sheet } est illisible. { $cause }
read-no-rows = Le tableau a un en-tête, mais aucune ligne en dessous.
read-one-column = Le tableau n’a qu’une colonne. Un arbre a besoin d’une colonne à prédire et d’une autre pour ses questions, dans des cellules distinctes ou séparées par une virgule, un point-virgule, une tabulation, une barre verticale ou une espace.
read-not-a-table = Le fichier { $what ->
    [picture] est une image, pas un tableau.
    [pdf] est un PDF, pas un tableau.
    [archive] est une archive compressée, pas un tableau.
    [zip] est une archive zip, pas un tableau.
    [database] est une base de données, pas un tableau.
    [parquet] est au format Parquet, illisible ici.
    [document] est un document, pas un tableau.
    [web-page] est une page web, pas un tableau.
    [xml] est du XML, pas un tableau.
    [json] est du JSON, pas un tableau.
    [own-format] est au format propre à un logiciel (.xlsb ou Numbers), illisible ici.
   *[binary] contient des données binaires (ou du texte UTF-16 sans indicateur d’ordre des octets), pas un tableau.
} Enregistre le tableau en CSV ou comme classeur (.xlsx).
read-locked = Le classeur est protégé par un mot de passe. Enregistre une copie sans mot de passe.
read-damaged = Le classeur est endommagé et illisible ({ $cause }).
snapshot-damaged = Le tableau joint à ce travail est endommagé. Demande une nouvelle copie.
read-unsaved-formulas = À partir de la ligne { $line }, les formules n’ont pas de valeur enregistrée. Ouvre le classeur dans un tableur et enregistre-le, pour qu’elles soient calculées.
read-unclosed-quote = Un guillemet (") s’ouvre à la ligne { $line } et n’est jamais fermé. Ferme-le ou retire-le.
read-ragged = La ligne { $line } a { $found ->
    [one] { $found } cellule
   *[other] { $found } cellules
} alors que le tableau en a { $expected }, et la longueur est fausse pour { $rows } des { $all } lignes. Cherche un séparateur manquant ou en trop.
read-header-length = L’en-tête de la ligne { $line } a { $found } noms, mais les lignes ont { $expected } cellules. Cherche un séparateur manquant ou en trop, par exemple une virgule décimale sans guillemets.
read-arff = La ligne { $line } du fichier ARFF n’a pas été comprise. { $expected ->
    [data] Il se termine sans @data suivi de lignes.
    [type] Un attribut doit avoir un nom, puis numeric, string, date ou une liste de valeurs entre accolades.
    [no-weight] Une ligne ne peut pas être suivie d’un poids. Mets le poids dans une colonne, et utilise-la comme effectif.
    [quote] Un guillemet n’est jamais fermé.
    [pairs] Une ligne creuse doit contenir, entre accolades, des paires faites d’un numéro d’attribut et d’une valeur.
   *[attribute] Seules des lignes @attribute peuvent précéder @data.
}
read-blank-count = { $column } ne peut pas donner l’effectif de chaque ligne : à la ligne { $row }, il y a un vide, pas un entier positif ou nul.
read-bad-count = { $column } ne peut pas donner l’effectif de chaque ligne : à la ligne { $row }, il y a { $cell }, pas un entier positif ou nul.
read-too-large = Le fichier dépasse la limite de 250 Mo.
read-too-large-unpacked = Une fois décompressé, le fichier dépasse la limite de 250 Mo.
read-too-many-rows = Le tableau dépasse la limite de 2 000 000 de lignes.
read-too-many-columns = Le tableau dépasse la limite de 5000 colonnes.
read-too-many-cells = Le tableau dépasse la limite de 50 000 000 de cellules.
read-too-sparse = Les feuilles du classeur couvrent trop de cellules pour un fichier .xls de cette taille. Supprime les cellules isolées loin du tableau, ou enregistre-le en .xlsx.
read-no-such-column = Il n’y a pas de colonne { $column } : le tableau en a { $width }.
read-no-such-encoding = { $label } n’est pas un encodage. Essaie utf-8, windows-1252, gbk ou shift_jis.
read-no-such-header = Les lignes { $first } à { $last } ne contiennent rien qui puisse servir d’en-tête.
read-no-such-sheet = Cette feuille n’existe pas : le classeur en a { $count }.
read-no-sheets = Le fichier n’est pas un classeur : il n’y a pas de feuille à choisir.
read-counts-all-zero = Tous les effectifs de { $column } valent 0 : il ne reste aucune ligne.
read-over = Le fichier a déjà été lu.
groups-not-rising = Les coupures entre les groupes doivent être des nombres croissants.
groups-too-many-names = Il y a { $names } noms pour { $groups } groupes.
groups-same-name = Deux groupes s’appellent { $name }.
groups-no-numbers = { $column } n’a pas de nombres à couper en groupes.
roles-cannot-regress = { $column } contient des catégories, pas des nombres : la régression est impossible.
text-on-line = { $text } à la ligne { $line }
line-number = ligne { $line }
line-range = lignes { $first } à { $last }
line-with-cells = la ligne { $line } a { $count ->
    [one] { $count } cellule
   *[other] { $count } cellules
}
column-renamed = la colonne { $column } devient { $name }
merged-as = { $cell } lu comme { $label }
near-miss = { $cell } ressemble à { $common }
note-and-others = { $note } C’est pareil pour { $columns }.
note-encoding = Le fichier n’est pas en Unicode, donc son encodage a été deviné : { $encoding }. Si des lettres semblent fausses, choisis-en un autre.
note-bad-bytes = Certains octets ne sont pas du texte { $encoding } et s’affichent comme �, dès la ligne { $line }. Essaie un autre encodage.
note-other-sheets = La feuille lue est { $sheet }, qui a le plus grand tableau. Tu peux en choisir une autre : { $others }.
note-unsaved-formulas = Des formules sans valeur enregistrée ont été lues comme des vides, dès la ligne { $line }. Ouvre le classeur dans un tableur et enregistre-le.
note-merged-cells = Une cellule fusionnée compte pour chaque cellule qu’elle couvre, dès la ligne { $line }.
note-quoted-lines = Chaque ligne entière était entre guillemets, dès la ligne 1. Ils ont été retirés.
note-doubled-tabs = Plusieurs tabulations à la suite ont été lues comme une seule.
note-short-header = Il manque un nom dans l’en-tête de la ligne { $line } : la première colonne n’en a donc pas.
note-joined-header = Les lignes { $first } à { $last } ont été réunies en un seul en-tête.
note-header-has-values = La ligne { $line } a été prise comme en-tête, bien que certains de ses mots soient aussi des valeurs.
note-renamed = L’en-tête répète un nom, donc { $columns }.
note-titles = { $count ->
    [one] { $count } ligne ignorée
   *[other] { $count } lignes ignorées
} au-dessus du tableau : { $lines }.
note-unit-rows = { $count ->
    [one] { $count } ligne d’unités ou de commentaires ignorée
   *[other] { $count } lignes d’unités ou de commentaires ignorées
} sous l’en-tête : { $lines }.
note-wrong-length = { $count ->
    [one] { $count } ligne de mauvaise longueur ignorée
   *[other] { $count } lignes de mauvaise longueur ignorées
} : { $lines }, alors que le tableau en a { $width }.
note-totals = { $count ->
    [one] { $count } ligne de totaux ou de moyennes ignorée
   *[other] { $count } lignes de totaux ou de moyennes ignorées
} : { $lines }.
note-remarks = { $count ->
    [one] { $count } ligne de commentaires ignorée
   *[other] { $count } lignes de commentaires ignorées
} : { $lines }.
note-repeated-headers = { $count ->
    [one] { $count } répétition de l’en-tête ignorée
   *[other] { $count } répétitions de l’en-tête ignorées
} : { $lines }.
note-empty-rows = { $count ->
    [one] { $count } ligne vide ignorée
   *[other] { $count } lignes vides ignorées
} : { $lines }.
note-joined-by-quotes = Des guillemets réunissent plusieurs lignes en une seule ({ $lines }). Si elles sont distinctes, retire les guillemets.
note-counts = Chacune des { $rows } lignes du fichier compte autant de fois que l’indique { $column }, soit { $total } en tout.
note-dropped-repeats = { $count ->
    [one] { $count } ligne en double a été retirée.
   *[other] { $count } lignes en double ont été retirées.
}
note-strays = Dans { $column }, { $count ->
    [one] { $count } cellule illisible comme nombre est devenue vide
   *[other] { $count } cellules illisibles comme nombre sont devenues vides
} : { $cells }.
note-errors = Dans { $column }, des erreurs de tableur ont été lues comme des vides : { $cells }.
note-open-ranges = Dans { $column }, un intervalle à une seule borne compte comme cette borne : { $cells }.
note-scaled = Dans { $column }, k a été lu comme des milliers et M comme des millions : { $cells }.
note-labelled = Dans { $column }, un nombre suivi de mots compte comme ce nombre : { $cells }.
note-unit = Dans { $column }, les nombres ont pour unité { $unit }.
note-mixed-signs = Dans { $column }, certains nombres ont { $one } et d’autres { $other }. Ils ont été lus sans conversion.
note-some-percent = Dans { $column }, seuls certains nombres ont un %. Tous ont été lus tels quels : 50 % comme 50, et 0,5 comme 0,5.
note-other-mark = Dans { $column }, la plupart des nombres ont { $mark ->
    [comma] une virgule décimale, mais { $cell } a été lu avec un point décimal.
   *[point] un point décimal, mais { $cell } a été lu avec une virgule décimale.
}
note-ambiguous-mark = Dans { $column }, { $reading ->
    [thousands-point] le point de { $cell } a été lu comme un séparateur de milliers, pas comme un séparateur décimal.
    [thousands-comma] la virgule de { $cell } a été lue comme un séparateur de milliers, pas comme un séparateur décimal.
   *[decimal-comma] la virgule de { $cell } a été lue comme un séparateur décimal, pas comme un séparateur de milliers.
} { $basis ->
    [first-table] C’est ainsi dans le premier tableau.
    [file] C’est ainsi ailleurs dans le fichier.
    [semicolons] C’est ainsi dans la plupart des fichiers à points-virgules.
   *[nothing] Rien dans le fichier ne permet de trancher.
}
note-sentinel = Dans { $column }, { $value } est loin de tous les autres nombres. Si cela veut dire « pas de valeur », vide-le.
note-codes = Dans { $column }, des nombres commencent par un zéro, comme des codes : tous ont été lus comme des catégories.
note-not-numbers = Dans { $column }, la plupart des cellules sont des nombres, mais plus d’un dixième n’en sont pas ({ $cells }) : toutes ont été lues comme des catégories.
note-not-decimals = Dans { $column }, des cellules comme 1,2 n’ont pas le séparateur décimal du fichier : toutes ont été lues comme des catégories.
note-merged-spellings = Dans { $column }, d’autres écritures ont été fusionnées avec la plus fréquente : { $cells }.
note-case-kept = Dans { $column }, majuscules et minuscules distinguent les valeurs.
note-near-misses = Dans { $column }, une valeur rare a été gardée à part, mais c’est peut-être une faute de frappe : { $cells }.
note-kept-na = Dans { $column }, { $cell } a été lu comme un vide. Si c’est une valeur, garde NA dans cette colonne.
note-new-values = Dans { $column }, certaines valeurs sont nouvelles pour l’arbre : { $values }.
note-classes-as-written = Les classes de { $column } sont ses cellules telles qu’elles sont écrites, pas seulement ses nombres.
note-ticked = La colonne { $column } est cochée ou laissée vide : ses cellules vides forment donc une classe à part, { $class }.
note-giveaways = { $count ->
    [one] { $columns } trahit la réponse : c’est une copie ou un recodage de { $target }.
   *[other] { $columns } trahissent la réponse : ce sont des copies ou des recodages de { $target }.
}
note-left-out = On a écarté { $columns } : { $reason ->
    [counts-rows] cela ne fait que numéroter les lignes.
    [id] cela ressemble à un identifiant.
    [name] ce sont des noms.
    [form] c’est un ajout du formulaire aux réponses.
    [free-text] ce sont des commentaires ou du texte libre.
    [all-differ] chaque ligne y a sa propre valeur.
    [most-differ] il y a tant de valeurs que peu de lignes en partagent une.
    [margin] c’est presque vide, comme des notes ou un résumé à côté du tableau.
    [flagged] le fichier le demande.
   *[one-value] la valeur est la même dans toutes les lignes.
}
left-out = Écartée, car { $reason ->
    [counts-rows] elle ne fait que numéroter les lignes.
    [id] elle ressemble à un identifiant.
    [name] elle contient des noms.
    [form] le formulaire l’a ajoutée aux réponses.
    [free-text] elle contient des commentaires ou du texte libre.
    [all-differ] chaque ligne y a sa propre valeur.
    [most-differ] elle a tant de valeurs que peu de lignes en partagent une.
    [margin] elle est presque vide, comme des notes ou un résumé à côté du tableau.
    [flagged] le fichier le demande.
    [one-value] elle est la même dans toutes les lignes.
    [count] elle donne l’effectif de chaque ligne.
   *[chosen] tu l’as décidé.
}
