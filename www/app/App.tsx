import "./app.css";
import { t } from "../../locales/say.ts";
import { busy } from "../engine/busy.ts";
import { cancelGrowth, endGesture, growing, shownModel } from "../state/store.ts";
import { useView } from "../state/useView.ts";
import { ProgressBar } from "../ui/Waiting.tsx";
import { NewTable } from "../views/data/NewTable.tsx";
import { StepBar } from "../views/grow/steps/StepBar.tsx";
import { LessonBanner } from "../views/lessons/LessonBanner.tsx";
import { AskForFile } from "../views/share/AskForFile.tsx";
import { About } from "./about/About.tsx";
import { Controls } from "./controls/Controls.tsx";
import { DropZone } from "./DropZone.tsx";
import { Guard } from "./Guard.tsx";
import { NoticeBar } from "./NoticeBar.tsx";
import { openEntry } from "./registry.ts";
import { TestBar } from "./TestBar.tsx";
import { TopBar } from "./topbar/TopBar.tsx";
import { ViewOf } from "./ViewFrame.tsx";
import { Workbench } from "./Workbench.tsx";

export function App() {
  const presenting = useView((now) => now.presenting);
  const controls = useView((now) => !now.presenting || now.present.controls);
  const current = shownModel.value;
  return (
    <div class={presenting ? "app presenting" : "app"} onChange={endGesture}>
      <TopBar presenting={presenting} />
      <main id="place" aria-busy={busy}>
        <Guard>{current && controls && <Controls shown={current} />}</Guard>
        <NoticeBar />
        <Guard>{current && <LessonBanner />}</Guard>
        <Guard>
          <Place />
        </Guard>
        <Growth />
      </main>
      <AskForFile />
      <NewTable />
      <About />
      <DropZone />
    </div>
  );
}

function Place() {
  const current = shownModel.value;
  const entry = useView(openEntry);
  const testing = useView((now) => now.place === "test");
  if (!current) return null;
  return (
    <>
      {testing && <TestBar shown={current} chosen={entry.id} />}
      {entry.wide ? (
        <section id="view" class="card screen" aria-label={t(entry.label)} data-picture={t(entry.label)}>
          <ViewOf key={entry.id} entry={entry} />
          {entry.wide === "with-steps" && <StepBar />}
        </section>
      ) : (
        <Workbench model={current} entry={entry} />
      )}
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
