import { render } from "preact";
import type { Tabled } from "../../../state/grow.ts";
import { legendOf } from "../../../tree/TreePicture.tsx";
import { FONT_FAMILY } from "../../../ui/text.ts";
import { whileEnlarged } from "./enlarged.ts";
import { snapshot } from "./snapshot.ts";

const BOTTOM_MARGIN = 14;

/** A chart or a panel of the page, as a picture that stands on its own. */
export async function partPicture(part: HTMLElement, title: string, { tree, table }: Tabled): Promise<SVGSVGElement> {
  const taken = await whileEnlarged(part, snapshot);

  // On the page the tree's legend serves every view. Only the classes' colours are written as attributes there.
  const hasColours = part.querySelector('svg :is([fill^="#"], [fill^="rgb"])') !== null;
  const legend = legendOf(table.columns[table.target]?.name ?? "", hasColours ? tree : undefined, taken.width - 32);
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
