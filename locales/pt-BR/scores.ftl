doing-testing = Testando nas partições
doing-other-depths = Tentando outras profundidades
score-accuracy = acurácia
score-rmse = erro (RMSE)
score-as-count = { $count } de { $rows }
loss-classes = { $record } ({ $share })
loss-squared = erro quadrático { $sum } (MSE { $mean }; RMSE { $root })
loss-rmse = RMSE { $root }
baseline-class = chutando sempre { $class }
baseline-mean = chutando sempre a média
note-few-rows = Com tão poucas linhas ({ $rows }), o resultado é mais sorte que outra coisa.
note-leave-one-out = Há só { $rows } linhas, então cada uma é uma partição (leave-one-out).
note-rare-classes = { $count ->
    [one] { $count } classe é rara
   *[other] { $count } classes são raras
} demais para estar em todas as partições: { $classes }.
note-folds-ignore-hand = As partições testam a árvore do algoritmo, não a sua. Reserve linhas para testar a sua.
note-pruned-on-test = Estas linhas ajudaram a podar a árvore, então não são mais um teste justo.
note-twins = Cerca de { $share } das linhas reservadas têm uma gêmea idêntica entre as de treino, então o resultado da árvore é otimista.
note-blank-target = { $rows ->
    [one] Ficou de fora { $rows } linha
   *[other] Ficaram de fora { $rows } linhas
} com o alvo “{ $target }” vazio.
note-blank-target-in-test = { $rows ->
    [one] Ficou de fora { $rows } linha
   *[other] Ficaram de fora { $rows } linhas
} do arquivo de teste com o alvo “{ $target }” vazio.
note-of-test-file = Arquivo de teste: { $note }
weakest-link = O ramo em “{ $question }” é o próximo a sair. Ele acrescenta { $leaves ->
    [one] { $leaves } folha
   *[other] { $leaves } folhas
} e é o que menos ganha por folha acrescentada.
verdict-mistakes = Nas linhas de { $validation ->
    [yes] validação
   *[no] teste
}, { $early ->
    [yes] perguntar “{ $question }” e mais nada
   *[no] o ramo em “{ $question }”
} dá { $branch ->
    [0] { $branch } erros
    [one] { $branch } erro
   *[other] { $branch } erros
}, e uma folha no lugar daria { $leaf }.
verdict-squared = Nas linhas de { $validation ->
    [yes] validação
   *[no] teste
}, { $early ->
    [yes] perguntar “{ $question }” e mais nada
   *[no] o ramo em “{ $question }”
} dá um erro quadrático de { $branch }, e uma folha no lugar daria { $leaf }.
verdict-goes = A folha não é pior, então o ramo sai.
verdict-stays = O ramo é melhor, então fica.
verdict-stays-on-tie = Deu empate, então o ramo fica.
verdict-all-judged = Todos os ramos foram julgados.
report-held-out = Nas linhas reservadas, { $measure }: { $score } ({ $guess }: { $baseline })
report-with-spread = { $score } { $spread }
report-fold = Partição { $fold }: { $score } ({ $rows })
report-confusion = Matriz de confusão (real na vertical, previsto na horizontal)
report-recall = revocação
report-precision = precisão
testing-too-few-folds = O teste precisa de pelo menos 2 partições, não de { $count }.
testing-bad-share = A fração de linhas para teste deve ficar entre 0 e 1, não { $share }.
testing-bad-row-list = “{ $text }” não é um número de linha nem um intervalo. Escreva as linhas de teste assim: 1-5, 9.
testing-no-such-row = Não existe a linha { $row }: as linhas são numeradas de 1 a { $rows }.
testing-not-as-tool = { $tool ->
    [weka] As linhas do Weka são as da sua validação cruzada. Para segui-las, teste com partições embaralhadas.
   *[r] As linhas do R são as que sample() deixa. Para segui-las, teste com uma parte embaralhada das linhas.
}
testing-no-test-rows = Não sobrou nenhuma linha com alvo para o teste. Reserve algumas linhas, mas não todas.
testing-no-training-rows = Não sobrou nenhuma linha com alvo para gerar a árvore. Reserve algumas linhas, mas não todas.
testing-missing-column = O arquivo de teste não tem a coluna “{ $column }”, de que a árvore precisa.
testing-blank-file = O alvo está vazio em todas as linhas do arquivo de teste.
testing-too-many-classes = Com as do arquivo de teste, as classes passam do limite de { $limit }.
testing-needs-test-rows = Isto exige linhas reservadas ou um segundo arquivo para teste.
testing-in-test-file = No arquivo de teste: { $problem }
