under = < { $threshold }
at-least = ≥ { $threshold }
rule-between-strict = { $at_least } ≤ { $column } < { $under }
surrogates-heading = Substitutas
surrogates-blanks = { $rows ->
    [0] sem vazios
    [one] { $rows } vazio
   *[other] { $rows } vazios
} aqui
surrogates-lead = Uma linha sem { $column } responde à primeira destas perguntas que puder. Se a resposta for sim, ela segue o ramo “{ $first }”; se não, “{ $second }”. Cada uma supera a concordância de { $majority } que se obtém mandando todas para o ramo maior.
surrogates-none = Nenhuma outra coluna pode substituir { $column }: nenhuma supera a concordância de { $majority } que se obtém mandando todas as linhas para o ramo maior.
surrogates-column-question = Substituta
surrogates-column-agreement = Concorda
surrogates-column-rows = Linhas guiadas
surrogates-rest = { $rows ->
    [one] { $rows } linha não tem substituta e vai
   *[other] { $rows } linhas não têm substituta e vão
} para o ramo maior, “{ $answer }”.
surrogates-rest-stay = Os ramos têm o mesmo tamanho, então { $rows ->
    [one] { $rows } linha sem substituta fica
   *[other] { $rows } linhas sem substituta ficam
} neste nó.
remark-answered = O ganho é calculado com as linhas que têm resposta ({ $answered } de { $rows }) e vale na proporção delas.
remark-lined-up = O algoritmo ordena as categorias pela { $mean ->
    [yes] média
   *[no] proporção da primeira classe
} e só tenta os cortes dessa fila.
measure-gain-of-all = ganho em todas as linhas
turn-unanswered = { $is_blank ->
    [yes] O valor de { $column } está vazio.
   *[no] { $column } é { $value }, valor que nenhuma linha de treino tinha aqui.
}
turn-by-surrogate = A substituta { $column } é { $value }, então a linha segue o ramo “{ $answer }”.
turn-no-surrogate = Nenhuma substituta serve, então ela segue o ramo com mais linhas, “{ $answer }”.
turn-no-surrogate-stays = Nenhuma substituta serve, e os ramos têm o mesmo tamanho. A linha para e fica com a previsão deste nó.
predict-about-surrogates = Deixe um valor vazio para ver uma pergunta substituta entrar no lugar dele.
note-silent-rows = { $rows ->
    [one] { $rows } linha está vazia em todas as colunas em uso, então a árvore é gerada sem ela.
   *[other] { $rows } linhas estão vazias em todas as colunas em uso, então a árvore é gerada sem elas.
}
rules-omit-surrogates = Uma linha com um vazio ou com uma categoria nova segue perguntas substitutas. Estas regras não as incluem.
export-has-surrogates = Este código não seguiria as substitutas da árvore, então erraria nas linhas com vazios. Exporte o modelo ou mantenha os vazios juntos.
mix-high-observed = Um limiar observado é um valor do lado menor, então não pode ir com os maiores. Mude thresholds ou on-threshold.
mix-surrogates-criterion = As substitutas comparam colunas pelo ganho simples, o que { $criterion } não faz. Mude criterion ou blanks.
mix-surrogates-branches = Uma substituta entra no lugar de uma pergunta de duas respostas, não de um ramo por valor. Mude categories ou blanks.
mix-surrogates-confidence = A poda por confiança eleva ramos para onde suas substitutas não servem mais. Mude confidence ou blanks.
reason-cp = poupa pouco
because-cp = ali nenhum ramo poupa o bastante para um cp de { $cp }
prune-by-cp = por cp
cp-table = A tabela de cp
cp-column-cp = cp
cp-column-splits = Divisões
cp-column-training = Erro no treino
cp-column-held-out = Erro nas reservadas
cp-column-score = { $sense ->
    [right] Acertos
    [wrong] Erros
   *[error] RMSE
}
cp-grown-anew = Gerada de novo com este cp, a árvore tem { $splits ->
    [0] { $splits } divisões
    [one] { $splits } divisão
   *[other] { $splits } divisões
}. Isso também acontece no R, onde um cp maior ainda interrompe o crescimento mais cedo.
cp-prune-to = Podar até { $splits ->
    [0] { $splits } divisões
    [one] { $splits } divisão
   *[other] { $splits } divisões
}
cp-simplest = A árvore mais simples a até um erro padrão da melhor
cp-some-lines = Estas são { $shown } de { $total } linhas.
cp-about = Cada linha é uma árvore: clique em uma para podar até ela. Os erros são frações do erro da raiz, como “rel error” e “xerror” no R. O R sorteia suas próprias partições, por isso o xerror dele é diferente.
cp-lower = Mostrar árvores maiores
