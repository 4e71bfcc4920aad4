drawing = Árvore de decisão
drawing-zoom-out = Afastar
drawing-zoom-in = Aproximar
drawing-fit = Ver tudo
drawing-expand = Mostrar o que há abaixo
drawing-collapse = Ocultar o que há abaixo
drawing-look = Aparência da árvore
drawing-look-dots = Pontos
drawing-look-numbers = Números
drawing-rows-per-dot = Um ponto vale { $rows } linhas
drawing-rare-classes = { $count } classes mais raras
drawing-wrong-dot = na folha errada
drawing-classes = Classes
drawing-mean-of = { $target } (média)
drawing-so-far = { $prediction }, por ora
drawing-no-rows = sem linhas
drawing-mean = média { $mean }
drawing-mean-of-rows = { $rows ->
    [one] { $rows } linha
   *[other] média, { $rows } linhas
}
drawing-by-hand = à mão
drawing-if = Se { $answer }:
drawing-does = { $role ->
    [split] pergunta
    [ghost] podado:
   *[leaf] prevê
} { $title }.
drawing-counts = { $counts }.
row-card-title = Linha { $row }
dropping-untested = Esta árvore não é testada, então não há linhas novas para descer por ela.
dropping-ahead = Esta árvore já viu todas as linhas, então elas não servem para testá-la. Distribua as linhas em <b>{ $folds } partições</b>, gere uma árvore sem uma partição de cada vez e faça essa partição descer por ela.
dropping-fold = { $rows ->
    [one] A única linha da <b>partição { $fold }</b> desce por uma árvore que nunca a viu.
   *[other] As { $rows } linhas da <b>partição { $fold }</b> descem por uma árvore que nunca as viu.
} { $task ->
    [regress] Quanto mais longe da média da folha um ponto cai, maior o erro.
   *[classify] Um anel marca a linha que cai na folha errada.
}
dropping-held-out = { $rows ->
    [one] <b>{ $rows } linha</b> que esta árvore nunca viu desce por ela.
   *[other] <b>{ $rows } linhas</b> que esta árvore nunca viu descem por ela.
} { $task ->
    [regress] Quanto mais longe da média da folha um ponto cai, maior o erro.
   *[classify] Um anel marca a linha que cai na folha errada.
}
dropping-first = Soltar a primeira partição
dropping-next = Soltar a próxima partição
dropping-finish = Concluir
dropping-again = Soltar de novo
dropping-place = Partição { $fold } de { $count }
