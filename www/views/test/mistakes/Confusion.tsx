import { useState } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { type Cell, countOf, FEW_CLASSES, Matrix, type MatrixProps } from "../../../ui/Matrix.tsx";
import { clip } from "../../../ui/text.ts";

const CONFUSIONS_LISTED = 3;

interface Props extends MatrixProps {
  training: boolean;
  onPick: (cell: Cell) => void;
}

/** The matrix and, for more classes than fit beside the tree, a larger one and the worst of its cells. */
export function Confusion(props: Props) {
  const { classes } = props.view;
  const [large, setLarge] = useState(false);
  const many = classes.length > FEW_CLASSES;
  const title = countOf(props.view, props.training);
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
            {t("mistakes-enlarge")}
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
      {!props.picked && <p class="muted prompt">{t("mistakes-pick-cell")}</p>}
      {many && <Commonest {...props} />}
    </>
  );
}

function Commonest({ view: { classes, matrix }, onPick }: Props) {
  const wrong = matrix.flatMap((counts, actual) =>
    counts.flatMap((count, predicted) => (count > 0 && predicted !== actual ? [{ actual, predicted, count }] : [])),
  );
  const commonest = wrong.sort((a, b) => b.count - a.count).slice(0, CONFUSIONS_LISTED);
  if (commonest.length === 0) return null;
  return (
    <div class="confusions">
      <h3>{t("mistakes-commonest")}</h3>
      {commonest.map(({ actual, predicted, count }, index) => (
        <button key={index} type="button" class="link" onClick={() => onPick({ actual, predicted })}>
          {t("mistakes-confusion", {
            count,
            actual: clip(classes[actual] ?? ""),
            predicted: clip(classes[predicted] ?? ""),
          })}
        </button>
      ))}
    </div>
  );
}
