members-strip = As árvores
members-tree = Árvore { $tree }
members-count = { $rounds ->
    [yes] { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
   *[no] { $count ->
        [one] { $count } árvore
       *[other] { $count } árvores
    }
}
members-place = { $rounds ->
    [yes] Rodada
   *[no] Árvore
} { $step } de { $steps }
members-added = { $step } de { $size }
members-watch = Ver crescer
members-leave-splits = Ver todas as árvores
members-alone = Só a árvore { $tree }: { $leaves }
members-together = { $sense ->
    [right] Acurácia
    [wrong] Erros
   *[error] RMSE
} com { $size }
members-out-of-bag = <term-out-of-bag>Fora do sorteio</term-out-of-bag>: <b>{ $score }</b>
members-out-of-bag-score = { $sense ->
    [right] Acerta
    [wrong] Erra
   *[error] <term-rmse>RMSE</term-rmse>
} <b>{ $score }</b> nas <term-out-of-bag>linhas que cada árvore não sorteou</term-out-of-bag>
members-of-fold = Estas são as árvores da <b>partição { $fold }</b>. Elas foram geradas sem as linhas dessa partição e são testadas com elas.
members-dropping = Esta é só a árvore { $tree }. Os resultados são de todas as árvores juntas.
members-residual = resíduo
members-undrawn = não sorteada
members-would-win = teria vencido
view-rounds = Resultado por número de árvores
view-draws = Sorteios
view-weights = Pesos
view-residuals = Resíduos
curve-out-of-bag = fora do sorteio
members-curve = { $folds ->
    [yes] Resultados nas partições e nas linhas de treino,
   *[no] Resultados
} por número de árvores. Com { $size }: { $scores }
glossary-out-of-bag = Cada linha é prevista só pelas árvores que nunca a sortearam (out-of-bag). Isso testa o comitê sem reservar linhas.
glossary-residual = O que as árvores até aqui ainda erram em uma linha: o valor real menos a previsão delas.
glossary-say = Quanto vale o voto de uma árvore. Quanto menor o peso do que ela erra, mais ele vale.
members-map = Mapa de { $up } por { $across }, com o que as árvores preveem juntas
vote-map-shows = { $line ->
    [yes] Curva:
   *[no] Cor:
} { $way ->
    [sum] a soma de
    [mean] a média de
   *[vote] o voto de
} { $count ->
    [one] { $count } árvore
   *[other] { $count } árvores
}{ $others ->
    [yes] , na média das outras colunas.
   *[no] .
}
vote-map-draws = Pontos grandes: sorteados mais de uma vez para a árvore { $tree }. Apagados: não sorteados.
vote-map-weights = Os pontos grandes pesam mais para a árvore { $tree }. Circulados: os que ela erra.
vote-map-residuals = { $line ->
    [yes] Vermelho: os resíduos que a próxima árvore vê.
   *[no] Pontos grandes: resíduos grandes para a próxima árvore.
}
member-drew = A árvore { $tree } fez { $rows } sorteios entre as linhas, e { $never ->
    [0] cada uma saiu uma vez.
   *[other] { $never ->
        [one] { $never } delas nunca saiu
       *[other] { $never } delas nunca saíram
    }. Nessas, sozinha, ela { $sense ->
        [right] acerta
        [wrong] erra
       *[error] tem RMSE de
    } { $score }.
}
member-draws-lead = Cada linha é devolvida depois de sorteada, então a árvore { $tree } recebeu algumas várias vezes, e outras, nenhuma.
members-drawn = { $times ->
    [0] Nunca sorteadas
    [one] Sorteadas uma vez
   *[other] Sorteadas { $times } vezes
} ({ $count })
member-weighed = A árvore { $tree } { $count ->
    [0] acerta todas as linhas.
    [one] erra { $count } linha, que pesa { $error }. Isso lhe dá um poder de voto de <b>{ $say }</b>.
   *[other] erra { $count } linhas, que juntas pesam { $error }. Isso lhe dá um poder de voto de <b>{ $say }</b>.
}
member-weights-lead = As linhas que a árvore { $tree } erra ganham peso, e todos os pesos são ajustados para somar 1 de novo.
member-say-halved = Este é o poder de voto como aparece na maioria dos livros. O scikit-learn usa o dobro, { $say }, e prevê o mesmo.
member-weight = Peso
member-judged = A árvore
member-verdict = { $wrong ->
    [yes] erra
   *[no] acerta
}
member-new-weight = Novo peso
sum-error = Erro
sum-say = Poder de voto
sum-factor = Fator se { $wrong ->
    [yes] erra
   *[no] acerta
}
sum-all-weights = Novo total
sum-new-weight = Linha { $row } agora
member-learns = { $first ->
    [yes] A soma de cada linha começa na média. A árvore { $tree } aprende o que a média erra e acrescenta { $rate } × o valor da sua folha.
   *[no] A árvore { $tree } aprende o que as anteriores ainda erram e acrescenta { $rate } × o valor da sua folha à soma de cada linha.
}
member-learns-class = A árvore { $tree } aprende quanto a probabilidade de <b>{ $class }</b> ainda erra em cada linha e acrescenta { $rate } × o valor da sua folha (o resíduo médio, reescalado) à soma dessa classe.
member-residuals = O resíduo é o valor da linha menos sua soma até aqui.
member-residuals-of-class = p é a probabilidade de { $class } até aqui. O resíduo é 1 − p para uma linha dessa classe e 0 − p para as outras.
member-other-leaf = Clique em outra folha para ver as contas dela.
member-sum = Soma
member-residual = Resíduo
member-next-residual = Próximo resíduo
sum-of-residuals = { $weighted ->
    [yes] Σ peso × resíduo
   *[no] Σ resíduos
}
sum-of-spreads = { $weighted ->
    [yes] Σ peso × p (1 − p)
   *[no] Σ p (1 − p)
}
sum-leaf-value = Valor da folha
sum-added = Acréscimo a cada soma
members-predict = Com { $size }: <swatch/> <b>{ $prediction }</b>
members-says = Árvore { $tree }: { $says }
members-way = O caminho pela árvore { $tree }
votes-count = { $count ->
    [0] { $count } votos
    [one] { $count } voto
   *[other] { $count } votos
} ({ $share })
votes-say = poder de voto { $say } ({ $share })
sum-of-class = Soma para { $class }
sum-mean = Média
members-compare = Um comitê é avaliado com todas as suas árvores juntas. Escolha uma na faixa para vê-la.
members-compare-size = { $size }, com { $nodes } nós no total
members-export-of = { $tree }, mas Python e Modelo contêm todas as árvores
members-export-fold = Árvore { $tree } da partição { $fold }
members-export-at-step = { $tree }, no passo { $step }
worksheet-adaboost-heading = AdaBoost à mão: { $table }
worksheet-adaboost-task = Cada rodada tem uma árvore. Marque as linhas que ela erra e calcule os novos pesos com { $decimals } casas decimais. No início, todas as linhas pesam o mesmo.
worksheet-adaboost-error = Erro e = a soma dos pesos das linhas erradas.
worksheet-adaboost-two = Poder de voto α = { $rate } × ½ ln((1 − e) ÷ e). Multiplique o peso de cada linha errada por exp(α), e o de cada linha certa por exp(−α).
worksheet-adaboost-many = Poder de voto α = { $rate } × (ln((1 − e) ÷ e) + ln(classes − 1)). Multiplique o peso de cada linha errada por exp(α).
worksheet-adaboost-scale = Divida todos os pesos pelo total, para que voltem a somar 1.
worksheet-adaboost-round = Rodada { $round }
worksheet-adaboost-figures = Erro: <blank/> Poder de voto: <blank/>
worksheet-adaboost-too-deep = Uma ficha de AdaBoost comporta árvores de no máximo { $most } folhas. Reduza a profundidade.
worksheet-adaboost-about = As três primeiras rodadas para calcular à mão, com gabarito
worksheet-not-for-model = Há fichas de exercícios para uma árvore e para o AdaBoost.
worksheet-try-ten-points = Experimentar com dez pontos
