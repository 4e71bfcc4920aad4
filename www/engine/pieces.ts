// Long work on the page's own thread, in pieces with room for frames and clicks between them.

const SLICE_MS = 10;
const PIECE_LENGTH = 1 << 19;

/** Unlike a timer, a message is not put off in a tab that is out of sight. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/** Gives a function to await between pieces. It lets other tasks in once a slice of time is used up. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await nextTask();
    since = performance.now();
  };
}

/** `new Blob`, for texts that may be megabytes long. */
export async function blobOfText(texts: string[], type?: string): Promise<Blob> {
  const [blobs, pace] = [[] as Blob[], pacer()];
  for (const text of texts) {
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = start + PIECE_LENGTH;
      // The two halves of a surrogate pair stay together.
      if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end += 1;
      await pace();
      blobs.push(new Blob([text.slice(start, end)]));
    }
  }
  return new Blob(blobs, { type });
}
