import type { ColumnView, Profile, TableView } from "../../engine/types.ts";
import { clip, counted } from "../../ui/text.ts";
import { ColumnPicture } from "./ColumnPicture.tsx";
import { setUsed } from "./edits.ts";

interface Props {
  table: TableView;
  column: number;
  profile: Profile | undefined;
  onPick: (column: number) => void;
}

export function ColumnHead({ table, column, profile, onPick }: Props) {
  const { name, used, kind, givesAway } = table.columns[column] as ColumnView;
  const picture = profile?.picture;
  const holds = picture?.kind === "categories" ? counted(picture.categories, "category", "categories") : `${kind}s`;
  return (
    <>
      <div class="data-name">
        <button type="button" class="ellipsis" title={clip(name, 500)} onClick={() => onPick(column)}>
          {clip(name)}
        </button>
        {column === table.target ? (
          <span class="data-badge">target</span>
        ) : (
          <input
            type="checkbox"
            aria-label={`Use ${clip(name)}`}
            title="The tree may ask about it"
            checked={used}
            onChange={({ currentTarget: box }) => {
              // The tick moves once the tree has grown, which it may not.
              box.checked = used;
              void setUsed(used ? { leave: [column] } : { use: [column] });
            }}
          />
        )}
      </div>
      <p class="muted ellipsis">{profile && (picture?.kind === "empty" ? "empty" : holds)}</p>
      <p class={profile?.blanks || givesAway ? "data-blanks ellipsis" : "muted"}>
        {givesAway && "gives it away · "}
        {profile && (profile.blanks ? counted(profile.blanks, "blank") : "no blanks")}
      </p>
      <ColumnPicture picture={picture} mostCategories={3} />
    </>
  );
}
