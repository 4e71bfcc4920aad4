map-up = Colonne en ordonnée
map-across = Colonne en abscisse
map-no-column = Aucune colonne n’est utilisée : il n’y a rien à dessiner.
map-picture = Carte : { $up } en fonction de { $across }, en { $count ->
    [one] { $count } région
   *[other] { $count } régions
}
map-staircase = Carte : { $up } en fonction de { $across }, en { $count ->
    [one] { $count } marche
   *[other] { $count } marches
}
map-asks-here = ici, l’arbre utilise « { $column } »
map-asks-in-grey = Dans les petites zones grises, l’arbre utilise { $columns }.
map-asks-many = Dans les zones grises, l’arbre utilise d’autres colonnes.
map-sample = Elle montre { $drawn } lignes sur { $rows }.
map-no-place = Lignes qui ont une place sur ces axes : seulement { $drawn } sur { $rows }.
map-drag-a-cut = Déplace un trait pour essayer une autre coupure.
draw = Dessiner des points
draw-about = Peins deux ou trois classes sur la carte, et regarde l’arbre suivre.
draw-awaits-stroke = Peins des points sur la carte, et leur arbre poussera ici.
draw-table = Mon dessin
draw-x = x
draw-y = y
draw-class = classe
draw-brushes = Pinceaux
draw-paint = Peindre { $class }
draw-move-cuts = Déplacer les traits
draw-cancel = Annuler
draw-canvas = La zone de dessin. Pour ajouter des points au clavier, ajoute des lignes dans Données.
draw-hint = { $classes ->
    [0] Clique ou fais glisser pour peindre les premiers points.
    [1] Prends maintenant le pinceau suivant, et peins ailleurs.
   *[other] L’arbre repousse après chaque coup de pinceau.
}
