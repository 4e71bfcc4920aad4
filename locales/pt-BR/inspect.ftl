help-columns = Colunas (COLUMN é um nome ou um número a partir de 1)
help-target = A coluna a prever.
help-task = Se o alvo tem classes ou é um número.
help-ignore = Deixa uma coluna de fora. Pode repetir.
help-keep = Usa uma coluna que ficaria de fora. Pode repetir.
help-only = Não pergunta sobre nenhuma outra coluna. Pode repetir.
help-kind = Lê uma coluna como { $kinds }. Pode repetir.
help-order = Ordena as categorias da menor à maior, para cortá-las como números. Pode repetir.
help-date-order = Lê datas como 3/4/2025 na ordem { $orders }. Pode repetir.
help-date-part = Usa { $parts } no lugar da data. Pode repetir.
help-blank = Trata um valor como vazio: altura=-999. Pode repetir.
help-keep-na = NA é um valor nesta coluna, não um vazio. Pode repetir.
help-groups = Corta números em grupos: Vendas=8:Baixas,Altas. Pode repetir.
help-count-column = Ela diz quantas linhas cada linha representa.
help-drop-repeats = Mantém só a primeira das linhas iguais em todas as colunas.
help-reading = Leitura (o que não for indicado é deduzido)
help-sheet = Uma planilha da pasta de trabalho, pelo nome ou pelo número a partir de 1.
help-encoding = Como utf-8, windows-1252, gbk ou shift_jis.
help-separator = O que fica entre as células.
help-header = A primeira linha dá nome às colunas.
help-no-header = A primeira linha é de dados.
help-header-lines = A linha do cabeçalho, ou a primeira e a última dele, contadas a partir de 1.
help-keep-line = Esta linha é de dados, embora fosse ser ignorada. Pode repetir.
help-decimal = O separador decimal.
help-inspect = Mostra como FILE é lido. Se FILE for -, lê a entrada padrão.
help-inspect-json = Mostra JSON.
call-used-and-ignored = Não é possível usar e ignorar “{ $name }” ao mesmo tempo.
call-not-a-workbook = --sheet é para pastas de trabalho, e este arquivo não é uma.
call-not-a-line = --{ $name } aceita um número de linha a partir de 1, não “{ $text }”.
call-not-a-pair = --{ $name } aceita COLUMN=…, não “{ $text }”.
call-bad-cuts = --groups aceita números como cortes, por exemplo 10,20, não “{ $text }”.
call-group-names = --groups precisa de { $needed } nomes para os cortes { $cuts }, não de { $count }.
call-no-such-name = { $what ->
    [sheet] Não existe a planilha “{ $wanted }”. As planilhas são
   *[column] Não existe a coluna “{ $wanted }”. As colunas são
}: { $names }.
inspect-summary = { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
}, { $columns } colunas; { $format }
inspect-sheet = planilha “{ $name }” de { $count }
inspect-separator = separado por { $separator ->
    [semicolon] ponto e vírgula
    [tab] tabulação
    [pipe] barra vertical
    [whitespace] espaços
   *[comma] vírgula
}
inspect-header = com cabeçalho
inspect-no-header = sem cabeçalho
inspect-decimal = { $decimal ->
    [comma] vírgula decimal
   *[point] ponto decimal
}
inspect-head-column = coluna
inspect-head-kind = tipo
inspect-head-blanks = vazios
inspect-head-role = papel
inspect-kind = { $kind ->
    [number] número
    [date] data
    [time] horário
    [duration] duração
    [answers] respostas
   *[category] categoria
}
inspect-used = usada
inspect-target = alvo, para { $task ->
    [regress] regressão
   *[classify] classificação
}
inspect-guessed-target = alvo (palpite), para { $task ->
    [regress] regressão
   *[classify] classificação
}
