import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { message, t } from "../../../../locales/say.ts";
import type { RocPoint, RocView } from "../../../engine/types.ts";
import { TICK_FONT } from "../../../ui/axis.ts";
import { pointerIn } from "../../../ui/pointer.ts";
import { Rich } from "../../../ui/Rich.tsx";
import { useSize } from "../../../ui/useSize.ts";

const MARGIN = { top: 24, right: 21, bottom: 34, left: 46 };
const MARKS = [0, 0.5, 1];
const MOST_DOTS = 40;

/** The ring stands where the cut-off is, and can be dragged along the curve. */
export function Curve({ roc: { curve, point, area }, onPick }: { roc: RocView; onPick: (cutOff: number) => void }) {
  const [ref, { width, height }] = useSize();
  const x = scaleLinear([0, 1], [MARGIN.left, width - MARGIN.right]);
  const y = scaleLinear([0, 1], [height - MARGIN.bottom, MARGIN.top]);
  const placeOf = ({ falseAlarms, found }: RocPoint): [number, number] => [x(falseAlarms), y(found)];
  const dotAt = (one: RocPoint) => ({ cx: x(one.falseAlarms), cy: y(one.found) });
  const path = line()(curve.map(placeOf)) ?? "";

  const pick = (event: PointerEvent) => {
    const pointer = pointerIn(event);
    const distance = (one: RocPoint) => Math.hypot(x(one.falseAlarms) - pointer.x, y(one.found) - pointer.y);
    const [nearest] = curve.filter(({ cutOff }) => cutOff !== undefined).sort((a, b) => distance(a) - distance(b));
    if (nearest?.cutOff !== undefined && nearest.cutOff !== point.cutOff) onPick(nearest.cutOff);
  };
  const grab = (event: PointerEvent) => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pick(event);
  };

  return (
    <div class="roc-curve" ref={ref}>
      {width > 0 && (
        <svg
          width={width}
          height={height}
          role="img"
          aria-label={t("roc-picture")}
          font-size={TICK_FONT.size}
          onPointerDown={grab}
          onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && pick(event)}
        >
          {MARKS.map((mark) => (
            <g key={mark}>
              <path class="grid" d={`M${x(0)} ${y(mark)}H${x(1)}M${x(mark)} ${y(0)}V${y(1)}`} />
              <text x={x(0) - 7} y={y(mark) + 4} text-anchor="end">
                {t("percent", { number: 100 * mark })}
              </text>
              <text x={x(mark)} y={y(0) + 16} text-anchor="middle">
                {t("percent", { number: 100 * mark })}
              </text>
            </g>
          ))}
          <text y={11}>{t("roc-up")}</text>
          <text x={width} y={height - 3} text-anchor="end">
            {t("roc-across")}
          </text>
          <path class="under" d={`${path}V${y(0)}Z`} />
          <path class="chance" d={`M${x(0)} ${y(0)}L${x(1)} ${y(1)}`} />
          <path class="curve" d={path} />
          {curve.length <= MOST_DOTS && curve.map((one, index) => <circle key={index} {...dotAt(one)} r={2.5} />)}
          <circle class="handle" {...dotAt(point)} r={7} />
        </svg>
      )}
      <p style={{ right: `${MARGIN.right + 8}px`, bottom: `${MARGIN.bottom + 6}px` }}>
        <Rich message={message("measure-auc", { value: area })} />
      </p>
    </div>
  );
}
