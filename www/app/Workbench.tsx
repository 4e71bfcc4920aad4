// The tree and its steps, with a view beside it.
import "./workbench.css";
import { t } from "../../locales/say.ts";
import { method, tunesEachFold } from "../state/ensemble.ts";
import type { Shown } from "../state/grow.ts";
import { setView } from "../state/store.ts";
import { useView } from "../state/useView.ts";
import { MainTree } from "../tree/MainTree.tsx";
import { Menu } from "../ui/Menu.tsx";
import { CAN_ZOOM } from "../ui/pointer.ts";
import { Members } from "../views/grow/members/Members.tsx";
import { Caption } from "../views/grow/steps/Caption.tsx";
import { StepBar } from "../views/grow/steps/StepBar.tsx";
import { FirstLesson } from "../views/lessons/FirstLesson.tsx";
import { Rivals } from "../views/present/Rivals.tsx";
import { ModelExports } from "../views/share/export/ModelExports.tsx";
import { Guard } from "./Guard.tsx";
import { banners, type Entry, foldChart, roundsChart, turns, viewsOf } from "./registry.ts";
import { Slot } from "./Slot.tsx";
import { Tabs } from "./Tabs.tsx";
import { useSecret, ViewOf } from "./ViewFrame.tsx";

interface Props {
  /** It stays the same from member to member, so that a step renders only the parts that read the tree itself. */
  model: Shown;
  entry: Entry;
}

export function Workbench({ model, entry }: Props) {
  const place = useView((now) => now.place);
  const presenting = useView((now) => now.presenting);
  // Outside Grow the panel is what the place is for, so the projector always has it.
  const panel = useView((now) => !now.presenting || now.present.panel || now.place !== "grow");
  // Without the test score beside it, the score in validation would be taken for the result.
  const chartIsWanted = useView(
    (now) =>
      (!now.presenting || now.present.charts || (now.place === "test" && now.test === "tune")) &&
      !(now.lesson && now.chartHidden),
  );
  const hasFolds = entry.id === "folds";
  const fitting =
    method.value && (hasFolds || (place === "grow" && !tunesEachFold(model.work)))
      ? roundsChart
      : !hasFolds && foldChart;
  const chart = chartIsWanted && place !== "predict" && entry.id !== "roc" && fitting;
  // Such a stage shows whole trees and their held-out rows.
  const isSecret = useSecret({ tellsSplits: true, tellsTest: true }) !== undefined;
  const Stage = isSecret ? undefined : entry.Stage;
  return (
    <div class="workbench">
      {Stage ? (
        <section class="card other-stage" aria-label={t("stage")}>
          <Slot views={banners} />
          <Guard>{method.value && <Members />}</Guard>
          <Slot views={[Stage]} />
        </section>
      ) : (
        <TreeStage presenting={presenting} growing={place === "grow"} />
      )}
      {(panel || chart) && (
        <div class={CAN_ZOOM ? "beside zooms" : "beside"}>
          {panel && <SidePanel entry={entry} growing={place === "grow"} />}
          {chart && (
            <section class="card chart" aria-label={t(chart.label)} data-picture={t(chart.label)}>
              <ViewOf entry={chart} trails />
            </section>
          )}
          {place === "predict" && !presenting && <Slot views={[ModelExports]} />}
        </div>
      )}
    </div>
  );
}

function TreeStage({ presenting, growing }: { presenting: boolean; growing: boolean }) {
  return (
    <section class="card stage" aria-label={t("stage")}>
      <Slot views={banners} />
      <Guard>{method.value && <Members />}</Guard>
      <div class="stage-view">
        <Slot views={presenting && growing ? [MainTree, Rivals] : [MainTree]} />
      </div>
      <Slot views={[StageCaption]} />
      <StepBar>
        {growing && (
          <Menu label={t("your-turn")}>
            <Slot views={turns} />
          </Menu>
        )}
      </StepBar>
    </section>
  );
}

function StageCaption({ shown }: { shown: Shown }) {
  const welcomes = useView((now) => now.place === "grow" && !now.presenting);
  return <Caption shown={shown} welcome={welcomes && <FirstLesson />} />;
}

function SidePanel({ entry, growing }: { entry: Entry; growing: boolean }) {
  return (
    <section class="card side" aria-label={t("side-panel")}>
      <h2 class="unseen">{t("side-panel")}</h2>
      {growing && (
        <Tabs
          label={t("side-panel")}
          tabs={viewsOf("grow")}
          chosen={entry.id}
          controls="view"
          onChoose={(tab) => setView({ tab })}
        />
      )}
      <div
        id="view"
        class={`side-view side-${entry.id}`}
        data-picture={t(entry.label)}
        role="tabpanel"
        aria-labelledby={`tab-${entry.id}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
      >
        <ViewOf key={entry.id} entry={entry} trails={growing} />
      </div>
    </section>
  );
}
