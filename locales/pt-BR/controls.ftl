controls-sentence =
    <clause>Prever <target/></clause>
    <clause><wordy>com</wordy> <model/></clause>
    { $model ->
        [none] <clause><wordy>por</wordy> <criterion/></clause>
        [boosting] <clause>de <trees/> rodadas</clause>
       *[other] <clause>de <trees/> árvores</clause> <clause><wordy>por</wordy> <criterion/></clause>
    }
    <clause><wordy>até</wordy> profundidade <depth/></clause>
controls-target = Alvo
controls-keep-guess = Manter o palpite
controls-keep-guess-about = A coluna a prever foi um palpite. Clique para mantê-la.
controls-shallower = Mais rasa
controls-deeper = Mais profunda
controls-any-depth = livre
controls-no-limit = sem
controls-recipe = Receita
controls-own-recipe = receita própria
controls-variant = { $label } (variante da lição)
controls-test-on = Testar com
controls-test-on-folds = partições
controls-test-on-share = % das linhas
controls-test-on-rows = linhas por número
controls-test-on-file = outro arquivo
controls-test-on-none = nada
controls-fold-count = Número de partições
controls-test-share = Porcentagem das linhas
controls-test-share-refused = A parte das linhas para teste deve ficar entre 0% e 100%, não { $typed }%.
controls-test-rows = Linhas para teste
controls-choose-file = Escolher arquivo…
controls-more = Ajustes
controls-weights-none = nenhum
controls-weights-balanced = balanceados
controls-weights-balanced-meaning = Cada classe pesa o mesmo no total, por menos linhas que tenha.
controls-weights-typed = personalizados
controls-weight-of = Peso de { $name }
controls-decimals = Casas decimais
controls-decimals-meaning = Das impurezas e dos ganhos.
controls-counts-only = Mostrar só contagens, sem impureza
controls-errors = Mostrar os resultados como erros, e não acertos
controls-shuffle = Embaralhar as linhas antes de distribuí-las para o teste
controls-reset = Voltar à receita
controls-needs-number = { $option } deve ser { $whole ->
    [yes] um número inteiro
   *[no] um número
} a partir de { $least }{ $none ->
    [yes] , ou ficar vazio
   *[no] { "" }
}, não “{ $found }”.
remedy-other-target = Prever outra coluna
remedy-reread = Ler de outro jeito
remedy-how-to-read = Como ler o arquivo
