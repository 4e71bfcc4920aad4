import type { Size } from "../ui/useSize.ts";

export const MARGIN = 10;
export const SIDE_GAP = 10;

/** The smallest type of each look, in the layout's units. */
const SMALLEST_TYPE = { dots: 13, numbers: 12.5 };
/** In pixels. */
const LEGIBLE = { atADesk: 12, projected: 16 };

interface Viewing {
  look?: "dots" | "numbers";
  presenting?: boolean;
  /** It is one of an ensemble's, which grow deep without being asked to. */
  isMember?: boolean;
}

/** From this scale up, all type is comfortable to read. */
export const legibleScale = ({ look = "numbers", presenting }: Viewing) =>
  (1.002 * (presenting ? LEGIBLE.projected : LEGIBLE.atADesk)) / SMALLEST_TYPE[look];

/** Below this scale the view follows the step, and the cards of a big tree give way to its outline. */
export const readableScale = (viewing: Viewing) =>
  viewing.presenting ? legibleScale(viewing) : viewing.isMember ? 0.75 : 0.55;

/** Below this scale the nodes that have room get their titles in larger type. */
export const labelledScale = (viewing: Viewing) => (viewing.presenting ? legibleScale(viewing) : 0.34);

/** How far a small tree is enlarged. It grows with the room, for a projector. */
export const largestScale = (room: Size, viewing: Viewing) =>
  Math.max(1.15, 1.01 * legibleScale(viewing), Math.min(room.width / 700, room.height / 340));

export const inset = ({ width, height }: Size): Size => ({ width: width - 2 * MARGIN, height: height - 2 * MARGIN });
