import { t } from "../../../locales/say.ts";
import type { ColumnView, Profile, TableView } from "../../engine/types.ts";
import { clip } from "../../ui/text.ts";
import { ColumnPicture } from "./ColumnPicture.tsx";
import { setUsed } from "./edits.ts";

interface Props {
  table: TableView;
  column: number;
  profile: Profile | undefined;
  onPick: (column: number) => void;
}

export function ColumnHead({ table, column, profile, onPick }: Props) {
  const { name, used, kind, ordered, givesAway } = table.columns[column] as ColumnView;
  const picture = profile?.picture;
  const holds =
    picture?.kind === "categories"
      ? t("data-categories", { count: picture.categories, sort: ordered ? "ordered" : kind })
      : t("data-holds-kind", { kind: picture?.kind === "empty" ? "empty" : kind });
  return (
    <>
      <div class="data-name">
        <button type="button" class="ellipsis" title={clip(name, 500)} onClick={() => onPick(column)}>
          {clip(name)}
        </button>
        {column === table.target ? (
          <span class="data-badge">{t("data-target")}</span>
        ) : (
          <input
            type="checkbox"
            aria-label={t("data-use-column", { name: clip(name) })}
            title={t("data-may-ask")}
            checked={used}
            onChange={({ currentTarget: box }) => {
              // The tick moves once the tree has grown, which it may not.
              box.checked = used;
              void setUsed(used ? { leave: [column] } : { use: [column] });
            }}
          />
        )}
      </div>
      <p class="muted ellipsis">{profile && holds}</p>
      <p class={profile?.blanks || givesAway ? "data-blanks ellipsis" : "muted"}>
        {givesAway && `${t("data-gives-away")} · `}
        {profile && t("data-blanks", { count: profile.blanks })}
      </p>
      <ColumnPicture picture={picture} mostCategories={3} />
    </>
  );
}
