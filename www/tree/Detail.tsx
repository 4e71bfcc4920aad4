import type { ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { CardOf } from "../state/cards.ts";
import type { NodeMark } from "../state/pointers.ts";
import { at, isSplit, lineage } from "../state/shape.ts";
import { Branches, Nodes, place } from "./Drawing.tsx";
import { Dots, type DotsOnPage } from "./dots/Dots.tsx";
import type { Placed } from "./face.ts";
import type { Layout } from "./layout.ts";
import { CollapseButton, Flow, Ring } from "./Marks.tsx";
import { ARIA_HIDDEN } from "./paint.ts";
import type { Glide } from "./useCamera.ts";

const TOUCH = matchMedia("(hover: none)");

export interface Highlights {
  selected?: number;
  hovered?: ReadonlySignal<number | undefined>;
  lit?: number;
  litParts?: number[];
  marked?: NodeMark;
  flowing?: number;
  collapsible: boolean;
}

interface Props {
  layout: Layout;
  spots: number[];
  cardOf: CardOf;
  glide: Glide | undefined;
  item: (spot: number) => Record<string, unknown>;
  highlights: Highlights;
  dots: DotsOnPage | undefined;
}

/** The nodes in view as cards, with rings around those that the page points at. */
export function Detail({ layout, spots, cardOf, glide, item, highlights, dots }: Props) {
  const { tree } = layout;
  const { lit: end, litParts } = highlights;
  const flowing = layout.bins ? undefined : highlights.flowing;
  const lit = useMemo(
    () =>
      new Set(
        [end ?? -1, ...(litParts ?? [])].flatMap((node) => (node in tree.outline.rows ? lineage(tree, node) : [])),
      ),
    [tree, end, litParts],
  );
  const placeOf = (spot: number) => place(layout, spot, cardOf, glide);
  const placed = spots.toSorted((a, b) => at(layout.order, a) - at(layout.order, b)).map(placeOf);
  const drawing = { layout, placed, placeOf, lit, item };
  const flows = placed.filter(({ spot }) => spot > 0 && layout.node[at(layout.parent, spot)] === flowing);

  return (
    <>
      <Branches {...drawing} />
      <g {...ARIA_HIDDEN}>
        {flows.map((to) => (
          <Flow key={to.node} layout={layout} from={placeOf(at(layout.parent, to.spot))} to={to} />
        ))}
      </g>
      <Nodes {...drawing} />
      {dots && <Dots {...dots} layout={layout} placed={placed} placeOf={placeOf} />}
      <Rings layout={layout} placed={placed} lit={lit} highlights={highlights} />
    </>
  );
}

interface RingsProps {
  layout: Layout;
  placed: Placed[];
  lit: ReadonlySet<number>;
  highlights: Highlights;
}

function Rings({ layout: { tree, step, collapsed }, placed, lit, highlights }: RingsProps) {
  const { selected, marked, collapsible } = highlights;
  const hovered = highlights.hovered?.value;
  const ringOf = (node: number) => {
    if (node === marked?.node) return "marked";
    if (lit.has(node)) return (highlights.litParts ?? [highlights.lit]).includes(node) ? "reached" : "lit";
    if (node === selected && lit.size === 0) return "selected";
    return node === hovered && "hovered";
  };
  const offersCollapse = ({ node }: Placed) =>
    collapsible &&
    isSplit(tree, node, step) &&
    node !== marked?.node &&
    (collapsed?.has(node) || node === (TOUCH.matches ? selected : hovered));
  // Without keys a ring is moved to the next node, which costs less than making another.
  return (
    <g {...ARIA_HIDDEN}>
      {placed.flatMap((one) => {
        const kind = ringOf(one.node);
        return kind ? <Ring at={one} kind={kind} label={kind === "marked" ? marked?.label : ""} /> : [];
      })}
      {placed.filter(offersCollapse).map((one) => (
        <CollapseButton at={one} collapsed={!!collapsed?.has(one.node)} />
      ))}
    </g>
  );
}
