import "./topbar.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import { openFile } from "../../persist/receive.ts";
import { samples } from "../../samples/index.ts";
import { openSource } from "../../state/actions.ts";
import { sampleOf } from "../../state/files.ts";
import { canRedo, canUndo, redo, shown, undo } from "../../state/store.ts";
import { titleOf } from "../../state/work.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Menu, MenuItem } from "../../ui/Menu.tsx";

export function TopBar({
  hidden,
  tools,
  menus,
}: {
  hidden: boolean;
  tools: ComponentChildren;
  menus: ComponentChildren;
}) {
  return (
    <header class="top-bar" hidden={hidden}>
      <h1>Espalier</h1>
      <FileButton onFile={openFile}>{t("topbar-open")}</FileButton>
      <Menu label={t("topbar-samples")}>
        {samples.map(({ id, title, about }) => (
          <MenuItem key={id} about={about} onClick={() => openSource({ kind: "sample", id })}>
            {title}
          </MenuItem>
        ))}
      </Menu>
      <TableName />
      {tools}
      <DropHint />
      <History />
      {menus}
    </header>
  );
}

function TableName() {
  if (!shown.value) return null;
  const { table, work } = shown.value;
  const name = titleOf(work);
  return (
    <p class="table-name" title={sampleOf(work.source)?.about ?? name}>
      <strong class="ellipsis">{name}</strong>
      <span class="muted">{t("topbar-size", { rows: table.rows, columns: table.columns.length })}</span>
    </p>
  );
}

function DropHint() {
  const onSample = shown.value?.work.source.kind === "sample";
  return <p class="drop-hint muted">{onSample && <span>{t("topbar-drop-hint")}</span>}</p>;
}

function History() {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      if (event.target instanceof Element && event.target.matches("textarea, [type=text], [type=number]")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) redo();
      else undo();
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
  return (
    <div class="history">
      <Button
        look="quiet"
        aria-label={t("topbar-undo")}
        title={t("topbar-undo")}
        disabled={!canUndo.value}
        onClick={undo}
      >
        <Icon name="undo" />
      </Button>
      <Button
        look="quiet"
        aria-label={t("topbar-redo")}
        title={t("topbar-redo")}
        disabled={!canRedo.value}
        onClick={redo}
      >
        <Icon name="redo" />
      </Button>
    </div>
  );
}
