### What can go wrong between the page and its engine.

engine-no-webassembly = Espalier needs WebAssembly, which this browser lacks or has turned off. Please open it in a recent Chrome, Edge, Firefox or Safari.
engine-stopped-by-user = Stopped.
engine-unsupported = This browser cannot run Espalier's engine. Please use a recent Chrome, Edge, Firefox or Safari.
engine-crashed = The engine stopped, perhaps for lack of memory. It has been restarted, and your work is kept. If it stops again, try a smaller table or a lower depth.
engine-broke-on-file = The file could not be read. It is damaged, or too large for this computer's memory. Try saving it again as CSV, or with fewer rows.
engine-file-gone = The file could not be read. If it has been moved or changed since you opened it, open it again.
# The cause is the browser's own words.
engine-failed = This could not be worked out: { $cause }
engine-opening-file = Opening the file
