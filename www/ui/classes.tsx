import { list, message, say } from "../../locales/say.ts";
import { classColour, classShape } from "./colours.ts";
import { clip } from "./text.ts";

/** A class's coloured shape, to stand before its name. */
export const Swatch = ({ index }: { index: number }) => (
  <svg class="swatch" viewBox="-6 -6 12 12" aria-hidden="true">
    <path d={classShape(index)} fill={classColour(index)} />
  </svg>
);

interface BarProps {
  counts: ArrayLike<number>;
  x?: number;
  y?: number;
  width: number;
  height: number;
}

/** The shares of the classes side by side, inside an SVG. */
export function ClassRects({ counts, x = 0, y = 0, width, height }: BarProps) {
  const all = Array.from(counts);
  const total = all.reduce((sum, count) => sum + count, 0);
  let end = x;
  return (
    <>
      {all.map((count, index) => {
        const length = (width * count) / total;
        end += length;
        return (
          count > 0 && (
            <rect key={index} x={end - length} y={y} width={length} height={height} fill={classColour(index)} />
          )
        );
      })}
    </>
  );
}

/** The same bar in running HTML, as wide as its place. */
export function ClassBar({ counts, classes }: { counts: number[]; classes: string[] }) {
  return (
    <svg class="class-bar" viewBox="0 0 100 1" preserveAspectRatio="none" role="img">
      <title>{countsInWords(counts, classes)}</title>
      <ClassRects counts={counts} width={100} height={1} />
    </svg>
  );
}

/** "146 Adelie, 5 Chinstrap". */
export function countsInWords(counts: number[], classes: string[]): string {
  const present = counts.flatMap((count, index) =>
    count > 0 ? [message("ui-class-count", { count, class: clip(classes[index] ?? "") })] : [],
  );
  return say(list("commas", present));
}
