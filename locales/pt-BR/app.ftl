topbar-open = Abrir arquivo
topbar-samples = Exemplos
topbar-table = <unseen>Tabela:</unseen> <b>{ $name }</b> <muted>{ $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
}</muted>
topbar-drop-hint = Solte ou cole sua tabela em qualquer lugar da página.
topbar-undo = Desfazer
topbar-redo = Refazer
welcome-first-lesson = Primeira vez? <lesson>Faça a primeira lição</lesson>.
test-on-sentence = Testar com <testing/>
app-drop = Solte a tabela para gerar a árvore
app-pasted = Células coladas
app-fault = Não foi possível desenhar esta parte da página. Seu trabalho está guardado.
app-dismiss = Fechar aviso
about = Sobre o Espalier
about-purpose = Veja uma árvore de decisão crescer, uma divisão por vez, com qualquer tabela.
about-privacy = Sua tabela fica neste computador: a página não envia nada a lugar nenhum. Recarregar mantém seu trabalho, e uma nova aba não consegue lê-lo. Para levá-lo com você, escolha <b>Compartilhar</b>.
about-licence = O Espalier é livre para usar, copiar e modificar (licença MIT)
about-samples = De onde vêm os exemplos
about-libraries = As bibliotecas desta página e suas licenças
present = Projetar
present-show = Mostrar
present-part-beats = Cada passo em etapas: as rivais, a vencedora, a divisão
present-part-running = A contagem de folhas e erros
present-part-panel = O painel lateral
present-part-charts = O gráfico das partições
present-part-controls = Os ajustes
present-counts-only = Só contagens, sem impureza
present-exit = Sair
present-rivals = As perguntas rivais
present-more-rivals = e mais { $count }
