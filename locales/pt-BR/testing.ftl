folds-untested = Nenhuma linha está reservada, então a árvore não é testada. Escolha algumas em “Testar com”, na aba Testar.
folds-whose = { $whose ->
    [algorithm] árvore do algoritmo
    [all-folds] todas as partições
    [finished] árvore pronta
   *[this] esta árvore
}
folds-spread = Cada partição é reservada uma vez e testa o que foi aprendido com as outras. { $task ->
    [regress] Seus erros variam <spread>{ $spread }</spread>.
   *[classify] A <term-accuracy>acurácia</term-accuracy> varia <spread>{ $spread }</spread> pontos percentuais.
}
folds-baseline = { $score } <guess>{ $guess }</guess>
folds-drop-repeats = Descartar as repetidas
folds-reshuffle = Embaralhar
folds-picture = Resultados das partições: { $scores }
folds-axis = { $folds } partições
folds-axis-first = as primeiras { $drawn } de { $folds } partições
folds-axis-rows = { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
} de teste
folds-bar = { $score } em { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
}
folds-strip = A tabela da primeira à última linha, com as linhas reservadas em destaque
folds-overall-line = { $task ->
    [regress] total
   *[classify] média
}
folds-baseline-line = chute
folds-open = Mostrar a árvore da partição { $fold }
folds-name = partição { $fold }
fold-is-open = Esta é a árvore da <b>partição { $fold }</b>.
fold-is-tested = Ela foi gerada sem as linhas dessa partição e é testada com elas.
fold-scores = Ela foi gerada sem as linhas dessa partição e é testada com elas: { $sense ->
    [right] acerta
    [wrong] erra
   *[error] RMSE
} { $score }.
fold-close = Voltar à árvore de todas as linhas
fold-close-trees = Voltar às árvores de todas as linhas
fold-previous = Partição anterior
fold-next = Próxima partição
fold-first-row = linha 1
fold-list = Listar as linhas reservadas
fold-list-counted = Listar { $rows ->
    [one] { $rows } linha reservada
   *[other] as { $rows } linhas reservadas
}
fold-rows-title = As linhas reservadas na partição { $fold }
fold-rows = Linhas
depth-sense = { $sense ->
    [right] linhas certas
    [wrong] linhas erradas: menos é melhor
   *[error] erro: menor é melhor
}
depth-of-main-tree = árvore de todas as linhas
depth-untested = Nenhuma linha está reservada, e nas próprias linhas de treino uma árvore mais profunda sempre parece melhor.
depth-simplest = Profundidade { $depth }: a menor árvore a até um <term-standard-error>erro padrão</term-standard-error> da melhor. Um resultado escolhido aqui é <term-picked-score>otimista</term-picked-score>.
mistakes-untested = Nenhuma linha está reservada, então não há erros em linhas novas para ver.
mistakes-test-on-folds = Testar com { $folds } partições
mistakes-count = { $sense ->
    [wrong] Erra { $mistakes }
   *[right] Acerta { $right }
} de { $rows } linhas reservadas
mistakes-enlarge = Ampliar
mistakes-pick-cell = Escolha uma célula desta matriz de confusão para listar suas linhas.
mistakes-commonest = Confusões mais comuns
mistakes-confusion = { $count } × { $actual } com previsão { $predicted }
mistakes-cell = Real: { $actual }; previsto: { $predicted }
mistakes-largest = Os maiores erros
mistakes-pick-row = escolha uma linha
mistakes-path = O caminho da linha
mistakes-row = { $inTestFile ->
    [yes] A linha { $row } do arquivo de teste
   *[no] A linha { $row }
} na verdade é { $actual }
mistakes-row-fold = reservada na partição { $fold }
mistakes-open-fold = Ver o caminho na árvore dessa partição
matrix-name = Matriz de confusão
matrix-page = Classes exibidas
matrix-classes = Classes { $first } a { $last }
matrix-across = previsto →
matrix-down = real ↓
matrix-recall = <term-recall>revocação</term-recall>
matrix-precision = <term-precision>precisão</term-precision>
matrix-cell = { $count } de { $actual } com previsão { $predicted }
matrix-never-predicted = { $classes ->
    [one] { $classes } classe nunca é prevista
   *[other] { $classes } classes nunca são previstas
}.
misses-heading = Previsto × real
misses-line = exato sobre a reta
misses-picture = Previsto em função do real, para { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
}
misses-up = ↑ previsto
misses-across = real →
misses-drawn = { $rows ->
    [one] { $rows } linha desenhada
   *[other] { $rows } linhas desenhadas
}
prune-way = Podar
prune-by-cost = por custo
prune-by-hand = à mão
prune-by-held-out-rows = por linhas reservadas
prune-fold-follows = A partição { $fold } poda sua própria árvore com o mesmo custo. A sequência acima é a da <leave>árvore de todas as linhas</leave>.
prune-restore-branches = Restaurar os ramos que você cortou
prune-needs-test-rows = Para saber se um corte ajuda, esta mesma árvore precisa ser testada com linhas que não viu. As partições não servem: cada uma gera sua própria árvore.
prune-or-second-file = Outro arquivo também serve. Escolha-o em “Testar com”, acima.
prune-take-back = Reverter
prune-mark-next = próximo a sair
prune-scores = { $sense ->
    [right] acertos
    [wrong] erros
   *[error] erro
}: { $scores }
prune-less = Podar
prune-more = Repor
prune-slider = Tamanho da árvore
prune-only-root = Só sobrou a raiz, então não há mais o que podar.
prune-least-alpha = O ramo de menor <term-alpha>alfa</term-alpha> sai primeiro, junto com os que empatam com ele.
prune-folds-differ = Cada partição poda sua própria árvore com o mesmo alfa, então o tamanho pode variar.
prune-flatters = As linhas reservadas nunca moldam a árvore, mas um resultado escolhido nesta curva é <term-picked-score>otimista</term-picked-score>.
prune-grow-fully = Gerar antes a árvore completa
prune-pick-question = Escolha uma pergunta na árvore para cortar tudo o que há abaixo dela.
prune-cut-outcome = Cortar em “{ $question }” deixa { $rows ->
    [one] { $rows } linha
   *[other] suas { $rows } linhas
} em uma só folha, que prevê { $prediction }.
prune-cut = Cortar aqui
prune-restore-all = Restaurar tudo
prune-before-any-cut = Antes dos cortes
prune-before-last-cut = Antes do último corte
prune-before-verdicts = Antes da poda
prune-measure = { $sense ->
    [right] Acertos
    [wrong] Erros
   *[error] Erro (RMSE)
} nas linhas reservadas
prune-now = Agora, com { $leaves ->
    [one] { $leaves } folha
   *[other] { $leaves } folhas
}
prune-reduced-error = A poda por redução de erro troca um ramo por uma folha sempre que ele não ajuda nas linhas reservadas.
prune-mark-goes = sai
prune-mark-stays = fica
prune-branch = Ramo { $branch } de { $branches }
prune-no-branch = A árvore não tem ramo para julgar.
prune-it = Podar
prune-keep-it = Manter
prune-done = Pronto
prune-judge-all = Julgar todos
prune-start-again = Recomeçar
compare-unchanged = O lado esquerdo está fixado. Agora mude um ajuste e veja o efeito.
compare-pinned = Árvore fixada
compare-current = Árvore atual
compare-current-trees = Árvores atuais
compare-pinned-trees = Árvores fixadas
compare-restore = Restaurar esta árvore
compare-restore-trees = Restaurar estas árvores
compare-pin = Fixar esta
compare-mark = primeira diferença
compare-finished = Esta árvore está pronta.
compare-so-far = Até aqui, nas linhas de treino: { $score }
compare-untested = Nenhuma linha está reservada.
compare-size = { $leaves ->
    [one] { $leaves } folha
   *[other] { $leaves } folhas
}, profundidade { $depth }
compare-folds = Resultados por partição
compare-target = Alvo: { $column }
compare-setting = { $name }: { $value }
compare-without = Sem { $columns }
compare-without-many = Sem { $columns } colunas
compare-with-changes = Com suas alterações
