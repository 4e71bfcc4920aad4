engine-no-webassembly = Espalier braucht WebAssembly, das diesem Browser fehlt oder abgeschaltet ist. Bitte öffne es in einem aktuellen Chrome, Edge, Firefox oder Safari.
engine-stopped-by-user = Angehalten.
engine-unsupported = In diesem Browser kann Espalier nicht rechnen. Bitte verwende einen aktuellen Chrome, Edge, Firefox oder Safari.
engine-crashed = Die Berechnung ist abgebrochen, vielleicht aus Speichermangel. Sie wurde neu gestartet, und deine Arbeit bleibt erhalten. Passiert es wieder, versuche eine kleinere Tabelle oder eine geringere Tiefe.
engine-broke-on-file = Die Datei ließ sich nicht lesen. Sie ist beschädigt oder zu groß für den Speicher dieses Computers. Speichere sie neu als CSV oder mit weniger Zeilen.
engine-file-gone = Die Datei ließ sich nicht lesen. Wurde sie seit dem Öffnen verschoben oder geändert, öffne sie noch einmal.
engine-failed = Das ließ sich nicht berechnen: { $cause }
engine-opening-file = Die Datei wird geöffnet
