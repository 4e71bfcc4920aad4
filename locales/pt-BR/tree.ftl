blank = vazio
category = { SAME($text, blank) ->
    [yes] “{ $text }”
   *[no] { $text }
}
title-is-blank = { $column } é vazio?
title-is = { $column } é { $value }?
answer-yes = sim
answer-no = não
answer-or-blank = { $answer } ou vazio
answer-other-values = outros { $count } valores
statement = { $column } { $condition }
at-most = ≤ { $threshold }
over = > { $threshold }
is = é { $value }
is-not = não é { $value }
condition-0-or-1 = (0 ou 1)
condition-branches = ({ $count } ramos)
condition-divides-nothing = (não divide nada)
condition-is-divides-nothing = é { $value } (não divide nada)
record = { $errors ->
    [yes] erra
   *[no] acerta
} { $count } de { $rows }
record-no-rows = sem linhas
plus-or-minus = ± { $amount }
measured = { $measure } { $value }
mistakes = { $count ->
    [0] { $count } erros
    [one] { $count } erro
   *[other] { $count } erros
}
reason-one-value = de um só valor
reason-one-class = de uma só classe
reason-max-depth = profundidade máx.
reason-min-split = poucas linhas
reason-no-candidate = sem mais perguntas
reason-divides-nothing = vencedora não divide
reason-min-gain = pouco ganho
reason-max-leaves = máx. de folhas
reason-pruned = podado
reason-by-hand = sua escolha
reason-no-rows = palpite do pai
because-one-row = tem só uma linha
because-pure = todas as suas linhas são { $prediction }
because-max-depth = chegou à profundidade máxima, { $depth }
because-min-split = tem menos que as { $rows } linhas necessárias para dividir
because-min-leaf = nenhuma pergunta deixa { $rows } linhas em cada filho
because-no-candidate = nenhuma pergunta consegue distinguir suas linhas
because-divides-nothing = a pergunta que vence ali manda todas as linhas para o mesmo lado
because-min-gain = sua melhor pergunta não ganha mais que { $gain }
because-max-leaves = sua divisão não cabe em uma árvore de no máximo { $leaves ->
    [one] { $leaves } folha
   *[other] { $leaves } folhas
}
because-pruned = o ramo abaixo foi podado
because-by-hand = você escolheu assim
opening = A raiz tem { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
}. Sem nenhuma pergunta, o melhor palpite é { $mean ->
    [yes] a média, <b>{ $guess }</b>
   *[no] <b>{ $guess }</b>
}: { $record }.
opening-weights = Os palpites e as impurezas seguem os pesos das linhas.
opening-stays-leaf = A raiz continua sendo folha, porque { $why }.
step-by-hand = Você escolheu <b>{ $question }</b> para estas { $rows } linhas: { $change }.
step-best = { $columns ->
    [1] <b>{ $question }</b>
   *[other] Entre { $columns } colunas, <b>{ $question }</b>
} separa melhor estas { $rows } linhas: { $change }.
step-lowest-sum = { $columns ->
    [1] <b>{ $question }</b>
   *[other] Entre { $columns } colunas, <b>{ $question }</b>
} dá a estas { $rows } linhas a menor soma de Gini, { $sum }.
step-best-ratio = { $columns ->
    [1] <b>{ $question }</b>
   *[other] Entre { $columns } colunas, <b>{ $question }</b>
} vence nestas { $rows } linhas, com razão de ganho de { $ratio }: { $change }.
step-no-gain = <b>{ $question }</b> não ganha nada nestas { $rows } linhas ({ $change }), mas nenhuma pergunta é melhor, e a próxima pode ajudar.
change-mistakes-stay = os erros continuam em { $before }
change-mistakes-fall = os erros caem de { $before } para { $after }
change-stays = a impureza ({ $impurity }) continua em { $before }
change-falls = a impureza ({ $impurity }) cai de { $before } para { $after }
branch-ends = O ramo { $answer } termina em folha, porque { $why }.
branches-all = { $count ->
    [2] Os dois ramos
   *[other] Todos os { $count } ramos
}
branches-some = Os ramos { $answers }
branches-end-variously = { $branches } terminam em folhas. Cada uma diz por quê.
branches-end-pure = { $branches } terminam em folhas: cada uma é { $reason }.
branches-end-alike = { $branches } terminam em folhas: cada um acaba porque { $why }.
rule = Se { $conditions }, então { $target } é { $prediction } ({ $record }).
rule-always = { $target } é sempre { $prediction } ({ $record }).
rule-spread = { $record }; { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
}
rule-to-node = Se { $conditions }, então o melhor palpite para { $target } é { $prediction } ({ $record }).
rule-to-root = Antes de qualquer pergunta, o melhor palpite para { $target } é { $prediction } ({ $record }).
rule-between = { $over } < { $column } ≤ { $at_most }
rule-or-is-blank = { $range } ou é vazio
rule-not = diferente de { $value }
turn = { $column } é { $value }, então a linha segue o ramo “{ $answer }”.
turn-reply = { $question } É { $value }, então “{ $answer }”.
turn-unseen-is-no = { $column } é { $value }, valor que nenhuma linha de treino tinha aqui. A resposta ainda é “não”.
turn-larger = { $column } é { $value }, valor que nenhuma linha de treino tinha aqui. A linha segue o ramo com mais linhas, “{ $answer }”.
turn-stays = { $column } é { $value }, que não tem ramo aqui. A linha para e fica com a previsão deste nó.
typed-no-number = “{ $text }” não é um número, então o valor de { $column } conta como vazio.
remark-leaf = Este nó é uma folha, porque { $why }.
remark-by-hand = Esta pergunta foi escolhida à mão. A lista mostra como o algoritmo ordena as perguntas.
remark-tie = { $columns } { $count ->
    [one] empata
   *[other] empatam
} com { $winner }, que vence por vir primeiro no arquivo.
remark-under-average = Uma razão maior não ajuda { $columns }: para ser comparada pela razão, a pergunta precisa ter pelo menos o ganho médio.
remark-one-value = Não há o que perguntar sobre { $columns }: todas as linhas daqui têm o mesmo valor.
remark-no-room = Não há o que perguntar sobre { $columns }: nenhuma pergunta deixa { $rows } linhas em cada filho.
remark-tied-thresholds = { $count } limiares empatam como os melhores desta coluna. O menor vence.
remark-tied-classes = Aqui, { $classes } { $weighted ->
    [yes] pesam o mesmo
   *[no] são igualmente comuns
}, então o nó prevê a { $first ->
    [yes] primeira
   *[no] última
} classe na ordem, { $prediction }.
remark-outweighs = { $prediction } não é a classe mais comum aqui, mas suas linhas são as que mais pesam.
remark-no-gain = Não há ganho: { $same ->
    [mistakes] os filhos erram tanto quanto o nó errava
    [mean] cada filho tem a mesma média do nó
   *[mix] cada filho tem a mesma mistura de classes do nó
}. Mesmo assim, uma divisão dessas pode fazer a próxima pergunta funcionar.
remark-same-class = Todos os filhos preveem { $class }, então os erros não mudam. Ainda assim, a divisão ajuda: no geral, os filhos ficam menos misturados.
remark-blanks = As linhas com um vazio aqui seguem o ramo “{ $answer }”. O algoritmo as experimenta dos dois lados e fica com o melhor.
remark-many-categories = Com { $count } categorias, o algoritmo tenta os agrupamentos mais promissores e depois troca categorias de lado, uma a uma. Por isso pode existir um agrupamento melhor.
remark-under-min-leaf = O algoritmo não tentaria isto: ele exige { $rows } linhas em cada filho.
remark-best-columns = Estas são as { $listed } melhores de { $count } colunas.
remark-many-thresholds = O algoritmo tenta { $count } limiares. O gráfico mostra o melhor de cada trecho.
remark-some-dots = Os pontos são { $drawn } das { $rows } linhas.
note-many-categories = Com mais de { $count } categorias em { $columns }, o algoritmo tenta os agrupamentos mais promissores e depois troca categorias de lado, uma a uma. Por isso pode existir um agrupamento melhor.
measure-gini = Gini
measure-entropy = entropia
measure-error = erro
measure-variance = variância
measure-after = depois
measure-gain = ganho
measure-gain-ratio = razão de ganho
measure-split-entropy = entropia da divisão
measure-sum = soma
measure-sum-of-gini = soma de Gini
measure-alpha = alfa
weight-of-class = peso de { $class }
impurity-of-child = { $impurity } ({ $answer })
sum-of-squares = Σ (y { $sign } { $mean })²
minus = { $first } − { $second }
cost-as-leaf = custo como folha
cost-as-branch = custo das { $leaves } folhas
mistakes-before = erros antes
mistakes-after = erros depois
idle-no-numbers = Nenhuma coluna em uso contém números.
idle-no-categories = Nenhuma coluna em uso contém categorias.
idle-no-ties = Uma folha prevê uma média, então nada empata.
idle-no-classes = O alvo é um número, então não há classes para ponderar.
idle-one-criterion = A variância é o único critério para prever um número.
difference-asks = pergunta “{ $question }”
difference-stops = para e prevê { $prediction }
difference = A primeira diferença está { $depth ->
    [0] na raiz
   *[other] na profundidade { $depth }
}: { $alike ->
    [yes] cada uma { $ours }, mas elas separam as linhas de jeitos diferentes.
   *[no] a árvore atual { $ours }, enquanto a fixada { $theirs }.
}
difference-none = As duas árvores são iguais.
difference-same-questions = As duas árvores fazem as mesmas perguntas.
difference-other-target = As árvores preveem coisas diferentes, então não dá para comparar seus resultados.
difference-other-rows = A tabela foi lida de dois jeitos, então as árvores não são testadas com as mesmas linhas.
report-heading = Previsão de { $target }: { $nodes ->
    [one] { $nodes } nó
   *[other] { $nodes } nós
}, { $leaves }, profundidade { $depth }
report-all-rows = todas as linhas
report-node = { $way }: { $rows }{ $counts }, { $impurity }
report-leaf = { $node } → { $prediction } ({ $record }; { $reason })
report-classes = As contagens são de { $classes }
report-training = Treino: { $loss }
report-test = Teste: { $loss }
report-importance = Importância das colunas
class-count = { $class }: { $count }
doing-reading = Lendo o arquivo
doing-growing = Gerando a árvore
no-such = { $thing ->
    [file] Esse arquivo não existe
    [table] Essa tabela não existe
    [node] Esse nó não existe
   *[column] Essa coluna não está em uso
}.
divides-nothing = Essa pergunta manda todas estas linhas para o mesmo lado.
