export-menu = Exportar
export-menu-growing = A nova árvore ainda está crescendo.
export-menu-tree = Árvore
export-menu-picture-as = { $picture } como { $format }
export-menu-finished = A árvore pronta
export-menu-at-step = A árvore até aqui, no passo { $step }
export-menu-fold = A árvore da partição { $fold }
export-menu-fold-at-step = A árvore da partição { $fold }, no passo { $step }
export-as-rules = Regras
export-as-rules-about = Uma para cada folha, em palavras simples
export-as-python = Python
export-as-python-about = Uma função que faz a previsão de uma linha
export-as-sql = SQL
export-as-sql-about = Uma expressão que aplica a árvore a uma tabela no banco de dados
export-as-dot = Graphviz DOT
export-as-dot-about = Para diagramar em outro programa
export-as-model = Modelo
export-as-model-about = Para o comando espalier predict. Não contém linhas
export-menu-worksheet = Ficha de exercícios…
export-menu-worksheet-about = As primeiras divisões para calcular à mão, com gabarito
export-menu-worksheet-hidden = O gabarito da ficha entregaria as respostas.
picture-tree-title = Árvore de decisão
picture-target = Previsão de { $target }
picture-mean = média { $mean }
picture-too-many-nodes = Uma imagem comporta no máximo { $most } nós, e esta árvore tem { $nodes }. Reduza a profundidade, volte a um passo anterior ou exporte as regras.
picture-too-large = Isto é grande demais para um PNG legível. Salve como SVG ou em um passo anterior.
worksheet-title = Ficha de exercícios
worksheet-too-many-rows = Uma ficha comporta no máximo { $most } linhas, e esta árvore tem { $count }.
worksheet-too-many-columns = Uma ficha comporta perguntas sobre no máximo { $most } colunas, e esta árvore tem { $count }.
worksheet-too-many-classes = Uma ficha comporta no máximo { $most } classes, e esta árvore tem { $count }.
worksheet-no-split = Esta árvore não faz nenhuma divisão, então não há o que calcular.
worksheet-try-sample = Experimentar com JogarTênis
worksheet-work-out = Calcular <splits/>
worksheet-splits-label = Divisões a calcular
worksheet-splits = { $count ->
    [one] { $count } divisão
   *[other] { $count } divisões
}
worksheet-key-apart = O gabarito começa em outra página.
worksheet-print = Imprimir ou salvar como PDF
worksheet-preview = Prévia
worksheet-heading = Construa uma árvore de decisão: { $table }
worksheet-name = Nome <blank/>
worksheet-task = Encontre as perguntas que melhor preveem <b>{ $target }</b>. Arredonde para { $decimals ->
    [one] { $decimals } casa decimal
   *[other] { $decimals } casas decimais
}.
worksheet-gini = Gini = 1 − p₁² − p₂² − …, em que p₁, p₂, … são as proporções de linhas de cada classe.
worksheet-entropy = Entropia = − p₁ log₂ p₁ − p₂ log₂ p₂ − …, em que p₁, p₂, … são as proporções de linhas de cada classe.
worksheet-error = Erro = a proporção de linhas que não são da classe mais comum.
worksheet-variance = Variância = a média dos quadrados das distâncias até a média.
worksheet-after-gini = Depois = a soma de: Gini de cada ramo × sua proporção de linhas.
worksheet-after-entropy = Depois = a soma de: entropia de cada ramo × sua proporção de linhas.
worksheet-after-error = Depois = a soma de: erro de cada ramo × sua proporção de linhas.
worksheet-after-variance = Depois = a soma de: variância de cada ramo × sua proporção de linhas.
worksheet-largest-gain = Ganho = antes − depois. O maior ganho vence.
worksheet-smallest-sum = Some o Gini dos ramos, seja qual for o tamanho deles. A menor soma vence.
worksheet-ratio = Ganho = antes − depois. Razão de ganho = ganho ÷ entropia dos tamanhos dos ramos.
worksheet-largest-ratio = Entre as perguntas com pelo menos o ganho médio, vence a de maior razão.
worksheet-row = Linha
worksheet-blank-cell = vazio
worksheet-letter = <b>{ $letter }</b>: { $column }
worksheet-first-split = Divisão { $number }. <detail>Use todas as linhas.</detail>
worksheet-later-split = Divisão { $number }. <detail>Use só as linhas com { $answers }.</detail>
worksheet-answer = { $question }: { $answer }
worksheet-column = Coluna
worksheet-branch = Ramo
worksheet-mean = Média
worksheet-rows = Linhas
worksheet-impurity = { $criterion ->
    [entropy] Entropia
    [gain-ratio] Entropia
    [error] Erro
    [variance] Variância
   *[gini] Gini
}
worksheet-heading-after = Depois
worksheet-heading-gain = Ganho
worksheet-heading-ratio = Razão de ganho
worksheet-heading-sum = Soma de Gini
worksheet-before = Antes da divisão
worksheet-best = A melhor pergunta: <blank/>
worksheet-no-question = nenhuma
worksheet-by-hand = Esta divisão foi escolhida à mão: <b>{ $question }</b>
worksheet-key = Gabarito: { $table }
worksheet-rounding = Os números só são arredondados no final, por isso o último algarismo do aluno pode ser diferente.
