stage = A árvore
side-panel = Painel lateral
places = Seções
place-data = Dados
place-grow = Gerar
place-test = Testar
place-predict = Prever
test-views = Formas de avaliar a árvore
your-turn = Sua vez
growing-the-tree = Gerando a árvore
view-why = Por que dividir?
view-rows = Linhas
view-mistakes = Erros
view-prune = Podar
view-folds = Partições
view-scores = Resultados do teste
view-depth = Mais funda é melhor?
view-map = Mapa
view-importance = Importância
view-compare = Comparar
frame-previous-tree = Esta ainda é a árvore anterior.
frame-fold-tree = Esta é a árvore da partição { $fold }. <leave>Usar todas as linhas</leave>
frame-fold-trees = Estas são as árvores da partição { $fold }. <leave>Usar todas as linhas</leave>
frame-folds-ignore-hand = As partições testam a árvore do algoritmo, não a sua.
frame-splits-hidden = Oculto até a última divisão, pois entregaria as respostas.
frame-test-hidden = Oculto até sua árvore ficar pronta. Depois que você olhar, uma mudança nela não será mais testada de forma justa.
frame-reveal = Revelar
source-unknown-sample = Exemplo
source-missing = A tabela não está aqui. Abra o arquivo de novo.
source-problem = { $file }: { $problem }
kept-tree = A árvore que você montou com { $table } está guardada em Minhas árvores.
kept-choices = As divisões que você escolheu não fazem parte desta árvore. A sua está guardada em Minhas árvores.
kept-cuts = Os cortes que você fez não fazem parte desta árvore. A que você cortou está guardada em Minhas árvores.
kept-verdicts = Os julgamentos eram sobre outra árvore, então a poda recomeça. Aquela está guardada em Minhas árvores.
kept-pruning = A poda era para outro alvo, então foi desligada. A árvore podada está guardada em Minhas árvores.
kept-weights = Os pesos das classes eram para outro alvo, então foram desligados. A árvore com pesos está guardada em Minhas árvores.
kept-edits = Suas alterações eram de outra tabela. Ela está guardada em Minhas árvores.
edits-applied = Suas alterações na tabela foram refeitas no arquivo mais recente{ $lost ->
    [0] .
    [one] , menos uma: a linha ou coluna dela mudou.
   *[other] , menos { $lost }: as linhas ou colunas delas mudaram.
}
kept-return = Voltar a ela
