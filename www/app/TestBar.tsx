import { message, t } from "../../locales/say.ts";
import type { Shown } from "../state/grow.ts";
import { useView } from "../state/useView.ts";
import { Rich } from "../ui/Rich.tsx";
import { Seed } from "./controls/Seed.tsx";
import { Reshuffle, TestOn } from "./controls/TestOn.tsx";
import { viewsOf } from "./registry.ts";
import { Tabs } from "./Tabs.tsx";
import { turnTo } from "./turnTo.ts";

/** The views of Test, and the way of testing that they share. */
export function TestBar({ shown, chosen }: { shown: Shown; chosen: string }) {
  const controls = useView((now) => !now.presenting || now.present.controls);
  return (
    <div class="test-bar">
      <Tabs
        label={t("test-views")}
        tabs={viewsOf("test")}
        chosen={chosen}
        controls="view"
        onChoose={(test) => turnTo({ test })}
      />
      {controls && (
        <span class="clause test-on">
          <Rich message={message("test-on-sentence")} parts={{ testing: <TestOn shown={shown} /> }} />
          <Reshuffle shown={shown} />
          <Seed />
        </span>
      )}
    </div>
  );
}
