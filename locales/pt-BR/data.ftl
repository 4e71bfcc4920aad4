data-heading = A tabela como foi digitada
data-choose-columns = Escolher colunas <muted>{ $used } de { $count }</muted>
data-go-to-row = Ir à linha
data-rows = As linhas
data-sheet = Planilha
data-encoding = Codificação
data-encoding-utf-8 = UTF-8
data-encoding-utf-16le = UTF-16
data-encoding-utf-16be = UTF-16 big-endian
data-encoding-windows-1252 = Ocidental (1252)
data-encoding-macintosh = Ocidental (Mac)
data-encoding-windows-1250 = Europa Central (1250)
data-encoding-iso-8859-2 = Europa Central (ISO)
data-encoding-windows-1251 = Cirílico (1251)
data-encoding-koi8-u = Cirílico (KOI8)
data-encoding-windows-1253 = Grego (1253)
data-encoding-windows-1254 = Turco (1254)
data-encoding-windows-1255 = Hebraico (1255)
data-encoding-windows-1256 = Árabe (1256)
data-encoding-windows-1257 = Báltico (1257)
data-encoding-windows-1258 = Vietnamita (1258)
data-encoding-windows-874 = Tailandês (874)
data-encoding-gbk = Chinês (GBK)
data-encoding-big5 = Chinês (Big5)
data-encoding-shift_jis = Japonês (Shift-JIS)
data-encoding-euc-jp = Japonês (EUC)
data-encoding-euc-kr = Coreano (EUC)
data-separator = Separador
data-separator-comma = vírgula
data-separator-semicolon = ponto e vírgula
data-separator-tab = tabulação
data-separator-pipe = barra |
data-separator-whitespace = espaços
data-header = Cabeçalho
data-header-first-row = primeira linha
data-header-lines = { $isOne ->
    [yes] linha { $first }
   *[no] linhas { $first } a { $last }
}
data-header-none = nenhum
data-decimal = Separador decimal
data-decimal-point = ponto (1.5)
data-decimal-comma = vírgula (1,5)
data-our-guess = nosso palpite
data-target = alvo
data-use-column = Usar { $name }
data-may-ask = A árvore pode perguntar sobre ela
data-categories = { $sort ->
    [ordered] { $count } em ordem
    [answers] { $count ->
        [one] { $count } resposta
       *[other] { $count } respostas
    }
   *[category] { $count ->
        [one] { $count } categoria
       *[other] { $count } categorias
    }
}
data-holds-kind = { $kind ->
    [number] números
    [date] datas
    [time] horários
    [duration] durações
    [answers] várias respostas
    [empty] vazia
   *[category] categorias
}
data-blanks = { $count ->
    [0] sem vazios
    [one] { $count } vazio
   *[other] { $count } vazios
}
data-gives-away = entrega a resposta
data-range = <end>{ $min }</end> <unseen>a</unseen> <end>{ $max }</end>
data-chosen-column = A coluna escolhida
data-column = Coluna
data-is-target = { $guessed ->
    [yes] É o alvo: a árvore o prevê. Foi um palpite, então confira.
   *[no] É o alvo: a árvore o prevê.
}
data-is-used = { $givesAway ->
    [yes] Ela entrega a resposta.
   *[no] A árvore pode perguntar sobre ela.
}
data-rename-column = Dar outro nome
data-delete-column = Excluir a coluna
data-values = Renomear, juntar ou filtrar valores…
data-leave-out = Deixar de fora
data-bring-back = Voltar a usar
data-make-target = Usar como alvo
data-holds = Contém
data-date-part = Usar
data-date-part-whole = a data inteira
data-date-part-weekday = o dia da semana
data-date-part-month = o mês
data-date-part-year = o ano
data-date-order = Formato
data-date-day-first = dia primeiro
data-date-month-first = mês primeiro
data-predict = Prever
data-predict-number = Um número
data-predict-classes = Classes
data-change-groups = Mudar os grupos…
data-cut-into-groups = Cortar em grupos…
data-back-to-numbers = Voltar aos números
data-keep-na = “NA” é um valor, não um vazio
data-is-count = Diz quantas linhas cada linha representa
data-order = Pôr em ordem…
data-order-change = Mudar a ordem…
data-order-none = Sem ordem
data-order-suggested = Pôr nesta ordem: { $steps }
data-order-title = A ordem de “{ $name }”
data-order-help = Arraste o menor valor para o topo. A árvore passa a cortá-los como números.
data-order-down = Mover { $value } para baixo
data-order-reverse = Inverter
data-order-apply = Usar esta ordem
data-choose-title = Colunas sobre as quais a árvore pode perguntar
data-find-column = Buscar coluna
data-tick-all = Todas
data-tick-none = Nenhuma
data-none-found = Nenhuma coluna tem isso no nome.
data-more-found = Mais { $count }: digite para buscar.
data-use-columns = Usar { $count ->
    [one] { $count } coluna
   *[other] { $count } colunas
}
data-groups-title = Cortar “{ $name }” em grupos
data-group-up-to = Até (inclusive)
data-group-above = Acima disso
data-group-end = Limite superior do grupo { $place }
data-group-end-unread = O limite superior do grupo { $place } deve ser um número, como 1,5 ou 1.5.
data-group-name = Nome do grupo { $place }
data-group-name-hint = Nome, se quiser
data-group-remove = Remover o grupo { $place }
data-group-add = Adicionar grupo
data-groups-even = Faixas iguais
data-groups-make = Criar os grupos
group-up-to = até { $high }
group-between = mais de { $low } até { $high }
group-over = mais de { $low }
data-notes = Notas
data-no-notes = Nada foi ignorado, unido ou esvaziado.
data-changes-result = Muda o resultado:
data-show-cells = Mostrar onde
data-remedy-keep-na = Manter “NA” como valor
data-remedy-blank = Tratar { $value } como vazio
data-show-column = Mostrar a coluna
data-more-notes = { $count ->
    [0] Ver os dados
    [one] Mais { $count } nota
   *[other] Mais { $count } notas
}
data-leave-giveaways = { $count ->
    [one] Deixá-la de fora
   *[other] Deixá-las de fora
}
data-count-offer = “{ $name }” diz quantas linhas cada linha representa?
data-count-accept = Sim, contar por ela
data-count-decline = Não
data-sheet-offer = Esta pasta de trabalho tem { $count } planilhas. A árvore usa:
data-target-offer = O que ela deve prever?
data-target-range = { $min } a { $max }
data-target-many = { $count } valores: { $values }, …
data-codes-offer = O ID3 vai cortar “{ $first }” { $others ->
    [0] como uma quantidade
    [one] e mais { $others } coluna como quantidades
   *[other] e mais { $others } colunas como quantidades
}. Seus poucos números inteiros são códigos de categorias?
data-codes-accept = Sim, são categorias
data-codes-decline = Não, são quantidades
data-cell = Linha { $row }, { $column }
data-cell-hint = Escolha uma célula para alterá-la ou excluir sua linha.
data-mark = { $mark ->
    [no-value] “{ $text }” indica falta de valor, por isso é lido como vazio.
    [stray] “{ $text }” não combina com o resto da coluna, por isso é lido como vazio.
    [merged] “{ $text }” é tratado como outra grafia de “{ $value }”.
    [number] “{ $text }” é lido como o número { $value }.
    [grouped] “{ $text }” conta como “{ $value }”.
   *[replaced] { $isBlank ->
        [yes] Você trocou “{ $text }” por um vazio.
       *[no] Você trocou “{ $text }” por “{ $value }”.
    }
}
data-cell-was = { $isBlank ->
    [yes] No arquivo, está vazia.
   *[no] O arquivo tem “{ $text }”.
}
data-put-back = Restaurar
data-delete-row = Excluir a linha { $row }
data-make-header = Usar como cabeçalho
data-bring-back-line = Usar como linha
data-skipped = Linha { $line } do arquivo ignorada: { $reason ->
    [title] acima do cabeçalho
    [units] unidades ou descrições
    [wrong-length] células a mais ou a menos
    [total] um total ou uma média
    [repeated-header] cabeçalho repetido
    [empty] vazia
   *[remark] uma observação
}
data-table-menu = Editar a tabela
data-add-rows = Adicionar linhas
data-add-column = Adicionar coluna
data-added-column = nova coluna
data-kinds = Definir o tipo de várias colunas…
data-kinds-about = Para categorias codificadas como números
data-kinds-title = Colunas que terão o mesmo tipo
data-kinds-numbers = Tratar como números
data-kinds-categories = Tratar como categorias
data-show-tree = Mostrar a árvore ao lado
data-hide-tree = Ocultar a árvore
data-download = Baixar como CSV
data-download-about = Com suas alterações
data-csv-name = { $table }-corrigida.csv
data-new-row = Uma nova linha
data-add-row = Adicionar linha
data-done = Pronto
data-new-table = Digitar uma tabela
data-new-table-about = Copiada do quadro ou colada de uma planilha
data-new-table-name = Minha tabela
data-new-table-help = Dê nome às colunas e digite a primeira linha. A árvore acompanha cada linha que você adicionar. Você também pode colar uma tabela inteira em qualquer campo.
data-new-names = As colunas
data-new-first-row = A primeira linha
data-new-column = Coluna { $place }
data-new-target = O que prever
data-new-start = Começar a tabela
data-values-title = Os valores de “{ $name }”
data-values-help = Digite sobre um valor para renomeá-lo. Marque valores para usar os botões abaixo.
data-values-others = { $count ->
    [one] { $count } valor mais raro não aparece
   *[other] { $count } valores mais raros não aparecem
} na lista.
data-tick-value = Marcar { $value }
data-rename-value = Nome de { $value }
data-merge = Juntar
data-make-blank = Esvaziar
data-keep-only = Manter só essas linhas
data-keep-range = Manter só as linhas de um intervalo
data-range-least = De
data-range-most = Até
data-part-spellings = Diferenciar maiúsculas de minúsculas
data-changes = Suas alterações
data-take-back = Reverter
data-take-back-change = Reverter: { $change }
data-change-cells = { $count ->
    [one] { $count } célula foi alterada
   *[other] { $count } células foram alteradas
}.
data-change-rows = { $count ->
    [one] { $count } linha foi excluída
   *[other] { $count } linhas foram excluídas
}.
data-change-columns = { $count ->
    [one] { $count } coluna foi excluída
   *[other] { $count } colunas foram excluídas
}.
data-change-value = Em “{ $column }”, “{ $from }” virou { $isBlank ->
    [yes] vazio
   *[no] “{ $to }”
}.
data-change-case = Em “{ $column }”, as maiúsculas fazem diferença.
data-change-only = Só ficam as linhas em que “{ $column }” é { $values }.
data-change-range = Só ficam as linhas em que “{ $column }” { $open ->
    [top] é no mínimo { $least }
    [bottom] é no máximo { $most }
   *[none] vai de { $least } a { $most }
}.
