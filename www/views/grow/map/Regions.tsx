// The layer under the rows: each region in the colour of its prediction, and the cuts between them.
import type { MapCut, MapRegion, MapView, TreeView } from "../../../engine/types.ts";
import { hoveredNode } from "../../../state/pointers.ts";
import { at } from "../../../state/shape.ts";
import { trailing } from "../../../state/trailing.ts";
import { toneColour } from "../../../ui/colours.ts";
import { boxOf, lineOf, type MapFrame } from "./frame.ts";

interface Props {
  tree: TreeView;
  picture: MapView;
  frame: MapFrame;
  /** The tree is the one on the page, so its nodes are those that other views point at. */
  isCurrent: boolean;
  /** The node whose cut is under the pointer, or is being tried. */
  gripped: number | undefined;
}

/** A parent precedes its children. */
function isAtOrUnder(tree: TreeView, node: number, top: number): boolean {
  let up = node;
  while (up > top) up = at(tree.outline.parent, up);
  return up === top;
}

export function Regions({ tree, picture, frame, isCurrent, gripped }: Props) {
  const { regions, cuts, staircase } = picture;
  const outline = (some: MapRegion[]) =>
    some
      .map((region) => boxOf(region, frame, staircase))
      .map(({ left, right, top, bottom }) => `M${left},${top}H${right}V${bottom}H${left}z`)
      .join("");
  const lines = (some: MapCut[]) =>
    some
      .map((cut) => lineOf(cut, picture, frame))
      .map(({ left, right, top, bottom }) => `M${left},${top}L${right},${bottom}`)
      .join("");
  // A node below a question about a third column has no place of its own, and lies somewhere in that region.
  const around = (node: number | undefined) => {
    if (!isCurrent || node === undefined) return "";
    const holds = (region: MapRegion) =>
      isAtOrUnder(tree, region.node, node) || (region.asks !== undefined && isAtOrUnder(tree, node, region.node));
    return outline(regions.filter(holds));
  };
  const decided = regions.filter(({ asks }) => asks === undefined);
  return (
    <>
      {[...new Set(decided.map(({ tone }) => tone))].map((tone) => (
        <path
          key={tone}
          class={staircase ? "region strip" : "region"}
          fill={toneColour(tree.task, tone)}
          d={outline(decided.filter((region) => region.tone === tone))}
        />
      ))}
      <path class="elsewhere" d={outline(regions.filter(({ asks }) => asks !== undefined))} />
      <path class="hovered" d={around(hoveredNode.value)} />
      <path class={staircase || cuts.length > 20 ? "cuts fine" : "cuts"} d={lines(cuts)} />
      <path class="selected" d={around(trailing.selectedNode.value ?? trailing.steppedNode.value)} />
      <path class="gripped" d={lines(cuts.filter(({ node }) => node === gripped))} />
    </>
  );
}

/** Each leaf's mean as a level line, joined to its neighbour's. */
export function Stairs({ regions, frame: { x, y } }: { regions: MapRegion[]; frame: MapFrame }) {
  const steps = regions.filter(({ asks }) => asks === undefined).sort((a, b) => a.x[0] - b.x[0]);
  const path = steps.map(
    (step, index) =>
      `${steps[index - 1]?.x[1] === step.x[0] ? "L" : "M"}${x(step.x[0])},${y(step.y[0])}H${x(step.x[1])}`,
  );
  return <path class="stairs" d={path.join("")} />;
}
