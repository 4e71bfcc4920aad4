doing-tuning = Tentando cada valor
report-tuned = Otimização de { $option }: { $value }, o melhor de { $values } valores tentados. O resultado foi { $score } { $folds ->
    [1] nas linhas de validação
   *[other] em { $folds } partições internas
}.
note-folds-tune = Cada partição escolhe seu próprio valor, sem suas linhas de teste.
note-validation-rows = Mais { $rows ->
    [one] { $rows } linha está reservada
   *[other] { $rows } linhas estão reservadas
} para validação.
validation-problem = Linhas de validação: { $problem }
validation-too-few-rows = Há poucas linhas para a validação. Precisam sobrar algumas para gerar a árvore e outras para julgá-la.
validation-with-folds = Não dá para combinar partições com linhas de validação. Otimize com partições internas ou reserve linhas de teste.
help-tuning = Otimização
help-tune = Escolhe esta opção sem as linhas de teste. Um valor dado a ela define o maior modelo tentado.
help-inner-folds = Escolhe com este número de partições das outras linhas. Padrão: 5.
help-validation-share = Escolhe com esta fração das outras linhas, que não entra na geração da árvore.
help-validation-rows = O mesmo, com estas linhas.
help-validation-file = Escolhe com as linhas deste arquivo.
call-needs-tune = --{ $name } precisa de --tune.
view-tune = Otimizar
tune-sentence = Escolher <option/> com <rows/>
tune-option = Ajuste a otimizar
tune-nothing = nada
tune-on = Escolher com
tune-on-folds = partições internas
tune-on-share = % das outras linhas
tune-on-rows = linhas por número
tune-amount-folds = Número de partições internas
tune-amount-share = Porcentagem para validação
tune-amount-rows = Linhas de validação
tune-why = Linhas que ajudaram a escolher um ajuste não são mais um teste justo. Indique um ajuste acima, e ele será escolhido sem as linhas de teste.
tune-picture = As linhas, separadas em treino, validação e teste
tune-set-training = <b>Treino:</b> { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
} para aprender.
tune-set-validation = <b>Validação:</b> { $rows ->
    [one] { $rows } linha escolhe
   *[other] { $rows } linhas escolhem
} o tamanho.
tune-set-test = <b>Teste:</b> { $rows ->
    [one] { $rows } linha só dá
   *[other] { $rows } linhas só dão
} o resultado final.
tune-in-turns = As partições internas se revezam, e depois a vencedora é gerada com todas elas.
tune-per-fold = Cada partição é o teste uma vez, e o que você vê usa todas as linhas.
tune-chosen = { $option }: { $value } <muted>é o melhor na validação: { $sense ->
    [right] acerta
    [wrong] erra
   *[error] RMSE
} { $score }</muted>
tune-point = { $option } { $value }: { $score }
tune-cure = Escolher sem as linhas de teste
tune-mark = otimizado
prune-direction = Julgar
prune-after-growth = de baixo para cima
prune-while-growing = enquanto cresce
prune-stops-early = O crescimento é interrompido onde uma divisão não ajuda de imediato nas linhas reservadas, mesmo que a seguinte fosse ajudar.
prune-keeps-ties = Manter o ramo que empata com uma folha
prune-set-validation = Reservar linhas de validação
prune-measure-validation = { $sense ->
    [right] Acertos
    [wrong] Erros
   *[error] Erro (RMSE)
} nas linhas de validação
seed = Semente
seed-as-tool = Como o { $tool }
seed-follow = Reservar as mesmas linhas que
seed-follow-meaning = Para bater com as respostas de um curso, escolha a ferramenta dele e digite a semente.
seed-meaning = { $tool ->
    [scikit-learn] É o random_state. O cross_val_score simples não embaralha.
    [r] O número em set.seed(), antes de sample() sortear as linhas de treino.
    [weka] A do Weka é 1, se não tiver sido alterada.
   *[other] Um número inteiro até { $most }. A mesma semente reserva as mesmas linhas.
}
