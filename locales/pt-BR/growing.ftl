steps-start = Início
steps-back = Voltar
steps-next = Avançar
steps-level = Avançar um nível inteiro
steps-play = Animar
steps-pause = Pausar
steps-slider = Passo
steps-place = Passo { $step } de { $steps }
caption-trying = Esta pergunta é só uma tentativa. Ainda não faz parte da árvore.
caption-which-question = Qual pergunta separa melhor { $rows ->
    [one] esta linha
   *[other] estas { $rows } linhas
}?
caption-size = Esta árvore tem { $nodes ->
    [one] { $nodes } nó
   *[other] { $nodes } nós
} e profundidade { $depth }.
caption-press-start = Clique em <b>Início</b> para vê-la crescer.
caption-why = Por que esta divisão?
caption-leaf = Esta folha tem { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
} e prevê <b>{ $prediction }</b> ({ $record }).
caption-unsplit = Estas { $rows } linhas ainda não foram divididas. Por ora, o melhor palpite é <b>{ $prediction }</b> ({ $record }).
caption-whose = { $whose ->
    [fold] A árvore da partição { $fold }
    [own] Sua árvore
    [so-far] Até aqui
   *[whole] Esta árvore
}: { $leaves }
caption-training = <term-training>Treino</term-training>: <b>{ $score }</b>
caption-test = <term-held-out>Teste</term-held-out>: <b>{ $score }</b>
caption-test-hidden = <term-held-out>Teste</term-held-out>: oculto
guess-start = Adivinhar as divisões
guess-start-about = Escolha uma coluna antes de cada divisão e veja se o algoritmo concorda
guess-stop = Parar de adivinhar
guess-game = Adivinhe a divisão
guess-which-column = Qual coluna separa melhor { $rows ->
    [one] esta linha
   *[other] estas { $rows } linhas
}?
guess-pick-first = Escolha uma para continuar.
guess-list = Nosso palpite
guess-listed-column = Apostar nesta coluna
guess-skip = Só mostrar
guess-next = Adivinhar a próxima
guess-finished = A árvore está pronta.
guess-again = Clique em Início para adivinhar de novo.
guess-next-by-hand = A próxima divisão foi escolhida à mão, então não há o que adivinhar.
guess-show-by-hand = Mostrar
guess-was-by-hand = Esta divisão por { $column } foi escolhida à mão.
guess-right = <b>✓ Coluna certa!</b>
guess-ties = <b>✓ Também vale: { $column } empata.</b>
guess-wrong = <b>Não foi desta vez.</b> { $column } fica em { $place }º lugar de { $columns }{ $scored ->
    [yes] { " " }({ $scoreName } { $score }).
   *[no] .
}
guess-tried = Você tentou { $question } ({ $score }).
guess-winner = Quem vence é { $column } { $condition }{ $scored ->
    [yes] { " " }({ $scoreName } { $score }).
   *[no] .
}
hand-start = Montar à mão
hand-start-about = Escolha cada pergunta e tente vencer o algoritmo
hand-stop = Parar de montar
hand-leaf-class = A classe da folha
hand-leaf-choose-class = Escolher a classe
hand-leaf-predicts = Prever { $name }
hand-hint = Dica
hand-hint-about = Mostrar a nota de cada pergunta
hand-banner = Sua árvore
hand-invitation = <b>Monte sua própria árvore.</b> Escolha uma coluna no painel lateral e divida.
hand-test-stays-hidden = O resultado nas linhas reservadas fica oculto até você pedir.
hand-needs-test-rows = Só linhas que você nunca vê podem testá-la de forma justa.
hand-set-rows-aside = Reservar um quarto das linhas
hand-restart-with-rows-aside = Recomeçar com linhas reservadas
hand-restart = Recomeçar
hand-reveal = Revelar o teste
hand-next-open = Próximo nó aberto
hand-finish = Deixar o algoritmo terminar
hand-drop = Descartar { $choices ->
    [one] minha escolha
   *[other] minhas { $choices } escolhas
}
hand-undo = Desfazer minha última escolha
hand-redo = Refazer minha escolha
hand-standings = Sua árvore e a do algoritmo com o mesmo tamanho
hand-you = Você
hand-algorithm = Algoritmo
