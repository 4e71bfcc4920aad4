// Nodes and branches in full detail, in the layout's own units. It knows nothing of the page's state.
import { say } from "../../locales/say.ts";
import { NodeKind, type TreeView } from "../engine/types.ts";
import type { CardOf } from "../state/cards.ts";
import { at, NONE } from "../state/shape.ts";
import { toneColour } from "../ui/colours.ts";
import { memo } from "../ui/memo.ts";
import { DotsBox } from "./dots/DotsBox.tsx";
import { type Face, LABEL, labelHeight, type Placed } from "./face.ts";
import { faceAt } from "./faceAt.ts";
import { type Layout, levelOf, rowsAt, toneAt, topOf } from "./layout.ts";
import { mix } from "./motion.ts";
import { NodeBox, textLines } from "./NodeBox.tsx";
import { ARIA_HIDDEN, FADED, INK, PAPER, PILL, SOFT } from "./paint.ts";
import type { Glide } from "./useCamera.ts";

const THICKEST = 24;
const THICKEST_UNDER_DOTS = 16;
const LABEL_LIFT = 5;

/** Where a spot stands now. One that is new moves along with its parent. */
export function place(layout: Layout, spot: number, cardOf: CardOf, glide?: Glide): Placed {
  const node = at(layout.node, spot);
  const face = faceAt(layout, node, cardOf);
  const level = levelOf(layout, spot);
  let [x, y] = [at(layout.x, spot), topOf(layout, spot)];
  for (const known of glide ? [spot, at(layout.parent, spot)] : []) {
    const before = glide?.from.spotOf[at(layout.node, known)] ?? NONE;
    if (!glide || before === NONE) continue;
    x += mix(at(glide.from.x, before) - at(layout.x, known), 0, glide.share);
    // New bins open on the floor, where their parent stood.
    const moved = known !== spot && layout.grounded ? spot : known;
    y += mix(topOf(glide.from, before) - topOf(layout, moved), 0, glide.share);
    break;
  }
  const [width, height] = [face?.width ?? at(layout.width, spot), face?.height ?? level.height];
  return { spot, node, face, x, y, labelY: y + level.top - topOf(layout, spot), width, height };
}

export function branchPath(layout: Layout, from: Placed, to: Placed): string {
  const reach = from.width * (layout.bins ? 0.05 : 0.28);
  const x = from.x + Math.max(-reach, Math.min(reach, (to.x - from.x) * 0.2));
  const y = from.y + from.height - 2;
  const above = from.y + levelOf(layout, from.spot).height;
  const end = to.labelY - levelOf(layout, to.spot).label * 0.45;
  const bend = (above + end) / 2 - 4;
  // A branch that goes far to the side first drops below its parent's taller neighbours.
  const start = Math.abs(to.x - from.x) > from.width ? Math.max(y, above - 8) : y;
  return `M${x} ${y}V${start}C${x} ${bend + 4} ${to.x} ${bend - 4} ${to.x} ${end}V${to.y + 2}`;
}

export const isReal = (layout: Layout, node: number) => layout.tree.outline.kind[node] === NodeKind.Live;

interface Props {
  layout: Layout;
  /** In depth-first order. */
  placed: Placed[];
  placeOf: (spot: number) => Placed;
  /** The nodes whose branches light up. */
  lit?: ReadonlySet<number>;
  /** More attributes for a node of the tree. */
  item?: (spot: number) => Record<string, unknown>;
}

/** One member's nodes have nothing in common with the next's, and changing an element costs less than moving it. */
const keyOf = ({ isMember, step, tree, big }: Layout, node: number, place: number) =>
  isMember && !big && step === tree.steps ? place : node;

export function Branches({ layout, placed, placeOf, lit }: Props) {
  return (
    <g fill="none" {...ARIA_HIDDEN}>
      {placed.map((to, place) => {
        if (to.spot === 0) return null;
        const faded = (layout.tree.outline.kind[to.node] ?? NodeKind.Live) !== NodeKind.Live;
        const thickness = Math.max(
          2,
          ((layout.bins ? THICKEST_UNDER_DOTS : THICKEST) * rowsAt(layout, to.node)) / rowsAt(layout, 0),
        );
        return (
          <path
            key={keyOf(layout, to.node, place)}
            class={lit?.has(to.node) ? "branch lit" : "branch"}
            d={branchPath(layout, placeOf(at(layout.parent, to.spot)), to)}
            stroke={faded || layout.bins ? FADED : toneColour(layout.tree.task, toneAt(layout, to.node))}
            stroke-width={faded ? 1.5 : lit?.has(to.node) ? Math.max(5, thickness) : thickness}
            stroke-opacity={thickness < 4 ? 0.7 : 0.42}
            stroke-dasharray={faded ? "4 4" : undefined}
          />
        );
      })}
    </g>
  );
}

export function Nodes({ layout, placed, item }: Props) {
  return (
    <>
      <g {...ARIA_HIDDEN}>
        {placed.map(
          ({ node, face, x, labelY }, place) =>
            face && <Answer key={keyOf(layout, node, place)} node={node} face={face} x={x} y={labelY} />,
        )}
      </g>
      {placed.map(({ spot, node, labelY: _, ...box }, place) => (
        <Node
          key={keyOf(layout, node, place)}
          tree={layout.tree}
          Box={layout.bins ? DotsBox : NodeBox}
          {...box}
          {...(isReal(layout, node) ? item?.(spot) : ARIA_HIDDEN)}
        />
      ))}
    </>
  );
}

type NodeProps = Omit<Placed, "spot" | "node" | "labelY"> & { tree: TreeView; Box: typeof NodeBox };

const Node = memo(({ tree, Box, face, x, y, width, height, ...attributes }: NodeProps) => (
  <g class={`node ${face?.role ?? ""}`} transform={`translate(${x} ${y})`} {...attributes}>
    {face ? <Box face={face} tree={tree} /> : <rect {...PAPER} x={-width / 2} width={width} height={height} rx={9} />}
  </g>
));

const Answer = memo(({ node, face, x, y }: { node: number; face: Face; x: number; y: number }) => {
  const height = labelHeight(face.label.length);
  if (height === 0) return null;
  return (
    <g
      class="answer"
      data-lists={face.card.branch?.counted.length ? node : undefined}
      transform={`translate(${x} ${y - LABEL_LIFT - height})`}
    >
      <Pill face={face} />
    </g>
  );
});

const Pill = memo(({ face }: { face: Face }) => (
  <>
    <title>{say(face.card.answer).slice(0, 2000)}</title>
    <rect {...PILL} x={-face.labelWidth / 2} width={face.labelWidth} height={labelHeight(face.label.length)} rx={10} />
    {...textLines(face.label, 2.5, LABEL, face.role === "ghost" || face.role === "faint" ? SOFT : INK)}
  </>
));
