doing-mending = Corrigindo a tabela
mend-no-rows = Isso deixaria a tabela sem linhas.
mend-bad-end = { $end } não é um valor possível de { $column }, então não pode ser o limite de um intervalo.
