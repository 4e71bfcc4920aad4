// Like the place names on a map, the nodes that have room keep their titles when a big tree is seen from far away.
import type { CardOf } from "../state/cards.ts";
import { at } from "../state/shape.ts";
import { toneColour } from "../ui/colours.ts";
import { fitText, textWidth } from "../ui/text.ts";
import type { Size } from "../ui/useSize.ts";
import { isReal } from "./Drawing.tsx";
import { titleOf } from "./face.ts";
import { type Projection, rangesInView } from "./framing.ts";
import { describe, Lines } from "./NodeBox.tsx";
import { INK, PILL, UNSPOKEN } from "./paint.ts";
import { faceAt, levelOf, rowsAt, type Scene, shows } from "./scene.ts";

const POST = { width: 140, height: 22 };
const FONT = { size: 12.5, weight: 550, line: POST.height };
const MOST = { posts: 20, tried: 3000 };

export interface Post {
  spot: number;
  x: number;
  y: number;
}

/** The nodes with the most rows come first, and none overlaps another. */
export function choosePosts(scene: Scene, room: Size, projection: Projection, legend: Size): Post[] {
  const spots: number[] = [];
  for (const { from, to } of rangesInView(scene, room, projection)) {
    for (let spot = from; spot < to && spots.length < MOST.tried; spot++) if (shows(scene, spot)) spots.push(spot);
  }
  const rows = (spot: number) => rowsAt(scene, at(scene.node, spot));
  const posts: Post[] = [];
  for (const spot of spots.sort((a, b) => rows(b) - rows(a))) {
    const x = projection.x + projection.k * at(scene.x, spot);
    const level = levelOf(scene, spot);
    const y = projection.y + projection.ky * (level.top + (scene.big ? 0 : level.height / 3));
    // In a tree that is drawn whole, a signpost stands over its own card and must hide no other.
    const near = (other: number) =>
      scene.level[other] === scene.level[spot] &&
      projection.k * (Math.abs(at(scene.x, other) - at(scene.x, spot)) - at(scene.width, other) / 2) < POST.width / 2;
    if (!scene.big && (near(spot - 1) || near(spot + 1))) continue;
    const touches = (post: Post) =>
      Math.abs(post.x - x) < POST.width + 16 && Math.abs(post.y - y) < POST.height + (scene.big ? 14 : 2);
    const covered = x - POST.width / 2 < legend.width && y - POST.height / 2 < legend.height;
    const cutOff = x < POST.width / 2 || x > room.width - POST.width / 2;
    if (((covered || cutOff) && spot > 0) || !isReal(scene, at(scene.node, spot)) || posts.some(touches)) continue;
    if (posts.push({ spot, x, y }) === MOST.posts) break;
  }
  return posts.sort((a, b) => at(scene.order, a.spot) - at(scene.order, b.spot));
}

interface Props {
  scene: Scene;
  posts: Post[];
  cardOf: CardOf;
  selected: number | undefined;
  /** Makes them the tree's items, where there are no cards. */
  item?: (spot: number) => Record<string, unknown>;
}

export function Signposts({ scene, posts, cardOf, selected, item }: Props) {
  return (
    <>
      {posts.map(({ spot, x, y }) => {
        const node = at(scene.node, spot);
        const face = faceAt(scene, node, cardOf);
        if (!face) return null;
        const text = fitText(titleOf(face.card, face.role), POST.width - 16, FONT);
        const width = textWidth(text, FONT) + 16;
        const box = { x: -width / 2, width, height: POST.height, rx: 7 };
        const colour = toneColour(scene.tree.task, face.card.tone);
        return (
          <g
            key={node}
            transform={`translate(${x} ${y - POST.height / 2})`}
            {...(item ? { class: "node", ...item(spot) } : { class: "signpost", ...UNSPOKEN })}
          >
            <title>{describe(face, scene.tree)}</title>
            <rect {...box} {...PILL} />
            <rect {...box} fill={colour} fill-opacity={face.role === "split" ? 0 : 0.15} stroke={colour} />
            {node === selected && <rect {...box} class="ring" />}
            <Lines lines={[text]} top={0} font={FONT} paint={INK} />
          </g>
        );
      })}
    </>
  );
}
