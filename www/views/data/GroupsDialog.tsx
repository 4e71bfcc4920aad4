import { scaleLinear } from "d3-scale";
import { useState } from "preact/hooks";
import { exact, type Message, message, say, t } from "../../../locales/say.ts";
import type { NumberGroups, Picture } from "../../engine/types.ts";
import { language } from "../../state/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { clip } from "../../ui/text.ts";
import { typedNumber } from "../../ui/typedNumber.ts";
import { ColumnPicture } from "./ColumnPicture.tsx";
import { useRefusal } from "./useRefusal.tsx";

interface Props {
  name: string;
  picture: Picture | undefined;
  groups: NumberGroups | undefined;
  /** Resolves to whether the groups could be made. */
  onApply: (groups: NumberGroups) => Promise<boolean>;
  onClose: () => void;
}

/** A group as it is typed. The highest has no upper end. */
interface Draft {
  upTo: string;
  name: string;
}

/** The engine names a group in English if it has no name, so in another language the page names it. */
function usualName(cuts: number[], group: number): string {
  const [low, high] = [cuts[group - 1], cuts[group]].map((cut) => (cut === undefined ? undefined : exact(cut)));
  if (language.value === "en") return "";
  if (low && high) return t("group-between", { low, high });
  return low ? t("group-over", { low }) : high ? t("group-up-to", { high }) : "";
}

const draftsOf = ({ cuts = [], names = [] }: NumberGroups): Draft[] =>
  [...cuts, ""].map((cut, index) => ({
    upTo: say(exact(cut)),
    name: names[index] === usualName(cuts, index) ? "" : (names[index] ?? ""),
  }));

export function GroupsDialog({ name, picture, groups, onApply, onClose }: Props) {
  const range = picture?.kind === "histogram" ? picture : undefined;
  const roundCuts = (count: number) =>
    range
      ? scaleLinear([range.min, range.max], [0, 1])
          .ticks(count)
          .filter((cut) => range.min < cut && cut < range.max)
      : [];
  const fine = roundCuts(10);
  const [drafts, setDrafts] = useState(draftsOf(groups ?? { cuts: [fine[fine.length >> 1] ?? range?.min ?? 0] }));
  const [problem, setProblem] = useState<Message>();
  const { refusal, attempt } = useRefusal(onClose);
  const edit = (place: number, change: Partial<Draft>) =>
    setDrafts(drafts.map((draft, index) => (index === place ? { ...draft, ...change } : draft)));

  const ends = drafts.slice(0, -1).map(({ upTo }) => typedNumber(upTo, { range }));
  const cuts = ends.filter((end) => end !== undefined);

  const apply = async (event: Event) => {
    event.preventDefault();
    if (ends.includes(undefined))
      return setProblem(message("data-group-end-unread", { place: ends.indexOf(undefined) + 1 }));
    setProblem(undefined);
    await attempt(onApply({ cuts, names: drafts.map(({ name }, group) => name.trim() || usualName(cuts, group)) }));
  };

  return (
    <Dialog title={t("data-groups-title", { name: clip(name) })} onClose={onClose}>
      <form class="data-form" onSubmit={apply}>
        {range && <ColumnPicture picture={range} cuts={cuts} />}
        <ol class="data-groups">
          {drafts.map(({ upTo, name }, index) => {
            const isLast = index === drafts.length - 1;
            return (
              <li key={index}>
                <span>{t(isLast ? "data-group-above" : "data-group-up-to")}</span>
                {isLast ? (
                  <span />
                ) : (
                  <input
                    class="field"
                    type="text"
                    inputMode={range && range.min >= 0 ? "decimal" : undefined}
                    required
                    aria-label={t("data-group-end", { place: index + 1 })}
                    value={upTo}
                    onInput={(event) => edit(index, { upTo: event.currentTarget.value })}
                  />
                )}
                <input
                  class="field"
                  type="text"
                  placeholder={t("data-group-name-hint")}
                  aria-label={t("data-group-name", { place: index + 1 })}
                  value={name}
                  onInput={(event) => edit(index, { name: event.currentTarget.value })}
                />
                {!isLast && drafts.length > 2 && (
                  <Button
                    look="quiet"
                    aria-label={t("data-group-remove", { place: index + 1 })}
                    onClick={() => setDrafts(drafts.filter((_, other) => other !== index))}
                  >
                    <Icon name="close" />
                  </Button>
                )}
              </li>
            );
          })}
        </ol>
        {!problem && refusal}
        {problem && (
          <p class="problem" role="alert">
            {say(problem)}
          </p>
        )}
        <div class="row">
          <Button onClick={() => setDrafts([...drafts, { upTo: "", name: "" }])}>{t("data-group-add")}</Button>
          {roundCuts(6).length > 1 && (
            <Button onClick={() => setDrafts(draftsOf({ cuts: roundCuts(6) }))}>{t("data-groups-even")}</Button>
          )}
          <span class="spacer" />
          <Button look="primary" type="submit">
            {t("data-groups-make")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
