engine-no-webassembly = Espalier a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Ouvre-le dans une version récente de Chrome, Edge, Firefox ou Safari.
engine-stopped-by-user = Arrêté.
engine-unsupported = Ce navigateur ne peut pas faire tourner le moteur d’Espalier. Utilise une version récente de Chrome, Edge, Firefox ou Safari.
engine-crashed = Le moteur s’est arrêté, peut-être par manque de mémoire. Il a redémarré, et ton travail est conservé. S’il s’arrête encore, essaie un tableau plus petit ou une profondeur plus faible.
engine-broke-on-file = Le fichier n’a pas pu être lu. Il est endommagé, ou trop grand pour la mémoire de cet ordinateur. Essaie de l’enregistrer en CSV, ou avec moins de lignes.
engine-file-gone = Le fichier n’a pas pu être lu. S’il a été déplacé ou modifié depuis son ouverture, rouvre-le.
engine-failed = Le calcul a échoué : { $cause }
engine-opening-file = Ouverture du fichier
