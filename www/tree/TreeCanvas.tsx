// A tree that can be panned, zoomed and walked. It reads none of the page's state, so there can be two.
import "./tree.css";
import type { ReadonlySignal } from "@preact/signals";
import { useId, useMemo, useRef } from "preact/hooks";
import { useCards } from "../state/cards.ts";
import type { Tabled } from "../state/grow.ts";
import type { Mark, Preview } from "../state/pointers.ts";
import { at, isSplit, lineage, NONE } from "../state/shape.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useSize } from "../ui/useSize.ts";
import { Detail, type Highlights } from "./Detail.tsx";
import { nearestSpot, project, spotsInView } from "./framing.ts";
import { moveFor } from "./keys.ts";
import { CLASSES_IN_A_CORNER, Legend } from "./Legend.tsx";
import { Overview } from "./Overview.tsx";
import { choosePosts, Signposts } from "./Signposts.tsx";
import { Silhouette } from "./Silhouette.tsx";
import { ILLEGIBLE, MARGIN, READABLE } from "./scales.ts";
import { type Scene, shows } from "./scene.ts";
import { useCamera } from "./useCamera.ts";
import { useForm } from "./useForm.ts";
import { useScene } from "./useScene.ts";

export interface TreeCanvasProps {
  grown: Tabled;
  /** The finished tree, unless given. */
  step?: number;
  label?: string;
  folded?: ReadonlySet<number>;
  preview?: Preview;
  /** The node that the page speaks of. */
  selected?: number;
  /** A signal, so that a pointer on its way across the tree renders only the rings. */
  hovered?: ReadonlySignal<number | undefined>;
  /** The end of a path that lights up. */
  lit?: number;
  marked?: Mark;
  /** The node to keep in view where the whole tree is too small to read. */
  follow?: number;
  /** The node whose rows run down to its children. */
  flowing?: number;
  /** Nothing is selected by a click beside the nodes. */
  onSelect?: (node: number | undefined) => void;
  onHover?: (node: number | undefined) => void;
  onFold?: (node: number) => void;
}

const DOT_REACH = 24;

/** The node itself or, if it is hidden, the nearest above it that shows. */
function nearestShown(scene: Scene, node: number | undefined): number | undefined {
  if (node === undefined || node >= scene.tree.outline.parent.length) return undefined;
  return lineage(scene.tree, node).findLast((one) => scene.spotOf[one] !== NONE && shows(scene, at(scene.spotOf, one)));
}

export function TreeCanvas(props: TreeCanvasProps) {
  const { grown, folded, preview, selected, onSelect, onHover, onFold } = props;
  const { tree, table } = grown;
  const target = table.columns[table.target]?.name ?? "";
  const step = props.step ?? tree.steps;
  const id = useId();
  const svg = useRef<SVGSVGElement>(null);
  const [roomRef, room] = useSize();
  const [legendRef, legend] = useSize();
  const [toolsRef, tools] = useSize();
  const inCorner = tree.classes.length <= CLASSES_IN_A_CORNER;

  const form = useForm(tree, room);
  const scene = useScene({ tree, step, form, folded, preview, room });
  const followed = useMemo(() => nearestShown(scene, props.follow), [scene, props.follow]);
  const { camera, glide, ...moves } = useCamera(svg, scene, room, [legend, tools], followed);

  const projection = camera && project(scene, room, camera);
  const distant = projection && scene.big && projection.k < READABLE;
  const posts = projection && (distant || projection.k < ILLEGIBLE) ? choosePosts(scene, room, projection, legend) : [];
  const inView =
    !projection || distant ? [] : scene.big ? spotsInView(scene, room, projection) : [...scene.node.keys()];
  const spots = inView.filter((spot) => shows(scene, spot));
  const drawn = [...spots, ...posts.map(({ spot }) => spot)].map((spot) => at(scene.node, spot));
  const cardOf = useCards(grown, drawn);

  const item = (spot: number) => {
    const node = at(scene.node, spot);
    return {
      role: "treeitem",
      id: `${id}-${node}`,
      "data-node": node,
      "aria-level": at(scene.level, spot) + 1,
      "aria-selected": node === selected,
      "aria-expanded": isSplit(tree, node, step) ? !folded?.has(node) : undefined,
    };
  };

  const targetOf = (event: Event) => (event.target as Element).closest<SVGElement>("[data-node]")?.dataset;
  const nodeOf = (event: Event) => (targetOf(event) ? Number(targetOf(event)?.node) : undefined);
  const dotNear = ({ clientX, clientY }: MouseEvent) => {
    const box = svg.current?.getBoundingClientRect();
    const near = distant && box && nearestSpot(scene, projection, clientX - box.left, clientY - box.top);
    return near && near.distance < DOT_REACH && shows(scene, near.spot) ? scene.node[near.spot] : undefined;
  };
  const onClick = (event: MouseEvent) => {
    const node = nodeOf(event) ?? dotNear(event);
    if (node !== undefined && targetOf(event)?.folds !== undefined) onFold?.(node);
    else onSelect?.(node);
    if (node !== undefined && node === followed) moves.refocus();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const move = event.altKey || event.ctrlKey || event.metaKey ? undefined : moveFor(event.key, scene, selected ?? 0);
    if (!move || !onSelect) return;
    event.preventDefault();
    if ("fold" in move) onFold?.(move.fold);
    else onSelect(move.select);
  };

  const whole =
    !camera ||
    (camera.k * (scene.right - scene.left) < room.width + MARGIN && camera.k * scene.bottom < room.height + MARGIN);
  const highlights: Highlights = { ...props, foldable: onFold !== undefined };
  return (
    <div class="tree">
      {!inCorner && <Legend tree={tree} target={target} />}
      <div class="tree-room" ref={roomRef}>
        {/* biome-ignore lint/a11y/useAriaActivedescendantWithTabindex: SVG spells it in lower case */}
        <svg
          ref={svg}
          class="tree-drawing"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: the drawing is the widget
          role="tree"
          aria-label={props.label ?? "Decision tree"}
          aria-activedescendant={selected !== undefined && drawn.includes(selected) ? `${id}-${selected}` : undefined}
          tabindex={0}
          onClick={onClick}
          onKeyDown={onKeyDown}
          // The arrow keys go on stepping after a click. They walk the tree only for someone who tabs into it.
          onPointerUp={() => svg.current?.blur()}
          onPointerOver={(event) => onHover?.(nodeOf(event))}
          onPointerLeave={() => onHover?.(undefined)}
        >
          {distant && <Silhouette scene={scene} room={room} projection={projection} dot={5} />}

          {camera && !distant && (
            <g transform={`translate(${camera.x} ${camera.y}) scale(${camera.k})`}>
              <Detail scene={scene} spots={spots} cardOf={cardOf} glide={glide} item={item} highlights={highlights} />
            </g>
          )}
          <Signposts
            scene={scene}
            posts={posts}
            cardOf={cardOf}
            selected={selected}
            item={distant ? item : undefined}
          />
        </svg>
        <div class="tree-corner" ref={legendRef}>
          {inCorner && <Legend tree={tree} target={target} />}
        </div>
        <div class="tree-corner tools" ref={toolsRef}>
          <Button small aria-label="Zoom out" onClick={() => moves.zoomBy(1 / 1.6)}>
            <Icon name="minus" />
          </Button>
          <Button small aria-label="Zoom in" onClick={() => moves.zoomBy(1.6)}>
            <Icon name="plus" />
          </Button>
          <Button small onClick={moves.fit}>
            Fit
          </Button>
        </div>
        {camera && !whole && <Overview scene={scene} room={room} camera={camera} onPick={moves.centreOn} />}
      </div>
    </div>
  );
}
