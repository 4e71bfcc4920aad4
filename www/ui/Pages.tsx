import { t } from "../../locales/say.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

export const PAGE = 30;

interface Props {
  start: number;
  total: number;
  /** Puts the words on which rows show into a longer sentence. */
  within?: (rows: string) => string;
  onTurn: (start: number) => void;
}

/** Under a list of rows: which of them show, and the way to the others. */
export function Pages({ start, total, within = (rows) => rows, onTurn }: Props) {
  const page = { first: start + 1, last: Math.min(total, start + PAGE), count: total };
  return (
    <div class="row">
      <p class="spacer muted">{within(total > PAGE ? t("ui-page-of-rows", page) : t("rows", { count: total }))}</p>
      {total > PAGE && (
        <>
          <Button small aria-label={t("ui-earlier-rows")} disabled={start === 0} onClick={() => onTurn(start - PAGE)}>
            <Icon name="left" />
          </Button>
          <Button small aria-label={t("ui-later-rows")} disabled={page.last >= total} onClick={() => onTurn(page.last)}>
            <Icon name="right" />
          </Button>
        </>
      )}
    </div>
  );
}
