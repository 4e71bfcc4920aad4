predict-fill-from = Copiar da linha
predict-any-row = Sortear linha
predict-clear = Limpar
predict-truth = A resposta certa para esta linha é { $answer }.
predict-unasked = Nenhuma pergunta usa { $count ->
    [one] { $count } outra coluna
   *[other] outras { $count } colunas
}.
predict-about-blanks = Um vazio segue o caminho que os vazios seguiram no treino. Se não havia nenhum, ou se o valor é novo, a explicação acima diz o que a árvore faz.
predict-blank-placeholder = vazio
predict-choose-blank = (vazio)
predict-choose-another = (outro…)
predict-another-value = Outro valor de { $column }
predict-slide = Deslizar { $column }
predict-file = Um arquivo de linhas novas
predict-file-invitation = <b>Muitas linhas novas?</b> Solte o arquivo aqui.
predict-file-choose = Prever um arquivo…
predict-file-probabilities = Incluir a probabilidade de cada classe
doing-predicting = Prevendo as linhas
predict-file-problem = { $file }: { $problem }
predict-file-done = Previsão feita para { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
} de { $file }.
predict-file-save = Salvar como CSV
predict-file-name = { $stem }-previsto
