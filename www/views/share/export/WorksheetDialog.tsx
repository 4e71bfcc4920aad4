import "./worksheet.css";
import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { message, t } from "../../../../locales/say.ts";
import { beginTask } from "../../../engine/busy.ts";
import { messageOf } from "../../../engine/client.ts";
import { openSource } from "../../../state/actions.ts";
import type { Shown } from "../../../state/grow.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Select } from "../../../ui/fields.tsx";
import { Rich } from "../../../ui/Rich.tsx";
import { makeSheet, type Sheet } from "./exercises.ts";
import { Worksheet } from "./Worksheet.tsx";

export function WorksheetDialog({ shown, onClose }: { shown: Shown; onClose: () => void }) {
  const [made, setMade] = useState<{ of: Shown; sheet?: Sheet; problem?: string }>();
  const [wanted, setWanted] = useState(2);
  const { sheet, problem } = made?.of === shown ? made : { sheet: undefined, problem: undefined };
  const splits = Math.min(wanted, sheet?.exercises.length ?? 0);
  const worksheet = () => sheet && <Worksheet shown={shown} sheet={sheet} splits={splits} />;

  useLayoutEffect(() => {
    let current = true;
    makeSheet(shown)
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
          <Button onClick={() => openSource({ kind: "sample", id: "playtennis" })}>{t("worksheet-try-sample")}</Button>
        </div>
      )}
      {sheet && (
        <>
          <div class="row">
            <Rich
              message={message("worksheet-work-out")}
              parts={{
                splits: (
                  <Select
                    label={t("worksheet-splits-label")}
                    value={String(splits)}
                    options={sheet.exercises.map((_, index) => ({
                      value: String(index + 1),
                      label: t("worksheet-splits", { count: index + 1 }),
                    }))}
                    onChange={(value) => setWanted(Number(value))}
                  />
                ),
              }}
            />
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
