language-name = Deutsch
language-menu = Sprache
share-fix-language = Immer auf Deutsch öffnen
about-translations = Die Übersetzungen stammen von einem Sprachmodell, und noch hat sie niemand mit dieser Muttersprache geprüft. Um eine zu verbessern oder eine Sprache hinzuzufügen, änderst oder kopierst du einen Ordner unter „locales“ im Quelltext von Espalier. Programmieren musst du dafür nicht: Die Schritte stehen in docs/languages.md.
help-language = Die Sprache der Sätze. Standard: en.
