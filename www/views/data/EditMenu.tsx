import { useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import { ask, messageOf } from "../../engine/client.ts";
import { addColumn } from "../../state/edits.ts";
import { nameOf } from "../../state/files.ts";
import type { Shown } from "../../state/grow.ts";
import { mend } from "../../state/mend.ts";
import { notice } from "../../state/notice.ts";
import { setView } from "../../state/store.ts";
import { download, stemOf } from "../../ui/download.ts";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { ChooseKinds } from "./ChooseKinds.tsx";

interface Props {
  shown: Shown;
  showsTree: boolean;
  onShowTree: ((shows: boolean) => void) | undefined;
  onPick: (column: number) => void;
}

/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

async function downloadCsv({ spec, work }: Shown): Promise<void> {
  try {
    const csv = await ask({ kind: "csv", spec: { file: spec.file, roles: spec.roles } });
    const name = t("data-csv-name", { table: stemOf(nameOf(work.source)) });
    download(new Blob([BYTE_ORDER_MARK, csv], { type: "text/csv" }), name);
  } catch (error) {
    notice.value = { message: messageOf(error) };
  }
}

/** What can be done to the table as a whole. */
export function EditMenu({ shown, showsTree, onShowTree, onPick }: Props) {
  const [choosingKinds, setChoosingKinds] = useState(false);
  const add = async () => {
    if (await mend((edits) => addColumn(edits, t("data-added-column")))) onPick(shown.table.columns.length);
  };
  return (
    <>
      <Menu label={t("data-table-menu")}>
        <MenuItem onClick={() => setView({ typing: true })}>{t("data-add-rows")}</MenuItem>
        <MenuItem onClick={add}>{t("data-add-column")}</MenuItem>
        <MenuItem about={t("data-kinds-about")} onClick={() => setChoosingKinds(true)}>
          {t("data-kinds")}
        </MenuItem>
        {onShowTree && (
          <MenuItem onClick={() => onShowTree(!showsTree)}>
            {t(showsTree ? "data-hide-tree" : "data-show-tree")}
          </MenuItem>
        )}
        <MenuItem about={t("data-download-about")} onClick={() => downloadCsv(shown)}>
          {t("data-download")}
        </MenuItem>
      </Menu>
      {choosingKinds && <ChooseKinds table={shown.table} onClose={() => setChoosingKinds(false)} />}
    </>
  );
}
