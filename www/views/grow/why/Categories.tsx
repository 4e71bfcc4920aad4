import type { ComponentChildren } from "preact";
import { message, t } from "../../../../locales/say.ts";
import type { CategoryView, Choice } from "../../../engine/types.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { CardBar } from "./CardBar.tsx";
import type { Subject } from "./subject.ts";
import { useListed } from "./useListed.ts";

const MOST_LISTED = 100;

const hint = (words: ComponentChildren) => <span class="muted prompt">{words}</span>;

interface Props {
  subject: Subject;
  column: number;
  categories: CategoryView[];
  choice: Choice | undefined;
  onTry: (choice: Choice) => void;
}

/** The categories on the left, if the choice has two sides. */
function leftOf(choice: Choice | undefined, codes: number[]): Set<number> | undefined {
  if (choice?.kind === "subset") return new Set(choice.categories);
  return choice?.kind === "is" ? new Set(codes.filter((code) => code !== choice.category)) : undefined;
}

/** A column's categories, each on the side that the question sends it to. */
export function Categories({ subject, column, categories, choice, onTry }: Props) {
  const { tree } = subject.shown;
  const codes = categories.map(({ code }) => code);
  const left = codes.length > 2 ? leftOf(choice, codes) : undefined;
  const group = (side: number[]) => onTry({ kind: "subset", column, categories: side });
  const offered = largest(categories);
  const { list, listed, onScroll } = useListed({ count: offered.length, usual: 7, lowest: 28 }, 0, categories);
  const columns = left ? 1 : 2;
  const drawn = offered.slice(0, listed * columns);

  const movable = (side: Set<number>, { code, card }: CategoryView, place: number) => {
    const isLeft = side.has(code);
    const isAlone = (isLeft ? side.size : codes.length - side.size) === 1;
    const move = () => group(codes.filter((other) => side.has(other) !== (other === code)));
    return (
      <button
        key={place}
        type="button"
        class={isLeft ? "category left" : "category right"}
        aria-disabled={isAlone || undefined}
        title={isAlone ? t("why-side-needs-category") : undefined}
        // With the pointer held, a drag to the other side ends in a click too.
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onClick={isAlone ? undefined : move}
      >
        <CardBar tree={tree} card={card} />
        <Icon name={isLeft ? "right" : "left"} />
        <span class="unseen">{t(isLeft ? "why-move-right" : "why-move-left")}</span>
      </button>
    );
  };

  return (
    <section>
      <div class="why-head">
        <h2>
          <Rich message={message("why-values", { movable: left !== undefined })} parts={{ hint }} />
        </h2>
        {codes.length > 2 && (
          <Button small onClick={() => (left ? onTry({ kind: "branches", column }) : group(codes.slice(0, 1)))}>
            {t(left ? "why-branch-each" : "why-two-groups")}
          </Button>
        )}
      </div>
      <div
        ref={list}
        style={{ "--unlisted": Math.ceil((offered.length - drawn.length) / columns) }}
        onScroll={onScroll}
        class={left ? "categories sided" : "categories"}
        tabIndex={!left && codes.length > 8 ? 0 : undefined}
      >
        {drawn.map((one, place) =>
          left ? movable(left, one, place) : <CardBar key={place} tree={tree} card={one.card} />,
        )}
      </div>
      {offered.length < codes.length && (
        <p class="muted">{t("why-largest-categories", { shown: MOST_LISTED, count: codes.length })}</p>
      )}
    </section>
  );
}

function largest(categories: CategoryView[]): CategoryView[] {
  if (categories.length <= MOST_LISTED) return categories;
  return [...categories].sort((a, b) => b.card.rows - a.card.rows).slice(0, MOST_LISTED);
}
