read-empty = O arquivo está vazio.
read-empty-sheet = A planilha { $sheet } está vazia.
read-in-sheet = Não foi possível ler a planilha { $sheet }. { $cause }
read-no-rows = A tabela tem cabeçalho, mas nenhuma linha abaixo dele.
read-one-column = A tabela tem só uma coluna. Uma árvore precisa de uma coluna para prever e de outra sobre a qual perguntar, em células próprias ou separadas por vírgula, ponto e vírgula, tabulação, barra vertical ou espaço.
read-not-a-table = O arquivo { $what ->
    [picture] é uma imagem, não uma tabela
    [pdf] é um PDF, não uma tabela
    [archive] é um pacote compactado, não uma tabela
    [zip] é um pacote zip, não uma tabela
    [database] é um banco de dados, não uma tabela
    [parquet] está no formato Parquet, que não pode ser lido aqui
    [document] é um documento, não uma tabela
    [web-page] é uma página da web, não uma tabela
    [xml] é XML, não uma tabela
    [json] é JSON, não uma tabela
    [own-format] está no formato próprio de um programa (.xlsb ou Numbers), que não pode ser lido aqui
   *[binary] é binário (ou texto UTF-16 sem a marca de ordem de bytes), não uma tabela
}. Salve a tabela como CSV ou como pasta de trabalho (.xlsx).
read-locked = A pasta de trabalho está protegida por senha. Salve uma cópia sem senha.
read-damaged = A pasta de trabalho está danificada e não pode ser lida ({ $cause }).
snapshot-damaged = A tabela que veio com este trabalho está danificada. Peça uma nova cópia.
read-unsaved-formulas = A partir da linha { $line }, as fórmulas não têm valores salvos. Abra a pasta de trabalho em um editor de planilhas e salve-a, para que sejam calculadas.
read-unclosed-quote = Aspas (") abrem na linha { $line } e nunca fecham. Feche-as ou remova-as.
read-ragged = A linha { $line } tem { $found ->
    [one] { $found } célula
   *[other] { $found } células
}, mas a tabela tem { $expected }, e { $rows } das { $all } linhas têm o tamanho errado. Procure um separador a mais ou a menos.
read-header-length = O cabeçalho da linha { $line } tem { $found } nomes, mas as linhas têm { $expected } células. Procure um separador a mais ou a menos, como uma vírgula decimal sem aspas.
read-arff = Não foi possível entender a linha { $line } do arquivo ARFF. { $expected ->
    [data] Ele termina sem @data seguido de linhas.
    [type] Um atributo precisa de um nome e, depois, de numeric, string, date ou uma lista de valores entre chaves.
    [no-weight] Uma linha não pode ter um peso no final. Ponha o peso em uma coluna e use-a como contagem.
    [quote] Há aspas que nunca fecham.
    [pairs] Uma linha esparsa precisa de pares com o número de um atributo e um valor, entre chaves.
   *[attribute] Só linhas @attribute podem vir antes de @data.
}
read-blank-count = { $column } não pode dizer quantas linhas cada linha representa: na linha { $row } há um vazio, e não um número inteiro a partir de 0.
read-bad-count = { $column } não pode dizer quantas linhas cada linha representa: na linha { $row } há { $cell }, e não um número inteiro a partir de 0.
read-too-large = O arquivo passa do limite de 250 MB.
read-too-large-unpacked = Descompactado, o arquivo passa do limite de 250 MB.
read-too-many-rows = A tabela passa do limite de 2.000.000 de linhas.
read-too-many-columns = A tabela passa do limite de 5000 colunas.
read-too-many-cells = A tabela passa do limite de 50.000.000 de células.
read-too-sparse = As planilhas da pasta de trabalho abrangem mais células que o limite para um arquivo .xls desse tamanho. Exclua as células soltas longe da tabela ou salve como .xlsx.
read-no-such-column = Não existe a coluna { $column }: a tabela tem { $width }.
read-no-such-encoding = { $label } não é uma codificação. Tente utf-8, windows-1252, gbk ou shift_jis.
read-no-such-header = As linhas { $first } a { $last } não têm nada que sirva de cabeçalho.
read-no-such-sheet = Essa planilha não existe: a pasta de trabalho tem { $count }.
read-no-sheets = O arquivo não é uma pasta de trabalho, então não tem planilhas para escolher.
read-counts-all-zero = Todas as contagens de { $column } são 0, e assim não sobra nenhuma linha.
read-over = O arquivo já foi lido.
groups-not-rising = Os cortes entre os grupos devem ser números em ordem crescente.
groups-too-many-names = Há { $names } nomes para { $groups } grupos.
groups-same-name = Dois grupos se chamam { $name }.
groups-no-numbers = { $column } não tem números para cortar em grupos.
roles-cannot-regress = { $column } contém categorias, não números, então não serve para regressão.
text-on-line = { $text } na linha { $line }
line-number = linha { $line }
line-range = linhas { $first } a { $last }
line-with-cells = a linha { $line } tem { $count ->
    [one] { $count } célula
   *[other] { $count } células
}
column-renamed = a coluna { $column } agora é { $name }
merged-as = { $cell } como { $label }
near-miss = { $cell } é quase { $common }
note-and-others = { $note } O mesmo vale para { $columns }.
note-encoding = O arquivo não é texto Unicode, então sua codificação foi deduzida: { $encoding }. Se as letras parecerem erradas, escolha outra codificação.
note-bad-bytes = Alguns bytes não são texto { $encoding } e aparecem como �, a começar pela linha { $line }. Tente outra codificação.
note-other-sheets = Foi lida a planilha { $sheet }, que tem a maior tabela. Você pode escolher outra: { $others }.
note-unsaved-formulas = Algumas fórmulas não têm valores salvos e foram lidas como vazios, a começar pela linha { $line }. Abra a pasta de trabalho em um editor de planilhas e salve-a.
note-merged-cells = Uma célula mesclada vale para cada célula que cobre, a começar pela linha { $line }.
note-quoted-lines = Cada linha inteira estava entre aspas, desde a linha 1. As aspas foram retiradas.
note-doubled-tabs = Várias tabulações seguidas foram lidas como uma só.
note-short-header = Falta um nome no cabeçalho da linha { $line }, então a primeira coluna ficou sem nome.
note-joined-header = As linhas { $first } a { $last } foram unidas em um só cabeçalho.
note-header-has-values = A linha { $line } foi usada como cabeçalho, embora algumas de suas palavras também sejam valores.
note-renamed = O cabeçalho repete um nome, então { $columns }.
note-titles = { $count ->
    [one] Foi ignorada { $count } linha
   *[other] Foram ignoradas { $count } linhas
} acima da tabela: { $lines }.
note-unit-rows = { $count ->
    [one] Foi ignorada { $count } linha
   *[other] Foram ignoradas { $count } linhas
} de unidades ou observações abaixo do cabeçalho: { $lines }.
note-wrong-length = { $count ->
    [one] Foi ignorada { $count } linha
   *[other] Foram ignoradas { $count } linhas
} de tamanho errado: { $lines }, mas a tabela tem { $width }.
note-totals = { $count ->
    [one] Foi ignorada { $count } linha
   *[other] Foram ignoradas { $count } linhas
} de totais ou médias: { $lines }.
note-remarks = { $count ->
    [one] Foi ignorada { $count } linha
   *[other] Foram ignoradas { $count } linhas
} de observações: { $lines }.
note-repeated-headers = { $count ->
    [one] Foi ignorada { $count } repetição
   *[other] Foram ignoradas { $count } repetições
} do cabeçalho: { $lines }.
note-empty-rows = { $count ->
    [one] Foi ignorada { $count } linha vazia
   *[other] Foram ignoradas { $count } linhas vazias
}: { $lines }.
note-joined-by-quotes = As aspas unem { $lines } em uma só linha. Se forem linhas separadas, remova as aspas.
note-counts = Cada uma das { $rows } linhas do arquivo representa tantas quantas { $column } indica, { $total } ao todo.
note-dropped-repeats = { $count ->
    [one] Foi descartada { $count } linha repetida
   *[other] Foram descartadas { $count } linhas repetidas
}.
note-strays = Em { $column }, { $count ->
    [one] { $count } célula não pôde ser lida como número e ficou vazia
   *[other] { $count } células não puderam ser lidas como número e ficaram vazias
}: { $cells }.
note-errors = Em { $column }, os erros da planilha foram lidos como vazios: { $cells }.
note-open-ranges = Em { $column }, um intervalo aberto conta como o seu número: { $cells }.
note-scaled = Em { $column }, k foi lido como milhares e M como milhões: { $cells }.
note-labelled = Em { $column }, um número seguido de palavras conta como esse número: { $cells }.
note-unit = Em { $column }, os números têm a unidade { $unit }.
note-mixed-signs = Em { $column }, alguns números têm { $one } e outros, { $other }. Eles foram lidos sem conversão.
note-some-percent = Em { $column }, só alguns números têm %. Todos foram lidos como estão escritos: 50% como 50, e 0,5 como 0,5.
note-other-mark = Em { $column }, a maioria dos números tem { $mark ->
    [comma] vírgula decimal, mas { $cell } foi lido com ponto
   *[point] ponto decimal, mas { $cell } foi lido com vírgula
} decimal.
note-ambiguous-mark = Em { $column }, { $reading ->
    [thousands-point] o ponto de { $cell } foi lido como separador de milhar, não como separador decimal.
    [thousands-comma] a vírgula de { $cell } foi lida como separador de milhar, não como separador decimal.
   *[decimal-comma] a vírgula de { $cell } foi lida como separador decimal, não como separador de milhar.
} { $basis ->
    [first-table] É assim na primeira tabela.
    [file] É assim em outras partes do arquivo.
    [semicolons] É assim na maioria dos arquivos com ponto e vírgula.
   *[nothing] Nada no arquivo indica qual é o certo.
}
note-sentinel = Em { $column }, { $value } está longe de todos os outros números. Se indicar falta de valor, trate-o como vazio.
note-codes = Em { $column }, há números que começam com zero, como códigos, então todos foram lidos como categorias.
note-not-numbers = Em { $column }, a maioria das células tem números, mas mais de um décimo não tem ({ $cells }), então todas foram lidas como categorias.
note-not-decimals = Em { $column }, células como 1,2 não têm o separador decimal do arquivo, então todas foram lidas como categorias.
note-merged-spellings = Em { $column }, outras grafias foram unidas à mais comum: { $cells }.
note-case-kept = Em { $column }, maiúsculas e minúsculas distinguem os valores.
note-near-misses = Em { $column }, um valor raro foi mantido à parte, mas pode ser um erro de digitação: { $cells }.
note-kept-na = Em { $column }, { $cell } foi lido como vazio. Se for um valor, mantenha NA nesta coluna.
note-new-values = Em { $column }, alguns valores são novos para a árvore: { $values }.
note-classes-as-written = As classes de { $column } são as células como estão escritas, não só os números.
note-ticked = A coluna { $column } é marcada ou deixada vazia, então suas células vazias formam uma classe própria, { $class }.
note-giveaways = { $columns } { $count ->
    [one] entrega a resposta: é
   *[other] entregam a resposta: cada uma é
} uma cópia ou recodificação de { $target }.
note-left-out = Deixamos { $columns } de fora { $reason ->
    [counts-rows] por só numerar as linhas
    [id] por ter cara de ID
    [name] por conter nomes
    [form] por ser um acréscimo do formulário às respostas
    [free-text] por conter comentários ou outro texto livre
    [all-differ] porque cada linha tem seu próprio valor
    [most-differ] porque há tantos valores que poucas linhas têm o mesmo
    [margin] por não ter quase nada, como anotações ou um resumo ao lado da tabela
    [flagged] porque o arquivo pede isso
   *[one-value] porque o valor é o mesmo em todas as linhas
}.
left-out = Ficou de fora porque { $reason ->
    [counts-rows] só numera as linhas
    [id] parece um ID
    [name] contém nomes
    [form] o formulário a acrescentou às respostas
    [free-text] contém comentários ou outro texto livre
    [all-differ] cada linha tem seu próprio valor
    [most-differ] tem tantos valores que poucas linhas têm o mesmo
    [margin] está quase vazia, como anotações ou um resumo ao lado da tabela
    [flagged] o arquivo pede isso
    [one-value] é igual em todas as linhas
    [count] diz quantas linhas cada linha representa
   *[chosen] você escolheu assim
}.
