### The language itself, and choosing it.

# This language's name for itself, as it stands in the menu.
language-name = English
language-menu = Language
# Name the language of this file, not English.
share-fix-language = Always open in English
about-translations = The translations were made by a language model, and no native speaker has checked them yet. To correct one, or to add a language, change or copy one folder under “locales” in Espalier's source. It takes no code: the steps are in docs/languages.md.
help-language = The language of sentences. Default: en.
