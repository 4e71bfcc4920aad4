import { render } from "preact";
import { fetchCards } from "../../../state/cards.ts";
import type { Grown } from "../../../state/grow.ts";
import { buildScene } from "../../../tree/scene.ts";
import { TreePicture } from "../../../tree/TreePicture.tsx";
import { figure } from "../../../ui/text.ts";

const MOST_NODES = 5000;

/** The tree at this step, with nothing folded and nothing out of view. */
export async function wholeTree(grown: Grown, step: number): Promise<SVGSVGElement> {
  const scene = buildScene({ tree: grown.tree, step });
  if (scene.node.length > MOST_NODES) {
    const size = `A picture holds at most ${figure(MOST_NODES)} nodes, and this tree has ${figure(scene.node.length)}`;
    throw new Error(`${size}. Lower the depth, go to an earlier step, or export its rules.`);
  }
  const holder = document.createElement("div");
  render(<TreePicture scene={scene} cardOf={await fetchCards(grown, [...scene.node])} />, holder);
  return holder.firstElementChild as SVGSVGElement;
}
