language-name = Español
language-menu = Idioma
share-fix-language = Abrir siempre en español
about-translations = Las traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado todavía. Para corregir una o añadir un idioma, modifica o copia una carpeta de «locales» en el código fuente de Espalier. No hace falta programar: los pasos están en docs/languages.md.
help-language = El idioma de los mensajes. Por defecto: en.
