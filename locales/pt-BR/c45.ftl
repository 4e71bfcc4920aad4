doing-pruning = Podando a árvore
shared-without-weights = O Gini não ponderado ignora quantas linhas um filho tem, por isso não funciona com vazios repartidos. Escolha outro critério ou mantenha os vazios juntos.
too-many-parts = Repartir os vazios criaria mais de { $limit } frações de linhas. Reduza a profundidade, deixe de fora as colunas com mais vazios ou mantenha os vazios juntos.
reason-collapsed = ramo desfeito
reason-raised = fim de ramo elevado
because-empty = nenhuma linha de treino chega ali, e por isso vale o palpite do nó pai
because-collapsed = o ramo que cresceu ali não corrigiu nenhum erro
because-raised = já era assim antes de a poda elevar seu ramo
because-nothing-wins = ali nenhuma pergunta ganha o bastante e deixa linhas suficientes em dois filhos
idle-under-c45 = No C4.5, uma pergunta sem ganho nunca vence.
report-empty-leaf = { $way }: sem linhas → { $prediction } (palpite do pai)
step-raised = A poda elevou <b>{ $question }</b> de um ramo para estas { $rows } linhas: { $change }.
step-shares = { $rows ->
    [one] { $rows } linha tem um vazio e desce
   *[other] { $rows } linhas têm um vazio e descem
} por todos os ramos, em frações.
share-of-branch = { $share } para “{ $answer }”
remark-shared = { $rows ->
    [one] { $rows } linha tem um vazio aqui. Ela fica fora do ganho e depois é repartida
   *[other] { $rows } linhas têm um vazio aqui. Elas ficam fora do ganho e depois cada uma é repartida
}: { $shares }.
remark-charge = Com { $cuts } cortes possíveis, um deles pode ganhar por sorte. Por isso o C4.5 desconta uma penalidade do ganho.
remark-too-few-for-c45 = Não há o que perguntar sobre { $columns }: nenhuma pergunta deixa linhas suficientes em dois filhos.
remark-raised = A poda elevou esta pergunta de um ramo. A lista mostra como o algoritmo ordena as perguntas para estas linhas.
charge-for-cuts = penalidade por { $cuts } cortes
gain-after-charge = ganho menos a penalidade
log-of = log₂ { $number }
turn-shared = O valor de { $column } está vazio, então a linha é repartida: { $shares }.
part-of-row = { $share } dela termina onde { $conditions }: { $prediction } ({ $record }).
rest-of-row = { $share } dela termina em outras { $leaves } folhas.
pessimistic-as-branch = Com suas { $leaves } folhas
pessimistic-as-leaf = Como uma só folha
pessimistic-as-raised = Com “{ $question }” elevada
pessimistic-wrong = { $wrong } de { $rows }
pessimistic-keeps = O ramo fica: a estimativa de cada forma menor é pior em mais de { $margin }.
pessimistic-prunes = Vira uma folha: essa estimativa é a menor, ou fica a até { $margin } dela.
pessimistic-raises = O maior ramo é elevado e podado de novo: essa estimativa é a menor, ou fica a até { $margin } dela.
export-shares-blanks = Esta árvore reparte um vazio entre todos os ramos e soma as respostas, o que o código não faria. Salve o modelo ou mantenha os vazios juntos.
note-rules-share-blanks = Uma linha com um vazio segue todas as regras em que poderia caber, cada uma com uma fração, e as respostas são somadas.
prune-by-estimates = por estimativas
estimates-about = Uma folha erra mais em linhas novas do que nas suas, sobretudo se for pequena. O C4.5 estima quanto, com confiança de { $confidence }, e julga cada ramo de baixo para cima.
estimates-replay = Rever a poda
estimates-done = Após { $steps ->
    [one] { $steps } julgamento
   *[other] { $steps } julgamentos
}, a árvore tem { $leaves ->
    [one] { $leaves } folha
   *[other] { $leaves } folhas
}.
estimates-step = { $step } de { $steps }: { $question }
estimates-mistakes = erros
estimates-estimate = estimativa
estimates-raise = Elevar o ramo
estimates-mark-raise = é substituído
rows-part = parte
raised-no-choice = A poda elevou este ramo, por isso não dá para mudá-lo à mão.
raised-stop-pruning = Desligar essa poda
row-path-blend = As partes somam { $shares }.
row-path-blend-share = { $class } { $share }
row-path-blend-mean = É a média das respostas das partes, ponderada pela fração de cada uma.
predict-about-sharing = Deixe um valor vazio para ver a linha descer por todos os ramos, em frações.
