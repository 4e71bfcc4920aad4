// The validation score of each value that was tried, from the smallest model to the largest.
import "../../../ui/score-curve.css";
import { line } from "d3-shape";
import { say, t } from "../../../../locales/say.ts";
import type { Task, TriedView, TuningView } from "../../../engine/types.ts";
import { GridLines } from "../../../ui/GridLines.tsx";
import { CURVE_FONT, scoreAxis } from "../../../ui/scoreAxis.ts";
import { textWidth } from "../../../ui/text.ts";
import { useSize } from "../../../ui/useSize.ts";

const MARGIN = { top: 9, right: 12, bottom: 21 };

export function TriedCurve({ tuning, task, option }: { tuning: TuningView; task: Task; option: string }) {
  const [ref, { width, height }] = useSize();
  const { tried, chosen } = tuning;
  const scores = tried.map(({ score }) => score.value);
  const { y, marks, left } = scoreAxis(scores, task, [height - MARGIN.bottom - 5, MARGIN.top], height / 40);
  const step = (width - left - MARGIN.right) / tried.length;
  const points = scores.map((score, index): [number, number] => [left + (index + 0.5) * step, y(score)]);
  const every = Math.ceil((Math.max(...tried.map(({ text }) => textWidth(say(text), CURVE_FONT))) + 9) / step);
  const describe = ({ text, score }: TriedView) => t("tune-point", { option, value: text, score: score.text });
  return (
    <div class="score-curve tried-curve" ref={ref}>
      {step > 0 && (
        <svg
          width={width}
          height={height}
          role="img"
          aria-label={tried.map(describe).join("; ")}
          font-size={CURVE_FONT.size}
        >
          <GridLines marks={marks} left={left} right={width - MARGIN.right} />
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
        </svg>
      )}
    </div>
  );
}
