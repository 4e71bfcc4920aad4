language-name = Français
language-menu = Langue
share-fix-language = Toujours ouvrir en français
about-translations = Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a encore vérifiées. Pour en corriger une ou ajouter une langue, modifie ou copie un dossier de « locales » dans les sources d’Espalier. Pas besoin de programmer : les étapes sont dans docs/languages.md.
help-language = La langue des phrases. Par défaut : en.
