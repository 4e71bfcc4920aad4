share = Partager
share-title = Partager cet écran
share-as-link = Par un lien
share-link-about-sample = Il ouvre cet exemple avec les mêmes réglages, à la même étape.
share-link-about-no-edits = Tes modifications du tableau n’y sont pas, sauf si tu les inclus.
share-link-about-no-groups = Les groupes que tu as créés n’y sont pas, sauf si tu les inclus.
share-link-about-no-data = Il contient les réglages et l’étape, mais rien de ton tableau. Le fichier sera demandé à la personne qui l’ouvre.
share-link-about-data = Toute personne qui a ce lien peut lire les colonnes listées ci-dessous.
share-link-about-typed = Toute personne qui a ce lien peut lire ce que tu as saisi.
share-include-data = Inclure mes données
share-link-label = Lien
share-copy = Copier le lien
share-copied = Copié.
share-copy-by-hand = Le lien est sélectionné : appuie sur Ctrl+C ou ⌘C pour le copier.
share-link-too-long = C’est trop grand pour un lien. Enregistre une page, ci-dessous, et distribue ce fichier.
share-link-local = Espalier tourne sur cet ordinateur : le lien ne s’ouvre qu’ici. Pour d’autres personnes, enregistre une page.
share-link-framed = Espalier est dans une autre page, dont le lien ne mène peut-être pas ici. Essaie-le avant de le distribuer.
share-link-none = Espalier est dans une autre page et n’a pas d’adresse à lui : il ne peut pas créer de lien. Enregistre plutôt une page.
share-as-picture = En image, ou sur papier
share-code-elsewhere = Les règles, Python, SQL et le modèle sont dans Prédire.
share-as-file = Par un fichier
share-file-about = Un seul fichier avec Espalier, le tableau et cet écran. Il s’ouvre d’un double-clic, sans Internet.
share-columns = Il contient { $count ->
    [one] cette colonne
   *[other] ces { $count } colonnes
}, pour les lignes qui ont une cible :
share-columns-whole = Il contient { $count ->
    [one] cette colonne
   *[other] ces { $count } colonnes
}, pour toutes les lignes :
share-other-columns = Exclues, sauf si tu les coches :
share-author = Ton nom
share-save = Enregistrer une page
share-packing = Préparation…
share-saved = Enregistré sous { $file }
share-page-too-large = Une page contient au plus { $megabytes } Mo. Envoie plutôt le fichier avec un lien.
download-from-frame = Si aucun fichier n’arrive, la page qui contient Espalier bloque les téléchargements. Ouvre Espalier dans son propre onglet.
bundle-damaged = { $carrier ->
    [link] Ce lien est tronqué ou endommagé, et ne peut pas s’ouvrir. Copie le lien entier, ou demande une page enregistrée.
   *[page] Cette page enregistrée est tronquée ou endommagée, et ne peut pas s’ouvrir. Demande une nouvelle copie.
}
bundle-too-large = { $carrier ->
    [link] Ce lien est trop grand
   *[page] Cette page enregistrée est trop grande
} pour s’ouvrir : la limite est de { $megabytes } Mo après décompression.
bundle-newer = { $carrier ->
    [link] Ce lien
   *[page] Cette page enregistrée
} vient d’un Espalier plus récent (format { $format }). Utilise une version plus récente.
bundle-unknown-sample = Cette version d’Espalier n’a pas d’exemple « { $sample } ». Ouvre ce travail dans une version plus récente.
bundle-other-rows = Le lien a été créé sur { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
} et ce tableau en a { $rows } : l’arbre peut donc différer.
bundle-other-cells = Ce tableau diffère de celui du lien : l’arbre peut donc différer aussi.
bundle-other-order = Les lignes de ce tableau ne sont pas dans le même ordre que pour le lien : d’autres lignes sont mises de côté, et les scores peuvent différer.
bundle-lacks-edits = Le tableau avait été modifié dans Données. Seul un lien qui inclut les données contient ces modifications, et les divisions choisies ensuite.
bundle-format-1 = Ceci a été enregistré avec un Espalier plus ancien, qui a pu lire le tableau autrement ou choisir d’autres colonnes. Vérifie dans Données.
bundle-lacks-groups = Une colonne était coupée en groupes, ce que seul un lien qui inclut les données contient. Recoupe-la dans Données.
bundle-other-columns = { $file } a { $count ->
    [one] { $count } colonne
   *[other] { $count } colonnes
} : c’est donc un autre tableau.
ask-file-title = Quel est le fichier ?
ask-file-test = L’arbre est testé sur un second fichier, qui n’est pas ici. Ouvre aussi ce fichier.
ask-file-named = Ce travail a besoin d’un fichier qui n’est pas ici : { $file }. Ouvre-le pour continuer.
ask-file-sized = Ce lien contient les réglages pour un tableau de { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} et { $columns ->
    [one] { $columns } colonne
   *[other] { $columns } colonnes
}, mais pas le tableau lui-même. Ouvre ce fichier pour voir son arbre.
ask-file-choose = Choisir le fichier…
ask-file-drop = ou dépose-le ici
ask-file-without-link = L’ouvrir sans le lien
my-trees = Mes arbres
my-trees-by-hand = Avec { $count ->
    [one] { $count } choix fait
   *[other] { $count } choix faits
} à la main
my-trees-before-lesson = Comme avant la leçon
my-trees-mended = Avec tes modifications du tableau
my-trees-pruned = Tel que tu l’as élagué
work-by-author = { $author } : { $table }
unnamed-table = Ton tableau
