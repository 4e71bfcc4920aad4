measure-log-loss = <term-log-loss>Perda log.</term-log-loss> <b>{ $value }</b>
measure-auc = <term-auc>Área ROC</term-auc> <b>{ $value }</b>
measure-mse = <term-mse>MSE</term-mse> <b>{ $value }</b>
measure-r2 = <term-r-squared>R²</term-r-squared> <b>{ $value }</b>
row-path-probability = Probabilidade: { $shares }
row-path-weighted-probability = Probabilidade, com os pesos das classes: { $shares }
mistakes-which-rows = Linhas
mistakes-of-held-out = Reservadas
mistakes-of-training = Treino
mistakes-training-count = { $sense ->
    [wrong] Erra { $mistakes }
   *[right] Acerta { $right }
} de { $rows } linhas de treino
view-roc = Curva ROC
roc-rule = Prever <class/> se a probabilidade for pelo menos <slider/>
roc-positive = Classe positiva
roc-cut-off = Ponto de corte
roc-picture = Curva ROC: a sensibilidade e os alarmes falsos em cada ponto de corte
roc-up = ↑ sensibilidade
roc-across = alarmes falsos (1 − especificidade) →
roc-sensitivity = <term-sensitivity>Sensibilidade</term-sensitivity> <b>{ $share }</b> <muted>· { $class }: { $count } de { $rows }</muted>
roc-specificity = <term-specificity>Especificidade</term-specificity> <b>{ $share }</b> <muted>· { $class }: { $count } de { $rows }</muted>
roc-needs-both = Uma curva ROC precisa de linhas reservadas das duas classes, e de nenhuma outra.
roc-leaves = { $model ->
    [ensemble] O ponto de corte vale para a probabilidade que as árvores dão juntas, então esta árvore fica como está.
    [folds] Cada folha compara sua probabilidade com o ponto de corte. A árvore de cada partição faz o mesmo com as linhas que reservou.
   *[tree] Cada folha compara sua probabilidade com o ponto de corte.
}
roc-only-here = A aba Prever e as exportações continuam usando a classe mais provável.
shuffled-compare = Comparar embaralhando cada coluna
shuffled-by-gain = Parte do ganho
shuffled-by-score = { $task ->
    [regress] Aumento do RMSE
   *[classify] Pontos de acurácia perdidos
}
shuffled-why = O ganho é contado nas linhas de treino, onde uma coluna com muitos valores ganha até por sorte. Embaralhar uma coluna entre as linhas reservadas mostra quanto ela vale em linhas novas: a sorte rende perto de 0, e uma coluna que outras podem substituir rende pouco.
shuffled-repeats = { $count ->
    [one] Cada coluna foi embaralhada uma vez.
   *[other] Cada número é a média de { $count } embaralhamentos.
}
glossary-auc = A área sob a curva ROC: com que frequência uma linha positiva recebe probabilidade maior que uma negativa. Chutar dá 0,5, e o melhor é 1.
glossary-log-loss = Perda logarítmica: a média de −ln p, em que p é a probabilidade dada à classe real de uma linha. O melhor é 0, e errar tendo certeza é o que mais custa.
glossary-mse = Erro quadrático médio: a média dos quadrados dos erros.
glossary-r-squared = 1 menos a razão entre o erro quadrático e o de chutar a média destas linhas. O melhor é 1, e abaixo de 0 é pior que esse chute.
glossary-sensitivity = Das linhas que realmente são positivas, a proporção que é encontrada.
glossary-specificity = Das linhas que realmente são negativas, a proporção que não dá alarme falso.
lesson-rare = Quando acertar 95% é inútil
lesson-rare-about = Uma classe rara, e o que a acurácia esconde.
lesson-rare-1-ask = Quantas das 20 pessoas doentes a árvore encontra?
lesson-rare-1-lead = De 400 pessoas inventadas, 20 estão doentes. A árvore pronta acerta 95,0% das pessoas que não viu.
lesson-rare-1a = Quase todas
lesson-rare-1b = Cerca de metade
lesson-rare-1c = Nenhuma
lesson-rare-1-tell = Toda folha prevê “saudável”. Isso acerta <b>380 de 400</b> e não encontra ninguém doente.
lesson-rare-2-ask = O que acontece com a acurácia se uma folha der o alerta mais cedo?
lesson-rare-2-lead = Algumas folhas têm muito mais doentes que outras. Deixe uma folha prever “doente” a partir de 20,0% de probabilidade, e não só de 50,0%.
lesson-rare-2a = Ela sobe
lesson-rare-2b = Ela cai
lesson-rare-2-tell = Agora a árvore acerta só <b>372 de 400</b>. Mas encontra <b>15 de 20</b> doentes: a <term-sensitivity>sensibilidade</term-sensitivity> é 75,0%. Ela tem menos acurácia e é muito mais útil.
lesson-rare-3-ask = Com o ponto de corte em 5,0%, quem recebe a maioria dos alertas?
lesson-rare-3-lead = Um ponto de corte mais baixo sobe pela curva e vai para a direita.
lesson-rare-3a = Pessoas doentes
lesson-rare-3b = Pessoas saudáveis
lesson-rare-3-tell = Recebem o alerta <b>47</b> pessoas saudáveis e <b>16</b> doentes. A <term-specificity>especificidade</term-specificity> ainda é 87,6%, mas as saudáveis são tantas que a maioria dos alertas é falsa.
lesson-rare-ending = Quando uma classe é rara, a acurácia diz pouco. Olhe os dois tipos de erro e pense em quanto custa cada um. Arraste o ponto de corte pela curva: onde você o colocaria?
