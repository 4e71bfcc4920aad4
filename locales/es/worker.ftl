engine-no-webassembly = Espalier necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado. Ábrelo en una versión reciente de Chrome, Edge, Firefox o Safari.
engine-stopped-by-user = Detenido.
engine-unsupported = Este navegador no puede ejecutar el motor de Espalier. Usa una versión reciente de Chrome, Edge, Firefox o Safari.
engine-crashed = El motor se detuvo, quizá por falta de memoria. Ya se reinició, y tu trabajo se conserva. Si vuelve a pasar, prueba con una tabla más pequeña o con menos profundidad.
engine-broke-on-file = No se pudo leer el archivo. Está dañado o es demasiado grande para la memoria de este equipo. Prueba a guardarlo de nuevo como CSV o con menos filas.
engine-file-gone = No se pudo leer el archivo. Si se movió o cambió desde que lo abriste, ábrelo de nuevo.
engine-failed = No se pudo calcular: { $cause }
engine-opening-file = Abriendo el archivo
