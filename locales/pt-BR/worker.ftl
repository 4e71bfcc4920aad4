engine-no-webassembly = O Espalier precisa de WebAssembly, que este navegador não tem ou desativou. Abra-o em uma versão recente do Chrome, Edge, Firefox ou Safari.
engine-stopped-by-user = Interrompido.
engine-unsupported = Este navegador não consegue rodar o motor do Espalier. Use uma versão recente do Chrome, Edge, Firefox ou Safari.
engine-crashed = O motor parou, talvez por falta de memória. Ele foi reiniciado, e seu trabalho está guardado. Se parar de novo, tente uma tabela menor ou uma profundidade menor.
engine-broke-on-file = Não foi possível ler o arquivo. Ele está danificado ou é grande demais para a memória deste computador. Tente salvá-lo de novo como CSV ou com menos linhas.
engine-file-gone = Não foi possível ler o arquivo. Se ele foi movido ou alterado depois que você o abriu, abra-o de novo.
engine-failed = Não foi possível calcular isto: { $cause }
engine-opening-file = Abrindo o arquivo
