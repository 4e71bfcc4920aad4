// Which rows the shuffle picks: its seed, and the tool whose shuffle it follows.
import { t } from "../../../locales/say.ts";
import type { Tool } from "../../engine/types.ts";
import { setTesting } from "../../state/actions.ts";
import { catalog } from "../../state/catalog.ts";
import { follow } from "../../state/shuffleAs.ts";
import { update, work } from "../../state/store.ts";
import { Check, Field, Select } from "../../ui/fields.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { Setting } from "./Setting.tsx";

const LARGEST_SEED = 2 ** 32 - 1;

const isSeed = (text: string) => /^\d+$/.test(text) && Number(text) <= LARGEST_SEED;

export function Seed() {
  const { testing, seed, shuffleAs } = work.value;
  if (!("shuffle" in testing)) return null;
  const tools = catalog.value?.tools.map(({ tool, title }) => ({ value: tool, label: title })) ?? [];
  const followed = tools.find(({ value }) => value === shuffleAs);
  return (
    <Menu label={followed ? t("seed-as-tool", { tool: followed.label }) : t("seed")}>
      <div class="more-settings">
        <Setting id="shuffle-as" label={t("seed-follow")} meaning={t("seed-follow-meaning")}>
          <Select
            id="shuffle-as"
            value={shuffleAs ?? ""}
            options={[{ value: "", label: "Espalier" }, ...tools]}
            onChange={(tool) => update((draft) => follow(draft, (tool || undefined) as Tool | undefined))}
          />
        </Setting>
        {testing.shuffle && (
          <Setting
            id="seed"
            label={t("seed")}
            meaning={t("seed-meaning", { tool: shuffleAs ?? "", most: LARGEST_SEED })}
          >
            <Field
              id="seed"
              type="number"
              min={0}
              max={LARGEST_SEED}
              style={{ width: "14ch" }}
              value={String(seed)}
              ready={isSeed}
              onCommit={(text) => isSeed(text) && update((draft) => (draft.seed = Number(text)), "seed")}
            />
          </Setting>
        )}
        <Check checked={testing.shuffle} onChange={(shuffle) => setTesting({ ...testing, shuffle })}>
          {t("controls-shuffle")}
        </Check>
      </div>
    </Menu>
  );
}
