import "./topbar.css";
import { useLayoutEffect } from "preact/hooks";
import { message, t } from "../../../locales/say.ts";
import { openFile } from "../../persist/receive.ts";
import { samples } from "../../samples/index.ts";
import { openSource } from "../../state/actions.ts";
import { canRedo, canUndo, redo, shownModel, undo } from "../../state/store.ts";
import { trailing } from "../../state/trailing.ts";
import { useView } from "../../state/useView.ts";
import { titleOf } from "../../state/work.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { Rich } from "../../ui/Rich.tsx";
import { PresentTools } from "../../views/present/PresentTools.tsx";
import { menus, places, tableStarters } from "../registry.ts";
import { Slot } from "../Slot.tsx";
import { Tabs } from "../Tabs.tsx";
import { turnTo } from "../turnTo.ts";
import { LanguageMenu } from "./LanguageMenu.tsx";

export function TopBar({ presenting }: { presenting: boolean }) {
  const place = useView((now) => now.place);
  return (
    <header class="top-bar">
      <div class="top-table">
        <h1>Espalier</h1>
        <div class="top-tools" hidden={presenting}>
          <TableMenu />
          <FileButton onFile={openFile}>{t("topbar-open")}</FileButton>
        </div>
      </div>
      <Tabs
        label={t("places")}
        tabs={places}
        chosen={place}
        controls="place"
        look="pills"
        onChoose={(place) => turnTo({ place, beat: undefined })}
      />
      <div class="top-tools top-menus" hidden={presenting}>
        <History />
        <Slot views={menus} of={trailing.shown} />
        <LanguageMenu />
      </div>
      {presenting && (
        <div class="top-tools top-menus">
          <PresentTools />
        </div>
      )}
    </header>
  );
}

function TableMenu() {
  const current = shownModel.value;
  const name = current && (
    <span class="table-name" title={titleOf(current.work)}>
      <Rich message={message("topbar-table", { name: titleOf(current.work), rows: current.table.rows })} />
    </span>
  );
  return (
    <Menu label={name ?? t("topbar-samples")}>
      <p class="menu-heading">{t("topbar-drop-hint")}</p>
      <Slot views={tableStarters} />
      <p class="menu-heading">{t("topbar-samples")}</p>
      <Samples />
    </Menu>
  );
}

/** Apart, so that their words are looked up only while the menu is open. */
function Samples() {
  return (
    <>
      {samples.map(({ id, title, about }) => (
        <MenuItem key={id} about={about} onClick={() => openSource({ kind: "sample", id })}>
          {title}
        </MenuItem>
      ))}
    </>
  );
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
