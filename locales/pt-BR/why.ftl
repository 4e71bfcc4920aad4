why-rivals = A melhor pergunta de cada coluna
why-try-column = Tente uma coluna
why-pick-column = Escolha uma coluna para ver como ela separa as linhas.
why-wins = vence
why-ties = empata
why-low-gain = ganho baixo
why-thresholds = <words>Cada <term-threshold>limiar</term-threshold></words> <hint>· arraste para tentar</hint>
why-threshold-of = Limiar de { $name }
why-better = { $higher ->
    [yes] maior
   *[no] menor
} é melhor
why-score-better = { $score }: { $higher ->
    [yes] maior
   *[no] menor
} é melhor
why-blanks-left = Mandar { $count ->
    [one] { $count } vazio
   *[other] os { $count } vazios
} à esquerda
why-blanks-right = Mandar { $count ->
    [one] { $count } vazio
   *[other] os { $count } vazios
} à direita
why-values = { $movable ->
    [yes] Cada valor <hint>· clique para mover</hint>
   *[no] Cada valor
}
why-answers = Cada resposta <hint>· clique para perguntar</hint>
why-branch-each = Um ramo cada
why-two-groups = Dois grupos
why-move-left = Mover para a esquerda
why-move-right = Mover para a direita
why-side-needs-category = Cada lado precisa de uma categoria
why-largest-categories = Estas são as { $shown } maiores de { $count } categorias.
why-rows-and-mean = { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
}, média { $mean }
why-arithmetic = As contas
why-each-child = Mostrar cada filho
why-reset = Redefinir
why-guess-this = Apostar nesta
why-split-here = Dividir aqui
why-use-this = Usar esta
why-make-leaf = Tornar folha
why-reopen = Reabrir
why-let-algorithm = Deixar o algoritmo decidir aqui
node-rows = As linhas do nó
importance-heading = <term-importance>Importância</term-importance> das colunas
importance-lesser = E mais { $count ->
    [one] { $count } coluna menos importante
   *[other] { $count } colunas menos importantes
}.
importance-none = A árvore não faz nenhuma pergunta.
