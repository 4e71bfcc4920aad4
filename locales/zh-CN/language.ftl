language-name = 简体中文
language-menu = 语言
share-fix-language = 始终以简体中文打开
about-translations = 译文由语言模型生成，还没有经过母语者校对。要更正译文或添加语言，只需修改或复制 Espalier 源代码中“locales”下的一个文件夹，不用写代码。步骤见 docs/languages.md。
help-language = 输出语句所用的语言。默认：en。
