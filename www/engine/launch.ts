// A script of its own at the top of the page, so that the engine is unpacked and compiled while the rest is still read.
import EngineWorker from "./worker.ts?worker&inline";

declare global {
  /** Called as soon as the packed engine has been read. */
  var feedEarlyWorker: () => void;
  /** A worker that has been sent the engine. */
  var launchWorker: () => Worker;
}

function feed(worker: Worker): Worker {
  worker.postMessage({ packedEngine: document.getElementById("engine")?.textContent });
  return worker;
}

let early: Worker | undefined = new EngineWorker();
// The page hears of a failure only from a worker that it has taken.
early.onerror = (event) => {
  event.preventDefault();
  early = undefined;
};

globalThis.feedEarlyWorker = () => early && feed(early);

globalThis.launchWorker = () => {
  const worker = early ?? feed(new EngineWorker());
  early = undefined;
  return worker;
};
