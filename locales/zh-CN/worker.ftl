engine-no-webassembly = Espalier 需要 WebAssembly，但这个浏览器不支持或已将它关闭。请用较新的 Chrome、Edge、Firefox 或 Safari 打开。
engine-stopped-by-user = 已停止。
engine-unsupported = 这个浏览器无法运行 Espalier 的引擎。请使用较新的 Chrome、Edge、Firefox 或 Safari。
engine-crashed = 引擎停止了，可能是内存不足。它已重新启动，你的内容没有丢失。如果再次停止，请换一张小些的表格或降低深度。
engine-broke-on-file = 无法读取文件。它已损坏，或对这台电脑的内存来说太大。请重新存为 CSV，或减少行数。
engine-file-gone = 无法读取文件。如果打开之后它被移动或修改过，请重新打开。
engine-failed = 无法完成计算：{ $cause }
engine-opening-file = 正在打开文件
