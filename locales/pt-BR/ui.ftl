ui-close = Fechar
ui-cancel = Cancelar
ui-try-again = Tentar de novo
ui-unfinished = Isto se refere à árvore pronta. <link>Mostrá-la inteira</link>
held-out-score = { $sense ->
    [right] Acerta
    [wrong] Erra
   *[error] <term-rmse>RMSE</term-rmse>
} <b>{ $score }</b> em <term-held-out>linhas que não viu</term-held-out>
ui-class-count = { $count } { $class }
ui-row = Linha
ui-predicted = Previsto
ui-blank-cell = vazio
ui-page-of-rows = { $first } a { $last } de { $count } linhas
ui-some-columns = { $rows }, { $shown } de { $count } colunas
ui-earlier-rows = Linhas anteriores
ui-later-rows = Próximas linhas
curve-training = treino
curve-held-out = reservadas
curve-axis = { $unit ->
    [depth] profundidade
   *[leaves] folhas
}
curve-training-score = treino { $training }
curve-both-scores = treino { $training }; reservadas { $heldOut }
curve-point = { $unit ->
    [depth] profundidade
   *[leaves] folhas
} { $size }: { $scores }
row-path = O caminho até lá
row-path-more = E mais { $count ->
    [one] { $count } pergunta
   *[other] { $count } perguntas
}.
row-path-none = A árvore não faz nenhuma pergunta, então toda linha recebe esta resposta.
row-path-predicts = A árvore prevê <swatch/> <b>{ $prediction }</b>
row-path-mean = É a média { $count ->
    [one] de { $count } linha
   *[other] das { $count } linhas
} de treino dali, { $record }.
row-path-shares = De { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
} de treino ali: { $shares }
row-path-other-classes = e mais { $count ->
    [one] { $count } classe
   *[other] { $count } classes
}
