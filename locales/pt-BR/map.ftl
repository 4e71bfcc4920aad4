map-up = Coluna na vertical
map-across = Coluna na horizontal
map-no-column = Nenhuma coluna está em uso, então não há o que desenhar.
map-picture = Mapa: { $up } por { $across }, cortado em { $count ->
    [one] { $count } região
   *[other] { $count } regiões
}
map-staircase = Mapa: { $up } por { $across }, cortado em { $count ->
    [one] { $count } degrau
   *[other] { $count } degraus
}
map-asks-here = aqui a árvore pergunta sobre { $column }
map-asks-in-grey = Nas partes cinza menores, a árvore pergunta sobre { $columns }.
map-asks-many = Onde está cinza, a árvore pergunta sobre outras colunas.
map-sample = Aparecem { $drawn } de { $rows } linhas.
map-no-place = Só { $drawn } de { $rows } linhas têm lugar nestes eixos.
map-drag-a-cut = Arraste uma reta para tentar outro corte.
draw = Desenhar pontos
draw-about = Pinte duas ou três classes no mapa e veja a árvore acompanhar.
draw-awaits-stroke = Pinte alguns pontos no mapa, e a árvore deles vai crescer aqui.
draw-table = Meu desenho
draw-x = x
draw-y = y
draw-class = classe
draw-brushes = Pincéis
draw-paint = Pintar { $class }
draw-move-cuts = Mover cortes
draw-cancel = Cancelar
draw-canvas = A tela de pintura. Para adicionar pontos pelo teclado, adicione linhas em Dados.
draw-hint = { $classes ->
    [0] Clique ou arraste para pintar os primeiros pontos.
    [1] Agora escolha o próximo pincel e pinte em outro lugar.
   *[other] A árvore cresce de novo a cada pincelada.
}
