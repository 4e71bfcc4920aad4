import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { clip, counted, figure } from "../../../ui/text.ts";
import { type Cell, FEW_CLASSES, Matrix, type MatrixProps, sum } from "./Matrix.tsx";

const CONFUSIONS_LISTED = 3;

/** The matrix and, for more classes than fit beside the tree, a larger one and the worst of its cells. */
export function Confusion(props: MatrixProps) {
  const { classes, matrix } = props.view;
  const [large, setLarge] = useState(false);
  const many = classes.length > FEW_CLASSES;
  const total = sum(matrix.map(sum));
  const wrong = total - sum(matrix.map((counts, index) => counts[index] ?? 0));
  const title = `${counted(wrong, "mistake")} in ${counted(total, "held-out row")}`;
  const pickAndClose = (cell: Cell) => {
    setLarge(false);
    props.onPick(cell);
  };
  return (
    <>
      <div class="row">
        <h3 class="spacer">{title}</h3>
        {many && (
          <Button small onClick={() => setLarge(true)}>
            Enlarge
          </Button>
        )}
      </div>
      <Matrix {...props} />
      {large && (
        <Dialog title={title} onClose={() => setLarge(false)}>
          <div class="stack">
            <Matrix {...props} onPick={pickAndClose} />
          </div>
        </Dialog>
      )}
      {!props.picked && <p class="muted prompt">Pick a cell of this confusion matrix to list its rows.</p>}
      {many && wrong > 0 && <Commonest {...props} />}
    </>
  );
}

function Commonest({ view: { classes, matrix }, onPick }: MatrixProps) {
  const wrong = matrix.flatMap((counts, actual) =>
    counts.flatMap((count, predicted) => (count > 0 && predicted !== actual ? [{ actual, predicted, count }] : [])),
  );
  const commonest = wrong.sort((a, b) => b.count - a.count).slice(0, CONFUSIONS_LISTED);
  return (
    <div class="confusions">
      <h3>Most often confused</h3>
      {commonest.map(({ actual, predicted, count }, index) => (
        <button key={index} type="button" class="link" onClick={() => onPick({ actual, predicted })}>
          {figure(count)} × {clip(classes[actual] ?? "")} taken for {clip(classes[predicted] ?? "")}
        </button>
      ))}
    </div>
  );
}
