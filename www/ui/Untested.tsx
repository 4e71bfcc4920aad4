import { t } from "../../locales/say.ts";
import { setTesting } from "../state/actions.ts";
import { Button } from "./Button.tsx";

/** For a view of the held-out rows, while there are none. */
export const Untested = () => (
  <div class="stack">
    <p>{t("mistakes-untested")}</p>
    <div class="row">
      <Button onClick={() => setTesting({ kind: "folds", count: 5, shuffle: true })}>
        {t("mistakes-test-on-folds", { folds: 5 })}
      </Button>
    </div>
  </div>
);
