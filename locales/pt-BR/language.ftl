language-name = Português (Brasil)
language-menu = Idioma
share-fix-language = Abrir sempre em português
about-translations = As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou ainda. Para corrigir uma tradução ou adicionar um idioma, altere ou copie uma pasta de “locales” no código-fonte do Espalier. Não é preciso programar: os passos estão em docs/languages.md.
help-language = O idioma das frases. Padrão: en.
