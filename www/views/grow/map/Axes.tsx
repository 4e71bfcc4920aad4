// The ticks and the names of the two axes. Each name is also the menu that picks another column.
import { t } from "../../../../locales/say.ts";
import type { MapView, TableView } from "../../../engine/types.ts";
import { setView } from "../../../state/store.ts";
import { Select } from "../../../ui/fields.tsx";
import { fitText } from "../../../ui/text.ts";
import type { Size } from "../../../ui/useSize.ts";
import { LINE, type MapFrame, SLANT, TITLE } from "./frame.ts";

const FONT = { size: 13.5, weight: 600 };
const ARROW = " ▾";

interface Props {
  picture: MapView;
  frame: MapFrame;
  size: Size;
  nameOf: (column: number) => string;
  /** The table whose columns can be picked. Without one, the axes are fixed. */
  table: TableView | undefined;
}

export function Axes({ picture, frame, size, nameOf, table }: Props) {
  const { left, right, top, bottom } = frame;
  const [x, y] = [picture.x.column, picture.y.column];
  const title = (column: number, room: number) => (
    <>
      {fitText(nameOf(column), room - 20, FONT)}
      {table && <tspan class="prompt">{ARROW}</tspan>}
    </>
  );
  const options = (withTarget: boolean) =>
    table?.columns.flatMap(({ used }, column) =>
      used || (withTarget && column === table.target) ? [{ value: String(column), label: nameOf(column) }] : [],
    ) ?? [];
  // Picking the other axis's column swaps the two.
  const pickX = (to: number) => setView({ axes: { x: to, y: to === y ? x : y } });
  const pickY = (to: number) => setView({ axes: { x: to === x ? y : x, y: to } });
  return (
    <>
      <svg class="map-layer map-axes" {...size} aria-hidden="true">
        {frame.across.flatMap(({ at, lines }) =>
          lines.map((line, index) => (
            <text
              key={`${at} ${index}`}
              {...(frame.isSlanted
                ? { transform: `translate(${at + 3} ${bottom + 11}) rotate(${(-180 * SLANT) / Math.PI})` }
                : { x: at, y: bottom + 15 + index * LINE })}
              text-anchor={frame.isSlanted ? "end" : "middle"}
            >
              {line}
            </text>
          )),
        )}
        {frame.up.flatMap(({ at, lines }) =>
          lines.map((line, index) => (
            <text
              key={`${at} ${index}`}
              x={left - 5}
              y={at + 4 + (index - (lines.length - 1) / 2) * LINE}
              text-anchor="end"
            >
              {line}
            </text>
          )),
        )}
        <g class="titles" font-size={FONT.size} font-weight={FONT.weight} text-anchor="middle">
          <text x={(left + right) / 2} y={size.height - 7}>
            {title(x, right - left)}
          </text>
          <text transform={`translate(16 ${(top + bottom) / 2}) rotate(-90)`}>{title(y, bottom - top)}</text>
        </g>
      </svg>
      {table && (
        <>
          <div class="map-picker" style={{ left: 0, top, width: TITLE, height: bottom - top }}>
            <Select label={t("map-up")} value={String(y)} options={options(true)} onChange={(to) => pickY(+to)} />
          </div>
          <div class="map-picker" style={{ left, bottom: 0, width: right - left, height: TITLE }}>
            <Select label={t("map-across")} value={String(x)} options={options(false)} onChange={(to) => pickX(+to)} />
          </div>
        </>
      )}
    </>
  );
}
