import "./app.css";
import { t } from "../../locales/say.ts";
import { busy } from "../engine/busy.ts";
import type { Shown } from "../state/grow.ts";
import { cancelGrowth, endGesture, growing, shown } from "../state/store.ts";
import { useView } from "../state/useView.ts";
import { MainTree } from "../tree/MainTree.tsx";
import { BackToTree } from "../ui/BackToTree.tsx";
import { ProgressBar } from "../ui/Waiting.tsx";
import { Caption } from "../views/grow/steps/Caption.tsx";
import { StepBar } from "../views/grow/steps/StepBar.tsx";
import { PresentTools } from "../views/present/PresentTools.tsx";
import { Rivals } from "../views/present/Rivals.tsx";
import { AskForFile } from "../views/share/AskForFile.tsx";
import { Charts } from "./Charts.tsx";
import { Controls } from "./controls/Controls.tsx";
import { DropZone } from "./DropZone.tsx";
import { Guard } from "./Guard.tsx";
import { NoticeBar } from "./NoticeBar.tsx";
import { banners, menus, screens, stepTools, tableTools, type ViewComponent } from "./registry.ts";
import { SidePanel } from "./SidePanel.tsx";
import { TopBar } from "./topbar/TopBar.tsx";
import { ViewFrame } from "./ViewFrame.tsx";

export function App() {
  const presenting = useView((now) => now.presenting);
  const controls = useView((now) => !now.presenting || now.present.controls);
  const screenId = useView((now) => (now.presenting ? undefined : now.screen));
  const screen = screens.find(({ id }) => id === screenId);
  const current = shown.value;
  return (
    <div class={presenting ? "app presenting" : "app"} onChange={endGesture}>
      <TopBar hidden={presenting} tools={<Slot views={tableTools} />} menus={<Slot views={menus} />} />
      <main aria-busy={busy}>
        {presenting && <h1 class="unseen">Espalier</h1>}
        <Guard>{current && controls && <Controls shown={current} />}</Guard>
        <NoticeBar />
        {current && screen && (
          <section class="card screen" aria-label={t(screen.label)} data-picture={t(screen.label)}>
            <ViewFrame key={screen.id} entry={screen} shown={current} wayOut={<BackToTree />} />
          </section>
        )}
        <Guard>{current && !screen && <Workbench shown={current} presenting={presenting} />}</Guard>
        <Growth />
      </main>
      <AskForFile />
      <DropZone />
    </div>
  );
}

function Workbench({ shown, presenting }: { shown: Shown; presenting: boolean }) {
  const panel = useView((now) => !now.presenting || now.present.panel);
  const charts = useView((now) => !now.presenting || now.present.charts);
  return (
    <div class="workbench">
      <div class="column">
        <section class="card stage" aria-label={t("stage")}>
          <Slot views={banners} />
          <div class="stage-view">
            <Guard>
              <MainTree shown={shown} />
            </Guard>
            <Guard>{presenting && <Rivals shown={shown} />}</Guard>
          </div>
          <Guard>
            <Caption shown={shown} />
          </Guard>
          <StepBar>
            <Slot views={stepTools} />
            {presenting && <PresentTools />}
          </StepBar>
        </section>
        {charts && <Charts shown={shown} />}
      </div>
      {panel && <SidePanel shown={shown} />}
    </div>
  );
}

function Slot({ views }: { views: ViewComponent[] }) {
  const current = shown.value;
  return (
    <>
      {current &&
        views.map((View, index) => (
          <Guard key={index}>
            <View shown={current} />
          </Guard>
        ))}
    </>
  );
}

function Growth() {
  if (!growing.value) return null;
  return (
    <div class="growth">
      <ProgressBar progress={growing.value} onCancel={cancelGrowth} />
    </div>
  );
}
