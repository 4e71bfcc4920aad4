import type { ComponentChildren } from "preact";
import { message, say } from "../../../locales/say.ts";
import type { Picture } from "../../engine/types.ts";
import { Rich } from "../../ui/Rich.tsx";
import { brief, clip } from "../../ui/text.ts";

interface Props {
  picture: Picture | undefined;
  cuts?: number[];
  mostCategories?: number;
}

export function endsOf({ min, max, ends }: Extract<Picture, { kind: "histogram" }>) {
  return ends ? { min: ends[0], max: ends[1] } : { min: brief(min), max: brief(max) };
}

/** A histogram, with any cuts across it, or the commonest categories. */
export function ColumnPicture({ picture, cuts = [], mostCategories }: Props) {
  if (picture?.kind === "categories") {
    const most = Math.max(1, ...picture.commonest.map(({ count }) => count));
    return (
      <div class="data-picture">
        {picture.commonest.slice(0, mostCategories).map(({ label, count }, index) => (
          <p key={index} class="data-share" style={{ "--share": `${(100 * count) / most}%` }}>
            <span class="ellipsis">{clip(label)}</span> {say(count)}
          </p>
        ))}
      </div>
    );
  }
  if (picture?.kind !== "histogram") return <div class="data-picture" />;
  const { min, max, bins } = picture;
  const most = Math.max(...bins);
  const across = (value: number) => (bins.length * (value - min)) / (max - min);
  return (
    <div class="data-picture">
      <svg viewBox={`0 0 ${bins.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        {bins.map((count, index) => {
          const height = count && Math.max(0.05, count / most);
          return <rect key={index} x={index + 0.05} y={1 - height} width={0.9} height={height} />;
        })}
        {cuts.map(
          (cut, index) => min < max && <line key={`cut ${index}`} x1={across(cut)} x2={across(cut)} y1={0} y2={1} />,
        )}
      </svg>
      <p class="muted">
        <Rich
          message={message("data-range", endsOf(picture))}
          parts={{ end: (number: ComponentChildren) => <span>{number}</span> }}
        />
      </p>
    </div>
  );
}
