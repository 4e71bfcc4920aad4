import { say, t } from "../../../locales/say.ts";
import { catalog, nameInTool, settingOf, tool } from "../../state/catalog.ts";
import { shown, update, work } from "../../state/store.ts";
import { ENSEMBLE_OPTIONS, ensembleOptionsOf, methodOf } from "../../state/work.ts";
import { Button } from "../../ui/Button.tsx";
import { Check, Select } from "../../ui/fields.tsx";
import { leavesAChoice, OptionControl } from "./options.tsx";
import { Setting } from "./Setting.tsx";
import { ToolCode } from "./ToolCode.tsx";

const IN_THE_SENTENCE = ["ensemble", "trees", "criterion", "max-depth"];
const DECIMALS = [2, 3, 4, 5, 6].map((count) => ({ value: String(count), label: String(count) }));

/** Whether an option is set that the sentence of controls does not show. */
export const changesMore = (options: Record<string, string>) =>
  Object.keys(options).some((name) => !IN_THE_SENTENCE.includes(name));

export function MoreSettings() {
  const { settings, wording } = work.value;
  const applies = (name: string) => !ENSEMBLE_OPTIONS.includes(name) || !settingOf(name)?.idle;
  const options = (catalog.value?.options ?? []).filter(
    (info) => !IN_THE_SENTENCE.includes(info.name) && applies(info.name) && leavesAChoice(info),
  );
  return (
    <div class="more-settings">
      {tool.value && shown.value && !methodOf(work.value) && <ToolCode shown={shown.value} tool={tool.value} />}
      {options.map(({ name, label, meaning }) => (
        <Setting
          key={name}
          id={`option-${name}`}
          label={say(label)}
          alias={nameInTool(name)}
          meaning={say(meaning)}
          idle={say(settingOf(name)?.idle) || undefined}
        >
          <OptionControl id={`option-${name}`} name={name} />
        </Setting>
      ))}
      <Setting id="option-decimals" label={t("controls-decimals")} meaning={t("controls-decimals-meaning")}>
        <Select
          id="option-decimals"
          value={String(wording.decimals)}
          options={DECIMALS}
          onChange={(decimals) => update((draft) => (draft.wording.decimals = Number(decimals)))}
        />
      </Setting>
      <Check checked={wording.countsOnly} onChange={(only) => update((draft) => (draft.wording.countsOnly = only))}>
        {t("controls-counts-only")}
      </Check>
      <Check checked={wording.errors} onChange={(errors) => update((draft) => (draft.wording.errors = errors))}>
        {t("controls-errors")}
      </Check>
      <Button
        small
        disabled={Object.keys(settings.options).every((name) => ENSEMBLE_OPTIONS.includes(name))}
        onClick={() => update((draft) => (draft.settings.options = ensembleOptionsOf(draft)))}
      >
        {t("controls-reset")}
      </Button>
    </div>
  );
}
