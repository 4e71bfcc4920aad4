// The map's layers, one over the other, and the line below that says what they leave out.

import { useMemo } from "preact/hooks";
import { list, message, say, t } from "../../../../locales/say.ts";
import type { MapView } from "../../../engine/types.ts";
import type { Shown } from "../../../state/grow.ts";
import { shortName } from "../../../ui/names.ts";
import { targetName } from "../../../ui/targetName.ts";
import { clip } from "../../../ui/text.ts";
import { useSize } from "../../../ui/useSize.ts";
import { Axes } from "./Axes.tsx";
import { columnNames, EMPTY_CANVAS } from "./drawing.ts";
import { placeSigns, Signs } from "./Elsewhere.tsx";
import { frameOf } from "./frame.ts";
import { type Brush, Paint } from "./Paint.tsx";
import { movableCuts, Plane } from "./Plane.tsx";
import { Points, Ring } from "./Points.tsx";
import { Stairs } from "./Regions.tsx";
import type { DraggedCut } from "./useDraggedCut.ts";
import { VoteLayers } from "./VoteLayers.tsx";

interface Props {
  shown: Shown;
  picture: MapView;
  dragged: DraggedCut;
  /** Present where points can be painted. Its axes are fixed. */
  canvas: { brush: Brush | undefined } | undefined;
}

const MOST_NAMED = 2;

export function Picture({ shown, picture, dragged, canvas }: Props) {
  const { tree, table } = shown;
  const { x, y, regions, points, staircase, vote } = picture;
  const [measure, size] = useSize();
  const isBlank = picture === EMPTY_CANVAS;
  const ownName = (column: number) => (column === table.target && !vote ? targetName(shown) : shortName(table, column));
  const nameOf = (column: number) => (isBlank ? (columnNames()[column] ?? "") : clip(ownName(column)));
  const frame = useMemo(() => frameOf(picture, size), [vote ? table : tree, JSON.stringify([x, y]), size]);
  const { signs, unsigned } = useMemo(() => placeSigns(picture, frame, nameOf), [picture, frame]);
  const pickable = canvas ? undefined : table;
  const axes = useMemo(
    () => <Axes picture={picture} frame={frame} size={size} nameOf={nameOf} table={pickable} />,
    [frame, pickable, nameOf(x.column), nameOf(y.column)],
  );
  const label = vote
    ? t("members-map", { up: nameOf(y.column), across: nameOf(x.column) })
    : t(staircase ? "map-staircase" : "map-picture", {
        up: nameOf(y.column),
        across: nameOf(x.column),
        count: regions.length,
      });
  const columns = list("or", unsigned.map(nameOf));
  const counts = { drawn: points.length, rows: picture.rows };
  const notes = [
    ...(vote?.notes ?? []),
    unsigned.length > MOST_NAMED && message("map-asks-many"),
    unsigned.length > 0 && unsigned.length <= MOST_NAMED && message("map-asks-in-grey", { columns }),
    points.length < picture.rows && (picture.thinned ? message("map-sample", counts) : message("map-no-place", counts)),
  ].filter((note) => note !== false);
  const classes = isBlank ? 0 : tree.targetClasses.length;
  const hint = canvas?.brush ? t("draw-hint", { classes }) : movableCuts(picture).length > 0 && t("map-drag-a-cut");
  return (
    <>
      <div ref={measure} class="map-layers">
        {size.width > 0 && (
          <>
            {!isBlank && (
              <Plane shown={shown} picture={picture} frame={frame} size={size} label={label} dragged={dragged} />
            )}
            {vote ? (
              <VoteLayers {...{ vote, points, staircase, frame, size }} task={table.task} />
            ) : (
              <Points points={points} task={tree.task} frame={frame} size={size} />
            )}
            <svg class="map-layer map-over" {...size} aria-hidden="true">
              {staircase && <Stairs regions={regions} frame={frame} />}
              <Signs signs={signs} />
              <Ring shown={shown} picture={picture} frame={frame} />
            </svg>
            {axes}
            {canvas?.brush && <Paint picture={picture} frame={frame} size={size} brush={canvas.brush} />}
          </>
        )}
      </div>
      <p class={vote ? "map-note of-vote muted" : "map-note muted"}>
        {notes.length > 0 ? say(list("sentences", notes)) : <span class="prompt">{hint}</span>}
      </p>
    </>
  );
}
