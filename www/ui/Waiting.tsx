import { say, t } from "../../locales/say.ts";
import type { Progress } from "../engine/client.ts";
import type { Asked } from "../engine/useAnswer.ts";
import { Button } from "./Button.tsx";

/** Fades in after a moment, so that quick work shows nothing. */
export function ProgressBar({ progress, onCancel }: { progress: Progress; onCancel: () => void }) {
  return (
    <div class="waiting">
      <label>
        {say(progress.doing)}
        <progress value={progress.share} />
      </label>
      <Button small onClick={onCancel}>
        {t("ui-cancel")}
      </Button>
    </div>
  );
}

/** The progress of a view's request, or why it has no answer. Nothing otherwise. */
export function Waiting({ on }: { on: Asked<unknown> }) {
  if (on.progress) return <ProgressBar progress={on.progress} onCancel={on.cancel} />;
  if (!on.problem) return null;
  return (
    <div class="waiting">
      <span role="alert">{on.problem}</span>
      <Button small onClick={on.retry}>
        {t("ui-try-again")}
      </Button>
    </div>
  );
}
