import { setView } from "../state/store.ts";

export function startPresenting(): void {
  setView({ presenting: true, screen: undefined });
  // Where the browser refuses the full screen, the window is filled instead.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function stopPresenting(): void {
  setView({ presenting: false, beat: undefined });
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}
