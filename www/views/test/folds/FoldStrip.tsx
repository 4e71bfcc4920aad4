import type { ScoresView } from "../../../engine/types.ts";

interface Props {
  strip: ScoresView["strip"];
  fold: number;
  x?: number;
  y?: number;
  width: number | string;
  height: number;
}

/** The table's rows from first to last, with those that one fold held out filled in. It goes in an SVG or in HTML. */
export function FoldStrip({ strip, fold, ...box }: Props) {
  const marks = strip.flatMap((owner, row) => (owner === fold ? [`M${row} 0h1v1h-1z`] : []));
  return (
    <svg {...box} class="fold-strip" viewBox={`0 0 ${strip.length} 1`} preserveAspectRatio="none" aria-hidden="true">
      <rect width={strip.length} height={1} />
      <path d={marks.join("")} />
    </svg>
  );
}
