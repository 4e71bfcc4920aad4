import { scaleLinear } from "d3-scale";
import { useState } from "preact/hooks";
import type { Groups, Picture } from "../../engine/types.ts";
import { notice } from "../../state/notice.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { clip } from "../../ui/text.ts";
import { ColumnPicture } from "./ColumnPicture.tsx";

interface Props {
  name: string;
  picture: Picture | undefined;
  groups: Groups | undefined;
  /** Resolves to whether the groups could be made. */
  onApply: (groups: Groups) => Promise<boolean>;
  onClose: () => void;
}

/** A group as it is typed. The highest has no upper end. */
interface Draft {
  upTo: string;
  name: string;
}

const draftsOf = ({ cuts = [], names = [] }: Groups): Draft[] =>
  [...cuts, ""].map((cut, index) => ({ upTo: String(cut), name: names[index] ?? "" }));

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
  const [problem, setProblem] = useState<string>();
  const edit = (place: number, change: Partial<Draft>) =>
    setDrafts(drafts.map((draft, index) => (index === place ? { ...draft, ...change } : draft)));

  const apply = async (event: Event) => {
    event.preventDefault();
    const cuts = drafts.slice(0, -1).map(({ upTo }) => Number(upTo));
    if (await onApply({ cuts, names: drafts.map(({ name }) => name) })) return onClose();
    // The page's own notice lies behind this window.
    setProblem(notice.peek()?.message);
    notice.value = undefined;
  };

  return (
    <Dialog title={`Cut “${clip(name)}” into groups`} onClose={onClose}>
      <form class="data-form" onSubmit={apply}>
        {range && <ColumnPicture picture={range} cuts={drafts.flatMap(({ upTo }) => (upTo ? [Number(upTo)] : []))} />}
        <ol class="data-groups">
          {drafts.map(({ upTo, name }, index) => {
            const isLast = index === drafts.length - 1;
            return (
              <li key={index}>
                <span>{isLast ? "Above that" : "Up to and including"}</span>
                {isLast ? (
                  <span />
                ) : (
                  <input
                    class="field"
                    type="number"
                    step="any"
                    required
                    aria-label={`Upper end of group ${index + 1}`}
                    value={upTo}
                    onInput={(event) => edit(index, { upTo: event.currentTarget.value })}
                  />
                )}
                <input
                  class="field"
                  type="text"
                  placeholder="Name, if you like"
                  aria-label={`Name of group ${index + 1}`}
                  value={name}
                  onInput={(event) => edit(index, { name: event.currentTarget.value })}
                />
                {!isLast && drafts.length > 2 && (
                  <Button
                    look="quiet"
                    aria-label={`Remove group ${index + 1}`}
                    onClick={() => setDrafts(drafts.filter((_, other) => other !== index))}
                  >
                    <Icon name="close" />
                  </Button>
                )}
              </li>
            );
          })}
        </ol>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <div class="row">
          <Button onClick={() => setDrafts([...drafts, { upTo: "", name: "" }])}>Add a group</Button>
          {roundCuts(6).length > 1 && (
            <Button onClick={() => setDrafts(draftsOf({ cuts: roundCuts(6) }))}>Even steps</Button>
          )}
          <span class="spacer" />
          <Button look="primary" type="submit">
            Make the groups
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
