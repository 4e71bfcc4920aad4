share = Compartilhar
share-title = Compartilhar esta tela
share-as-link = Como link
share-link-about-sample = Ele abre este exemplo com os mesmos ajustes, no mesmo passo.
share-link-about-no-edits = Suas alterações na tabela ficam de fora, a menos que você as inclua.
share-link-about-no-groups = Os grupos que você criou ficam de fora, a menos que você os inclua.
share-link-about-no-data = Ele contém os ajustes e o passo, mas nada da sua tabela. Quem o abrir terá de fornecer o arquivo.
share-link-about-data = Qualquer pessoa com este link pode ler as colunas listadas abaixo.
share-link-about-typed = Qualquer pessoa com este link pode ler o que você digitou.
share-include-data = Incluir meus dados
share-link-label = Link
share-copy = Copiar link
share-copied = Copiado.
share-copy-by-hand = O link está selecionado: pressione Ctrl+C ou ⌘C para copiá-lo.
share-link-too-long = Isto é grande demais para um link. Salve como página, abaixo, e distribua o arquivo.
share-link-local = O Espalier está rodando neste computador, então o link só abre aqui. Para outras pessoas, salve uma página.
share-link-framed = O Espalier está dentro de outra página, cujo link talvez não traga até aqui. Teste-o antes de distribuir.
share-link-none = O Espalier está dentro de outra página e não tem endereço próprio, então não consegue criar um link. Salve como página.
share-as-picture = Como imagem ou em papel
share-code-elsewhere = As regras, o Python, o SQL e o modelo estão em Prever.
share-as-file = Como arquivo
share-file-about = Um só arquivo com o Espalier, a tabela e esta tela. Abre com dois cliques, sem internet.
share-columns = Contém { $count ->
    [one] esta coluna
   *[other] estas { $count } colunas
}, nas linhas que têm alvo:
share-columns-whole = Contém { $count ->
    [one] esta coluna
   *[other] estas { $count } colunas
}, em todas as linhas:
share-other-columns = Ficam de fora, a menos que você as marque:
share-author = Seu nome
share-save = Salvar como página
share-packing = Preparando…
share-saved = Salvo como { $file }
share-page-too-large = Uma página comporta no máximo { $megabytes } MB. Envie o arquivo junto com um link.
download-from-frame = Se nenhum arquivo chegar, a página em volta do Espalier está bloqueando downloads. Abra o Espalier em uma aba própria.
bundle-damaged = { $carrier ->
    [link] Este link está incompleto ou danificado e não pode ser aberto. Copie o link inteiro ou peça uma página salva.
   *[page] Esta página salva está incompleta ou danificada e não pode ser aberta. Peça uma nova cópia.
}
bundle-too-large = { $carrier ->
    [link] Este link
   *[page] Esta página salva
} é grande demais para abrir: o limite é de { $megabytes } MB depois de descompactar.
bundle-newer = { $carrier ->
    [link] Este link
   *[page] Esta página salva
} vem de um Espalier mais recente (formato { $format }). Abra em uma versão mais recente.
bundle-unknown-sample = Esta cópia do Espalier não tem o exemplo “{ $sample }”. Abra o trabalho em uma versão mais recente.
bundle-other-rows = O link foi criado com { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
}, e esta tabela tem { $rows }, então a árvore pode ser diferente.
bundle-other-cells = Esta tabela é diferente daquela com que o link foi criado, então a árvore também pode ser.
bundle-other-order = As linhas desta tabela não estão na mesma ordem de quando o link foi criado, então outras linhas são reservadas e os resultados podem mudar.
bundle-lacks-edits = A tabela tinha sido alterada em Dados. Só um link que inclui os dados leva essas alterações e as divisões escolhidas depois delas.
bundle-format-1 = Isto foi salvo com um Espalier mais antigo, que pode ter lido a tabela de outro jeito ou escolhido outras colunas. Confira em Dados.
bundle-lacks-groups = Uma coluna foi cortada em grupos, e só um link que inclui os dados leva isso. Corte-a de novo em Dados.
bundle-other-columns = { $file } tem { $count ->
    [one] { $count } coluna
   *[other] { $count } colunas
}, então é outra tabela.
ask-file-title = Qual é o arquivo?
ask-file-test = A árvore é testada com um segundo arquivo, que não está aqui. Abra esse arquivo também.
ask-file-named = Este trabalho precisa de um arquivo que não está aqui: { $file }. Abra-o para continuar.
ask-file-sized = Este link contém os ajustes para uma tabela de { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
} e { $columns ->
    [one] { $columns } coluna
   *[other] { $columns } colunas
}, mas não a tabela. Abra esse arquivo para ver a árvore.
ask-file-choose = Escolher arquivo…
ask-file-drop = ou solte-o aqui
ask-file-without-link = Abrir sem o link
my-trees = Minhas árvores
my-trees-by-hand = Com { $count ->
    [one] { $count } escolha
   *[other] { $count } escolhas
} à mão
my-trees-before-lesson = Como estava antes da lição
my-trees-mended = Com suas alterações na tabela
my-trees-pruned = Com a sua poda
work-by-author = { $author }: { $table }
unnamed-table = Sua tabela
