// The validation score of each value that was tried, from the smallest model to the largest.
import { line } from "d3-shape";
import { say, t } from "../../../../locales/say.ts";
import type { Task, TriedView, TuningView } from "../../../engine/types.ts";
import { CURVE_FONT, CurveChart, useScoreAxis } from "../../../ui/CurveChart.tsx";
import { textWidth } from "../../../ui/text.ts";

const RIGHT_MARGIN = 12;

export function TriedCurve({ tuning, task, option }: { tuning: TuningView; task: Task; option: string }) {
  const { tried, chosen } = tuning;
  const scores = tried.map(({ score }) => score.value);
  const axis = useScoreAxis(scores, task);
  const { ref, width, height, y, left } = axis;
  const step = (width - left - RIGHT_MARGIN) / tried.length;
  const points = scores.map((score, index): [number, number] => [left + (index + 0.5) * step, y(score)]);
  const every = Math.ceil((Math.max(...tried.map(({ text }) => textWidth(say(text), CURVE_FONT))) + 9) / step);
  const describe = ({ text, score }: TriedView) => t("tune-point", { option, value: text, score: score.text });
  return (
    <div class="score-curve tried-curve" ref={ref}>
      {step > 0 && (
        <CurveChart axis={axis} right={width - RIGHT_MARGIN} label={tried.map(describe).join("; ")}>
          <path d={line()(points) ?? ""} />
          {tried.map((one, index) => {
            const [cx, cy] = points[index] ?? [];
            return (
              <g key={one.value}>
                <title>{describe(one)}</title>
                <circle class="tried" cx={cx} cy={cy} r={3} />
                {index === chosen && <circle class="ring" cx={cx} cy={cy} r={7} />}
                {(index - chosen) % every === 0 && (
                  <text x={cx} y={height - 5} text-anchor="middle">
                    {say(one.text)}
                  </text>
                )}
              </g>
            );
          })}
        </CurveChart>
      )}
    </div>
  );
}
