import { t } from "../../../../locales/say.ts";
import { Button } from "../../../ui/Button.tsx";
import { Swatch } from "../../../ui/classes.tsx";
import { clip } from "../../../ui/text.ts";
import { CLASSES, closeCanvas } from "./drawing.ts";

interface Props {
  /** The classes that have been painted so far. */
  painted: string[];
  /** A class's index or, to point and drag as on any map, nothing. */
  brush: number | undefined;
  onPick: (brush: number | undefined) => void;
}

export const classOfBrush = (painted: string[], brush: number) => painted[brush] ?? CLASSES[brush] ?? "";

/** A class takes its colour from its place among those in the table, so they are begun in turn. */
export function Brushes({ painted, brush, onPick }: Props) {
  return (
    <fieldset class="brushes" aria-label={t("draw-brushes")}>
      {CLASSES.map((_, index) => (
        <Button
          key={index}
          small
          pressed={brush === index}
          disabled={index > painted.length}
          aria-label={t("draw-paint", { class: clip(classOfBrush(painted, index)) })}
          onClick={() => onPick(index)}
        >
          <Swatch index={index} />
          {clip(classOfBrush(painted, index), 8)}
        </Button>
      ))}
      {painted.length === 0 ? (
        <Button small look="quiet" onClick={closeCanvas}>
          {t("draw-cancel")}
        </Button>
      ) : (
        <Button small pressed={brush === undefined} onClick={() => onPick(undefined)}>
          {t("draw-move-cuts")}
        </Button>
      )}
    </fieldset>
  );
}
