import "./worksheet.css";
import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { message, t } from "../../../../locales/say.ts";
import { beginTask } from "../../../engine/busy.ts";
import { messageOf } from "../../../engine/client.ts";
import { openSource } from "../../../state/actions.ts";
import type { Shown } from "../../../state/grow.ts";
import { methodOf } from "../../../state/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Select } from "../../../ui/fields.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { makeSheet, type Sheet } from "./exercises.ts";
import { RoundsWorksheet } from "./RoundsWorksheet.tsx";
import { makeRoundsSheet, type RoundsSheet } from "./rounds.ts";
import { Worksheet } from "./Worksheet.tsx";

export function WorksheetDialog({ shown, onClose }: { shown: Shown; onClose: () => void }) {
  const [made, setMade] = useState<{ of: Shown; sheet?: Sheet | RoundsSheet; problem?: string }>();
  const [wanted, setWanted] = useState(2);
  const { sheet, problem } = made?.of === shown ? made : { sheet: undefined, problem: undefined };
  const exercises = sheet && "exercises" in sheet ? sheet.exercises : [];
  const splits = Math.min(wanted, exercises.length);
  const worksheet = () =>
    sheet &&
    ("rounds" in sheet ? (
      <RoundsWorksheet shown={shown} sheet={sheet} />
    ) : (
      <Worksheet shown={shown} sheet={sheet} splits={splits} />
    ));
  const isOnRounds = methodOf(shown.work) === "adaboost";

  useLayoutEffect(() => {
    let current = true;
    (isOnRounds ? makeRoundsSheet(shown) : makeSheet(shown))
      .then(
        (sheet) => ({ sheet }),
        (error) => ({ problem: messageOf(error) }),
      )
      .then((outcome) => current && setMade({ of: shown, ...outcome }))
      .finally(beginTask());
    return () => {
      current = false;
    };
  }, [shown]);

  // A dialog does not break across pages, so the printer gets a copy that stands in the page itself.
  useLayoutEffect(() => {
    if (!sheet) return;
    const printout = Object.assign(document.createElement("div"), { className: "printout" });
    render(worksheet(), document.body.appendChild(printout));
    return () => printout.remove();
  }, [sheet, splits]);

  return (
    <Dialog title={t("worksheet-title")} wide={!problem} onClose={onClose}>
      {problem && (
        <div class="row">
          <p role="alert">{problem}</p>
          <Button onClick={() => openSource({ kind: "sample", id: isOnRounds ? "ten-points" : "playtennis" })}>
            {t(isOnRounds ? "worksheet-try-ten-points" : "worksheet-try-sample")}
          </Button>
        </div>
      )}
      {sheet && (
        <>
          <div class="row">
            {splits > 0 && (
              <Rich
                message={message("worksheet-work-out")}
                parts={{
                  splits: (
                    <Select
                      label={t("worksheet-splits-label")}
                      value={String(splits)}
                      options={exercises.map((_, index) => ({
                        value: String(index + 1),
                        label: t("worksheet-splits", { count: index + 1 }),
                      }))}
                      onChange={(value) => setWanted(Number(value))}
                    />
                  ),
                }}
              />
            )}
            <span class="muted spacer">{t("worksheet-key-apart")}</span>
            <Button look="primary" onClick={() => print()}>
              {t("worksheet-print")}
            </Button>
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <section class="worksheet-preview" aria-label={t("worksheet-preview")} tabIndex={0}>
            {worksheet()}
          </section>
        </>
      )}
    </Dialog>
  );
}
