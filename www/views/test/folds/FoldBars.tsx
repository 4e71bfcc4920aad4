import { scaleBand, scaleLinear } from "d3-scale";
import { list, message, say, t } from "../../../../locales/say.ts";
import type { ScoresView, Task } from "../../../engine/types.ts";
import { showFold } from "../../../state/actions.ts";
import { senseOf } from "../../../ui/scores.ts";
import { textWidth } from "../../../ui/text.ts";
import { useSize } from "../../../ui/useSize.ts";
import { FoldStrip } from "./FoldStrip.tsx";

const MARGINS = {
  inFull: { top: 19, bottom: 35 },
  brief: { top: 19, bottom: 20 },
  bare: { top: 0, bottom: 0 },
};
const LOWEST_WITH_WORDS = 48;
const STRIP = { gap: 3, height: 6 };
const FONT = { size: 13 };
const MOST_BARS = 100;
const MOST_SPOKEN = 20;
const NARROWEST_BUTTON = 24;

interface Props {
  scores: ScoresView;
  task: Task;
  opened: number | undefined;
  inFull?: boolean;
}

/** A bar a fold, with lines for the overall score and for that of guessing. Clicking a bar opens its tree. */
export function FoldBars({ scores, task, opened, inFull }: Props) {
  const [ref, { width, height }] = useSize();
  const bare = height < LOWEST_WITH_WORDS;
  const margin = MARGINS[bare ? "bare" : inFull ? "inFull" : "brief"];
  const { overall, baseline } = scores;
  const bars = scores.folds.slice(0, MOST_BARS);
  const several = bars.length > 1;
  const lineNames = inFull && !bare ? [t("folds-overall-line", { task }), t("folds-baseline-line")] : [];
  const aside = Math.max(0, ...lineNames.map((name) => textWidth(name, FONT) + 5));
  const right = Math.min(width - aside, Math.max(160, bars.length * 110));
  const x = scaleBand([...bars.keys()], [0, right]).padding(several ? 0.22 : 0.3);
  const highest =
    senseOf(task) === "right" ? 1 : Math.max(overall.value, baseline.value, ...bars.map(({ score }) => score.value));
  const y = scaleLinear([0, highest || 1], [height - margin.bottom, margin.top]);
  const labelled = !bare && bars.every(({ score }) => textWidth(say(score.text), FONT) < x.step() - 2);
  const named = !bare && several && x.step() >= NARROWEST_BUTTON;
  const nameOf = (fold: number) => (x.step() > 56 ? t("folds-name", { fold: fold + 1 }) : fold + 1);
  const middle = (fold: number) => (x(fold) ?? 0) + x.bandwidth() / 2;
  const stripped = inFull && x.step() >= NARROWEST_BUTTON && scores.strip.some((fold) => fold !== undefined);
  const toggle = (fold: number) => several && showFold(fold === opened ? undefined : fold);
  const level = (value: number) => ({ x1: 0, x2: right, y1: y(value), y2: y(value) });
  const lines = [y(baseline.value), ...(inFull ? [y(overall.value)] : [])].sort((a, b) => b - a);
  /** A figure that a line would strike through stands above that line. */
  const overBar = (value: number) =>
    lines.reduce((at, line) => (at - line < FONT.size + 5 ? Math.min(at, line) : at), y(value));

  const listed = bars.slice(0, MOST_SPOKEN).map(({ score }) => score.text);
  const folds = scores.folds.length;
  const more = folds > listed.length ? [message("list-more", { count: folds - listed.length })] : [];
  const name = t("folds-picture", { scores: list("commas", [...listed, ...more]) });
  const axis = () => {
    if (!several) return t("folds-axis-rows", { rows: bars[0]?.rows ?? 0 });
    return bars.length < folds ? t("folds-axis-first", { drawn: bars.length, folds }) : t("folds-axis", { folds });
  };

  return (
    <div class="fold-bars" ref={ref}>
      {right > 0 && (
        <svg width={width} height={height} role="img" aria-label={name} font-size={FONT.size} text-anchor="middle">
          {bars.map(({ rows, score }, fold) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the full chart has buttons that do the same for the keyboard
            <rect
              key={fold}
              class={`fold-bar ${several ? "opens" : ""} ${fold === opened ? "opened" : ""}`}
              x={x(fold)}
              y={Math.min(y(score.value), y(0) - 1)}
              width={x.bandwidth()}
              height={Math.max(1, y(0) - y(score.value))}
              rx={Math.min(3, x.bandwidth() / 4)}
              onClick={() => toggle(fold)}
            >
              <title>{t("folds-bar", { score: score.text, rows })}</title>
            </rect>
          ))}
          {stripped &&
            bars.map((_, fold) => (
              <g key={`strip ${fold}`}>
                <title>{t("folds-strip")}</title>
                <FoldStrip
                  strip={scores.strip}
                  fold={fold}
                  x={x(fold)}
                  y={y(0) + STRIP.gap}
                  width={x.bandwidth()}
                  height={STRIP.height}
                />
              </g>
            ))}
          <line class="floor" {...level(0)} />
          <line class="baseline" {...level(baseline.value)} />
          {inFull && several && <line class="overall" {...level(overall.value)} />}
          {inFull && (
            <g text-anchor="start" class="soft">
              {several && (
                <text x={right + 4} y={y(overall.value) + 4}>
                  {t("folds-overall-line", { task })}
                </text>
              )}
              {(!several || Math.abs(y(overall.value) - y(baseline.value)) > 12) && (
                <text x={right + 3} y={y(baseline.value) + 4}>
                  {t("folds-baseline-line")}
                </text>
              )}
            </g>
          )}
          {labelled &&
            bars.map(({ score }, fold) => (
              <text key={fold} class="figure" x={middle(fold)} y={overBar(score.value) - 5}>
                {say(score.text)}
              </text>
            ))}
          {named &&
            !inFull &&
            bars.map((_, fold) => (
              <text key={`name ${fold}`} class="soft" x={middle(fold)} y={height - 5}>
                {nameOf(fold)}
              </text>
            ))}
          {!named && !bare && (
            <text class="soft" x={right / 2} y={height - 5}>
              {axis()}
            </text>
          )}
        </svg>
      )}
      {named &&
        inFull &&
        bars.map((_, fold) => (
          <button
            key={fold}
            type="button"
            aria-label={t("folds-open", { fold: fold + 1 })}
            aria-pressed={fold === opened}
            style={{ left: `${(x(fold) ?? 0) - (x.step() - x.bandwidth()) / 2}px`, width: `${x.step()}px` }}
            onClick={() => toggle(fold)}
          >
            {nameOf(fold)}
          </button>
        ))}
    </div>
  );
}
