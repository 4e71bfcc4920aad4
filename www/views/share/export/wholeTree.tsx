import { render } from "preact";
import { t } from "../../../../locales/say.ts";
import { ask } from "../../../engine/client.ts";
import { fetchCards } from "../../../state/cards.ts";
import type { Tabled } from "../../../state/grow.ts";
import { look } from "../../../state/look.ts";
import { pictureBins } from "../../../tree/dots/fit.ts";
import { buildLayout } from "../../../tree/layout.ts";
import { TreePicture } from "../../../tree/TreePicture.tsx";

const MOST_NODES = 5000;

/** The tree at this step, with nothing folded and nothing out of view. */
export async function wholeTree(grown: Tabled, step: number, caption?: string): Promise<SVGSVGElement> {
  const input = { tree: grown.tree, table: grown.table, step, look: look.peek() };
  const layout = buildLayout({ ...input, bins: input.look === "dots" ? pictureBins(input) : undefined });
  if (layout.node.length > MOST_NODES) {
    throw new Error(t("picture-too-many-nodes", { most: MOST_NODES, nodes: layout.node.length }));
  }
  const target = grown.tree.ofResiduals ? t("members-residual") : (grown.table.columns[grown.table.target]?.name ?? "");
  const holder = document.createElement("div");
  render(
    <TreePicture
      layout={layout}
      target={target}
      caption={caption}
      dots={layout.bins && (await ask({ kind: "dots", spec: grown.spec, which: { kind: "training" } }))}
      cardOf={await fetchCards(grown, [...layout.node])}
    />,
    holder,
  );
  return holder.firstElementChild as SVGSVGElement;
}
