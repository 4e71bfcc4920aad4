import type { Size } from "../ui/useSize.ts";

export const MARGIN = 10;

/** Below this scale the view follows the step, and the cards of a big tree give way to its outline. */
export const READABLE = 0.55;

/** Below this scale the nodes that have room get their titles in larger type. */
export const ILLEGIBLE = 0.34;

/** How far a small tree is enlarged. It grows with the room, for a projector. */
export const largestScale = (room: Size) => Math.max(1.15, Math.min(room.width / 700, room.height / 340));

export const inset = ({ width, height }: Size): Size => ({ width: width - 2 * MARGIN, height: height - 2 * MARGIN });
