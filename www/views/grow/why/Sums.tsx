import { signal } from "@preact/signals";
import { t } from "../../../../locales/say.ts";
import type { TrialView } from "../../../engine/types.ts";
import { Arithmetic } from "../../../ui/Arithmetic.tsx";
import { Button } from "../../../ui/Button.tsx";

const inFull = signal(false);

export function Sums({ trial: { arithmetic } }: { trial: TrialView }) {
  return (
    <section class="sums">
      <div class="row">
        <h2 class="spacer">{t("why-arithmetic")}</h2>
        {arithmetic.some(({ detail }) => detail) && (
          <Button small pressed={inFull.value} onClick={() => (inFull.value = !inFull.value)}>
            {t("why-each-child")}
          </Button>
        )}
      </div>
      <Arithmetic defines lines={arithmetic.filter(({ detail }) => inFull.value || !detail)} />
    </section>
  );
}
