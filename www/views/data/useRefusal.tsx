import { useState } from "preact/hooks";
import { notice } from "../../state/notice.ts";

/** For a dialog, behind which the page's own notice would lie: shows why a change was taken back. */
export function useRefusal(onDone?: () => void) {
  const [problem, setProblem] = useState<string>();
  const attempt = async (change: Promise<boolean>) => {
    const shows = await change;
    const news = notice.peek();
    const isRefused = !shows && news !== undefined && !news.calm;
    setProblem(isRefused ? news.message : undefined);
    if (isRefused) notice.value = undefined;
    if (shows) onDone?.();
  };
  const refusal = problem && (
    <p class="problem" role="alert">
      {problem}
    </p>
  );
  return { refusal, attempt };
}
