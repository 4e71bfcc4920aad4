import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../../../locales/say.ts";
import type { Region, RegionsView, TreeView } from "../../../engine/types.ts";
import type { Shown } from "../../../state/grow.ts";
import { hoveredNode } from "../../../state/pointers.ts";
import { selectedNode, selectNode, steppedNode } from "../../../state/position.ts";
import { at } from "../../../state/shape.ts";
import { shown as onPage } from "../../../state/store.ts";
import { toneColour } from "../../../ui/colours.ts";
import { Scatter } from "../../../ui/Scatter.tsx";
import { clip } from "../../../ui/text.ts";
import type { Size } from "../../../ui/useSize.ts";
import { boxOf, type Frame, frameOf } from "./frame.ts";

interface Props {
  shown: Shown;
  picture: RegionsView;
  size: Size;
}

function outline(regions: Region[], frame: Frame, staircase: boolean): string {
  const boxes = regions.map((region) => boxOf(region, frame, staircase));
  return boxes.map(({ left, right, top, bottom }) => `M${left},${top}H${right}V${bottom}H${left}z`).join("");
}

function stairs(regions: Region[], { x, y }: Frame): string {
  const inOrder = [...regions].sort((a, b) => a.x[0] - b.x[0]);
  return inOrder.map((step, index) => `${index ? "L" : "M"}${x(step.x[0])},${y(step.y[0])}H${x(step.x[1])}`).join("");
}

/** The regions that make up a node. A parent precedes its children. */
function regionsUnder(tree: TreeView, regions: Region[], top: number | undefined): Region[] {
  if (top === undefined) return [];
  return regions.filter(({ node }) => {
    let up = node;
    while (up > top) up = at(tree.outline.parent, up);
    return up === top;
  });
}

export function Plane({ shown, picture, size }: Props) {
  const { tree, table } = shown;
  const { regions, points, staircase } = picture;
  // The rows and the axes stay as they are from step to step.
  const fixed = [tree, picture.x.column, picture.y.column, size];
  const frame = useMemo(() => frameOf(picture, size), fixed);
  const scatter = useMemo(() => {
    const marks = points.map(({ x, y, tone }) => ({ x: frame.x(x), y: frame.y(y), tone }));
    return (
      <svg class="regions-rows" {...size} aria-hidden="true">
        <Scatter marks={marks} task={tree.task} area={points.length > 400 ? 12 : points.length > 60 ? 20 : 40} />
        {frame.across.map(({ at, text }) => (
          <text key={at} x={at} y={frame.bottom + 14} text-anchor="middle">
            {text}
          </text>
        ))}
        {frame.up.map(({ at, text }) => (
          <text key={at} x={frame.left - 5} y={at + 4} text-anchor="end">
            {text}
          </text>
        ))}
      </svg>
    );
  }, [frame]);

  const isCurrent = shown === onPage.value;
  const nodeUnder = ({ clientX, clientY, currentTarget }: MouseEvent) => {
    const origin = (currentTarget as Element).getBoundingClientRect();
    const [x, y] = [clientX - origin.left, clientY - origin.top];
    const holds = (region: Region) => {
      const { left, right, top, bottom } = boxOf(region, frame, staircase);
      return left <= x && x <= right && top <= y && y <= bottom;
    };
    return isCurrent ? regions.find(holds)?.node : undefined;
  };
  const leave = () => {
    hoveredNode.value = undefined;
  };
  useEffect(() => leave, []);

  const [across = "", up = ""] = [picture.x, picture.y].map(({ column }) => clip(table.columns[column]?.name ?? ""));
  const tones = [...new Set(regions.map(({ tone }) => tone))];
  const marked = (node: number | undefined) =>
    isCurrent ? outline(regionsUnder(tree, regions, node), frame, staircase) : "";
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard selects the same nodes in the tree */}
      <svg
        class="regions-cuts"
        {...size}
        role="img"
        aria-label={t(staircase ? "regions-staircase" : "regions-picture", { up, across, count: regions.length })}
        onPointerMove={(event) => (hoveredNode.value = nodeUnder(event))}
        onPointerLeave={leave}
        onClick={(event) => selectNode(nodeUnder(event))}
      >
        {tones.map((tone) => (
          <path
            key={tone}
            class={staircase ? "region strip" : "region"}
            fill={toneColour(tree.task, tone)}
            d={outline(
              regions.filter((region) => region.tone === tone),
              frame,
              staircase,
            )}
          />
        ))}
        <path class="hovered" d={marked(hoveredNode.value)} />
        <path class="selected" d={marked(selectedNode.value ?? steppedNode.value)} />
      </svg>
      {scatter}
      {staircase && (
        <svg class="regions-rows" {...size} aria-hidden="true">
          <path class="stairs" d={stairs(regions, frame)} />
        </svg>
      )}
    </>
  );
}
