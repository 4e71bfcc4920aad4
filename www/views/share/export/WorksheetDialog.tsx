import "./worksheet.css";
import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { beginTask } from "../../../engine/busy.ts";
import { messageOf } from "../../../engine/client.ts";
import { openSource } from "../../../state/actions.ts";
import type { Shown } from "../../../state/grow.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Select } from "../../../ui/fields.tsx";
import { counted } from "../../../ui/text.ts";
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
    <Dialog title="Worksheet" wide={!problem} onClose={onClose}>
      {problem && (
        <div class="row">
          <p role="alert">{problem}</p>
          <Button onClick={() => openSource({ kind: "sample", id: "playtennis" })}>Try it on PlayTennis</Button>
        </div>
      )}
      {sheet && (
        <>
          <div class="row">
            Work out
            <Select
              label="Splits to work out"
              value={String(splits)}
              options={sheet.exercises.map((_, index) => ({
                value: String(index + 1),
                label: counted(index + 1, "split"),
              }))}
              onChange={(value) => setWanted(Number(value))}
            />
            <span class="muted spacer">The answer key starts on its own page.</span>
            <Button look="primary" onClick={() => print()}>
              Print or save as PDF
            </Button>
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <section class="worksheet-preview" aria-label="Preview" tabIndex={0}>
            {worksheet()}
          </section>
        </>
      )}
    </Dialog>
  );
}
