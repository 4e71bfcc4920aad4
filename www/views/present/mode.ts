import { setView, view } from "../../state/store.ts";

export function startPresenting(): void {
  const { lesson, present } = view.peek();
  // A lesson's questions speak of the panel and the charts.
  setView({
    presenting: true,
    present: lesson ? { ...present, panel: true, charts: true } : present,
  });
  // Where the browser refuses the full screen, the window is filled instead.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function stopPresenting(): void {
  setView({ presenting: false, beat: undefined });
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}
