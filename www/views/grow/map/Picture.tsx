// The map's layers, one over the other, and the line below that says what they leave out.
import { useMemo } from "preact/hooks";
import { list, message, say, t } from "../../../../locales/say.ts";
import type { MapView } from "../../../engine/types.ts";
import type { Shown } from "../../../state/grow.ts";
import { clip } from "../../../ui/text.ts";
import { useSize } from "../../../ui/useSize.ts";
import { Axes } from "./Axes.tsx";
import { placeSigns, Signs } from "./Elsewhere.tsx";
import { frameOf } from "./frame.ts";
import { movableCuts, Plane } from "./Plane.tsx";
import { PointedRow, Points } from "./Points.tsx";
import { Stairs } from "./Regions.tsx";
import type { DraggedCut } from "./useDraggedCut.ts";

interface Props {
  shown: Shown;
  picture: MapView;
  dragged: DraggedCut;
}

const MOST_NAMED = 2;

export function Picture({ shown, picture, dragged }: Props) {
  const { tree, table } = shown;
  const { x, y, regions, points, staircase } = picture;
  const [measure, size] = useSize();
  const nameOf = (column: number) => clip(table.columns[column]?.name ?? "");
  const frame = useMemo(() => frameOf(picture, size), [tree, JSON.stringify([x, y]), size]);
  const { signs, unsigned } = useMemo(() => placeSigns(picture, frame, nameOf), [picture, frame]);
  const label = t(staircase ? "map-staircase" : "map-picture", {
    up: nameOf(y.column),
    across: nameOf(x.column),
    count: regions.length,
  });
  const columns = list("or", unsigned.map(nameOf));
  const counts = { drawn: points.length, rows: picture.rows };
  const notes = [
    unsigned.length > MOST_NAMED && message("map-asks-many"),
    unsigned.length > 0 && unsigned.length <= MOST_NAMED && message("map-asks-in-grey", { columns }),
    points.length < picture.rows && (picture.thinned ? message("map-sample", counts) : message("map-no-place", counts)),
  ].filter((note) => note !== false);
  const hint = movableCuts(picture).length > 0 && <span class="prompt">{t("map-drag-a-cut")}</span>;
  return (
    <>
      <div ref={measure} class="map-layers">
        {size.width > 0 && (
          <>
            <Plane shown={shown} picture={picture} frame={frame} size={size} label={label} dragged={dragged} />
            <Points points={points} task={tree.task} frame={frame} size={size} />
            <svg class="map-layer map-over" {...size} aria-hidden="true">
              {staircase && <Stairs regions={regions} frame={frame} />}
              <Signs signs={signs} />
              <PointedRow shown={shown} picture={picture} frame={frame} />
            </svg>
            <Axes picture={picture} frame={frame} size={size} nameOf={nameOf} table={table} />
          </>
        )}
      </div>
      <p class="map-note muted">{notes.length > 0 ? say(list("sentences", notes)) : hint}</p>
    </>
  );
}
