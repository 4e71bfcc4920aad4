import { render } from "preact";
import type { TreeView } from "../../../engine/types.ts";
import { legendOf } from "../../../tree/TreePicture.tsx";
import { FONT_FAMILY } from "../../../ui/text.ts";
import { snapshot } from "./snapshot.ts";

/** A chart measures its new room in one frame and is drawn in the next, and its parts may do so again. */
const FRAMES_TO_SETTLE = 4;
const BOTTOM_MARGIN = 14;

/** A chart or a panel of the page, as a picture that stands on its own. */
export async function partPicture(part: Element, title: string, tree: TreeView): Promise<SVGSVGElement> {
  part.classList.add("posing");
  for (let frame = 0; frame < FRAMES_TO_SETTLE; frame++) await new Promise(requestAnimationFrame);
  const taken = snapshot(part);
  part.classList.remove("posing");

  // On the page the tree's legend serves every view. Only the classes' colours are written as attributes there.
  const needsLegend = part.querySelector('svg :is([fill^="#"], [fill^="rgb"])');
  const legend = needsLegend ? legendOf(tree, taken.width - 32) : { drawing: null, bottom: 0 };
  const [width, height] = [Math.ceil(taken.width), Math.ceil(legend.bottom + taken.height + BOTTOM_MARGIN)];
  const holder = document.createElement("div");
  render(
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} font-family={FONT_FAMILY} role="img">
      <title>{title}</title>
      <rect width={width} height={height} fill="#ffffff" />
      {legend.drawing}
      <g transform={`translate(0 ${legend.bottom})`} ref={(group) => group?.append(taken.drawing)} />
    </svg>,
    holder,
  );
  return holder.firstElementChild as SVGSVGElement;
}
