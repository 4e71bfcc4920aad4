// Sizes the bins so that the tree fills its room in the largest type that it can.
import { at, shapeOf } from "../../state/shape.ts";
import type { Size } from "../../ui/useSize.ts";
import { fitAll, toolsHeight } from "../framing.ts";
import { buildLayout, DRAWN_WHOLE, type Layout, type LayoutInput } from "../layout.ts";
import { inset, largestScale, legibleScale, readableScale, SIDE_GAP } from "../scales.ts";
import type { Bins } from "./face.ts";

/** For a tree with too many leaves to stand in one row. */
const TIERED: Bins = { width: 124, height: 124 };
const NARROW: Bins = { width: 92, height: 124, saving: "type" };
/** Only the top of such a member is in view, so its levels stand close. */
const LOW: Bins = { width: 64, height: 0, saving: "records" };
const IN_A_PICTURE: Bins = { width: 140, height: 160, grounded: true };
const MOST_GROUNDED = 24;
const PHONE = 520;
const TALLEST = 200;
/** Of the spare height, the bins take this share and the branches the rest. */
const BINS_SHARE = 0.62;

interface Attempt {
  scale: number;
  leastWidth: number;
  /** More height than the lowest bins would need. */
  leastSpare: number;
  saving?: Bins["saving"];
}

/** How many nodes end the tree at this step, if they are few enough for one row. */
function countEnds({ tree, step }: LayoutInput): number | undefined {
  if (step >= MOST_GROUNDED) return undefined;
  const { nodeOfStep, firstChild, nextSibling } = shapeOf(tree);
  let ends = 1 - step;
  for (const node of nodeOfStep.subarray(1, step + 1)) {
    for (let child = at(firstChild, node); child > 0; child = at(nextSibling, child)) ends++;
  }
  return ends <= MOST_GROUNDED ? ends : undefined;
}

function tryLayout(
  input: LayoutInput,
  room: Size,
  corners: [Size, Size],
  ends: number,
  attempt: Attempt,
): Layout | undefined {
  const { scale, leastWidth, leastSpare, saving } = attempt;
  const across = inset(room).width / scale;
  const build = (width: number, height: number, more: Partial<LayoutInput>) =>
    buildLayout({ ...input, ...more, bins: { width, height, saving, grounded: true } });

  let width = Math.floor(Math.min(170 + 220 / ends, (across + SIDE_GAP) / ends - SIDE_GAP));
  let tight: Layout | undefined;
  // Questions and long words may stick out, and a trial may add a bin.
  for (let tries = 0; tries < 4 && width >= leastWidth && !tight; tries++) {
    const layout = build(width, 0, { tight: true });
    const excess = layout.right - layout.left - across;
    if (excess <= 0) tight = layout;
    else width -= Math.ceil((excess / ends) * (1 + tries));
  }
  if (!tight) return undefined;

  const corner = Math.max(corners[0].height, toolsHeight(corners[1], input, scale));
  for (const clear of [0, corner / 3, (2 * corner) / 3, corner]) {
    const within = { width: room.width, height: room.height - clear };
    const spare = inset(within).height / scale - tight.bottom;
    if (spare < leastSpare) return undefined;
    const height = Math.floor(Math.min(TALLEST, (tight.levels.at(-1)?.height ?? 0) + BINS_SHARE * spare));
    const layout = build(width, height, { room: within });
    if (fitAll(layout, room, corners).k >= 0.995 * scale) return layout;
  }
}

/** The type shrinks as far as it stays legible, then the records go, and only then does it shrink further. */
export function fitDots(input: LayoutInput, room: Size, corners: [Size, Size]): Layout {
  const ends = countEnds(input);
  if (ends && room.width > 0) {
    const [largest, legible] = [largestScale(room, input), 1.006 * legibleScale(input)];
    const smaller = [0.84, 0.76, 0.6].filter((scale) => scale > readableScale(input));
    const atAnySize = (saving: Bins["saving"]) =>
      [legible, ...smaller].map((scale) => ({ scale, leastWidth: 36, leastSpare: 0, saving }));
    const attempts: Attempt[] = [
      { scale: Math.max(largest, legible), leastWidth: 124, leastSpare: 90 },
      { scale: Math.max((largest + legible) / 2, legible), leastWidth: 112, leastSpare: 60 },
      { scale: legible, leastWidth: 104, leastSpare: 30 },
      { scale: legible, leastWidth: 70, leastSpare: 0, saving: "type" },
      ...atAnySize("records"),
      ...(input.presenting || room.width < PHONE ? atAnySize("words") : []),
    ];
    for (const attempt of attempts) {
      const layout = tryLayout(input, room, corners, ends, attempt);
      if (layout) return layout;
    }
  }
  return buildLayout({ ...input, bins: input.tree.nodeCount > DRAWN_WHOLE ? TIERED : input.isMember ? LOW : NARROW });
}

export const pictureBins = (input: LayoutInput): Bins => (countEnds(input) ? IN_A_PICTURE : TIERED);
