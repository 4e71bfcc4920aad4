import { scaleLinear } from "d3-scale";
import { t } from "../../../../locales/say.ts";
import type { Predicted } from "../../../engine/types.ts";
import { TICK_FONT, ticks } from "../../../ui/axis.ts";
import { pointerIn } from "../../../ui/pointer.ts";
import { useSize } from "../../../ui/useSize.ts";

const MARGIN = { top: 20, right: 16, bottom: 36 };
/** How far from a dot a click or a finger still picks it. */
const REACH = 24;

/** Predicted against actual. */
export function Misses(props: { points: Predicted[]; picked: number | undefined; onPick: (row: number) => void }) {
  const { points, picked, onPick } = props;
  const [ref, { width, height }] = useSize();
  const values = points.flatMap(({ actual, predicted }) => [actual, predicted]);
  const y = scaleLinear([Math.min(...values), Math.max(...values)], [height - MARGIN.bottom, MARGIN.top]).nice();
  const [low = 0, high = 0] = y.domain();
  const marks = ticks(low, high, 4);
  const left = 8 + Math.max(0, ...marks.map((mark) => mark.width));
  const x = y.copy().range([left, width - MARGIN.right]);
  const chosen = points.find(({ row }) => row === picked);

  const onClick = (event: MouseEvent) => {
    const pointer = pointerIn(event);
    const distance = ({ actual, predicted }: Predicted) => Math.hypot(x(actual) - pointer.x, y(predicted) - pointer.y);
    const [nearest] = points.filter((point) => distance(point) < REACH).sort((a, b) => distance(a) - distance(b));
    if (nearest) onPick(nearest.row);
  };

  return (
    <>
      <h3>
        {t("misses-heading")} <span class="muted">· {t("misses-line")}</span>
      </h3>
      <div class="misses" ref={ref}>
        {width > 0 && (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the list below serves the keyboard
          <svg
            width={width}
            height={height}
            role="img"
            aria-label={t("misses-picture", { rows: points.length })}
            font-size={TICK_FONT.size}
            onClick={onClick}
          >
            {marks.map(({ value: tick, text }) => (
              <g key={tick}>
                <path d={`M${left} ${y(tick)}H${width - MARGIN.right}M${x(tick)} ${MARGIN.top}V${y.range()[0]}`} />
                <text x={left - 5} y={y(tick) + 4} text-anchor="end">
                  {text}
                </text>
                <text x={x(tick)} y={height - MARGIN.bottom + 16} text-anchor="middle">
                  {text}
                </text>
              </g>
            ))}
            <text y={11}>{t("misses-up")}</text>
            <text x={width - MARGIN.right} y={height - 3} text-anchor="end">
              {t("misses-across")}
            </text>
            <text y={height - 3}>{t("misses-drawn", { rows: points.length })}</text>
            <line x1={left} y1={height - MARGIN.bottom} x2={width - MARGIN.right} y2={MARGIN.top} />
            {points.map(({ row, actual, predicted }) => (
              <circle key={row} cx={x(actual)} cy={y(predicted)} r={3} />
            ))}
            {chosen && <circle class="picked" cx={x(chosen.actual)} cy={y(chosen.predicted)} r={6} />}
          </svg>
        )}
      </div>
    </>
  );
}
