import type { ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { CardOf } from "../state/cards.ts";
import type { Mark } from "../state/pointers.ts";
import { at, isSplit, lineage } from "../state/shape.ts";
import { Branches, Nodes, type Placed, place } from "./Drawing.tsx";
import { Flow, FoldButton, Ring } from "./Marks.tsx";
import { UNSPOKEN } from "./paint.ts";
import type { Scene } from "./scene.ts";
import type { Glide } from "./useCamera.ts";

const TOUCH = matchMedia("(hover: none)");

export interface Highlights {
  selected?: number;
  hovered?: ReadonlySignal<number | undefined>;
  lit?: number;
  marked?: Mark;
  flowing?: number;
  foldable: boolean;
}

interface Props {
  scene: Scene;
  spots: number[];
  cardOf: CardOf;
  glide: Glide | undefined;
  item: (spot: number) => Record<string, unknown>;
  highlights: Highlights;
}

/** The spots in view as cards, with what the page points at. */
export function Detail({ scene, spots, cardOf, glide, item, highlights }: Props) {
  const { tree } = scene;
  const { lit: end, flowing } = highlights;
  const lit = useMemo(
    () => new Set(end !== undefined && end in tree.outline.rows ? lineage(tree, end) : []),
    [tree, end],
  );
  const placeOf = (spot: number) => place(scene, spot, cardOf, glide);
  const placed = spots.toSorted((a, b) => at(scene.order, a) - at(scene.order, b)).map(placeOf);
  const drawing = { scene, placed, placeOf, lit, item };
  const flows = placed.filter(({ spot }) => spot > 0 && scene.node[at(scene.parent, spot)] === flowing);

  return (
    <>
      <Branches {...drawing} />
      <g {...UNSPOKEN}>
        {flows.map((to) => (
          <Flow key={to.node} scene={scene} from={placeOf(at(scene.parent, to.spot))} to={to} />
        ))}
      </g>
      <Nodes {...drawing} />
      <Rings scene={scene} placed={placed} lit={lit} highlights={highlights} />
    </>
  );
}

interface RingsProps {
  scene: Scene;
  placed: Placed[];
  lit: ReadonlySet<number>;
  highlights: Highlights;
}

function Rings({ scene: { tree, step, folded }, placed, lit, highlights }: RingsProps) {
  const { selected, marked, foldable } = highlights;
  const hovered = highlights.hovered?.value;
  const ringOf = (node: number) => {
    if (node === marked?.node) return "marked";
    if (lit.has(node)) return node === highlights.lit ? "reached" : "lit";
    if (node === selected && lit.size === 0) return "selected";
    return node === hovered && "hovered";
  };
  const offersFold = ({ node }: Placed) =>
    foldable &&
    isSplit(tree, node, step) &&
    node !== marked?.node &&
    (folded?.has(node) || node === (TOUCH.matches ? selected : hovered));
  // They have no keys, since to move one costs less than to make another.
  return (
    <g {...UNSPOKEN}>
      {placed.flatMap((one) => {
        const kind = ringOf(one.node);
        return kind ? <Ring at={one} kind={kind} label={kind === "marked" ? marked?.label : ""} /> : [];
      })}
      {placed.filter(offersFold).map((one) => (
        <FoldButton at={one} folded={!!folded?.has(one.node)} />
      ))}
    </g>
  );
}
