// A tree that can be panned, zoomed and walked. Of the page's state it reads only how trees look, so there can be two.
import "./tree.css";
import type { ReadonlySignal } from "@preact/signals";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { say, t } from "../../locales/say.ts";
import type { TreeView } from "../engine/types.ts";
import { useCards } from "../state/cards.ts";
import type { Tabled } from "../state/grow.ts";
import { look as chosenLook } from "../state/look.ts";
import type { NodeMark, Preview } from "../state/pointers.ts";
import { at, isSplit, lineage, NONE } from "../state/shape.ts";
import { useView } from "../state/useView.ts";
import { methodOf } from "../state/work.ts";
import { targetName } from "../ui/targetName.ts";
import { useSize } from "../ui/useSize.ts";
import { Detail, type Highlights } from "./Detail.tsx";
import { chooseLabels, DistantLabels } from "./DistantLabels.tsx";
import { useDots } from "./dots/useDots.ts";
import { gatherChildren, nearestSpot, project, spotsInView } from "./framing.ts";
import { moveFor } from "./keys.ts";
import { Legend, legendPlace } from "./Legend.tsx";
import { type Layout, shows } from "./layout.ts";
import { Overview } from "./Overview.tsx";
import { AnswerList, PointedRow } from "./Popovers.tsx";
import { Silhouette } from "./Silhouette.tsx";
import { labelledScale, legibleScale, MARGIN, readableScale } from "./scales.ts";
import { LookSwitch, ZoomButtons } from "./Tools.tsx";
import { useCamera } from "./useCamera.ts";
import { useLayout } from "./useLayout.ts";

export interface TreeCanvasProps {
  grown: Tabled;
  /** The finished tree, unless given. */
  step?: number;
  label?: string;
  collapsed?: ReadonlySet<number>;
  preview?: Preview;
  /** The node that the page speaks of. */
  selected?: number;
  /** A signal, so that a pointer on its way across the tree renders only the rings. */
  hovered?: ReadonlySignal<number | undefined>;
  /** The end of a path that lights up. */
  lit?: number;
  litParts?: number[];
  marked?: NodeMark;
  /** The node to keep in view where the whole tree is too small to read. */
  follow?: number;
  /** The node whose rows run down to its children. */
  flowing?: number;
  /** The dots are the held-out rows, which drop from the root again whenever this changes. */
  drop?: number;
  /** A tree that may soon take this one's place. */
  next?: ReadonlySignal<TreeView | undefined>;
  /** Nothing is selected by a click beside the nodes. */
  onSelect?: (node: number | undefined) => void;
  onHover?: (node: number | undefined) => void;
  onCollapse?: (node: number) => void;
}

const DOT_REACH = 24;
/** A step's sentence can take a line more or less, and a member's legend a few digits. */
const SLACK = 48;

/** The node itself or, if it is hidden, the nearest above it that shows. */
function nearestShown(layout: Layout, node: number | undefined): number | undefined {
  if (node === undefined || node >= layout.tree.outline.parent.length) return undefined;
  return lineage(layout.tree, node).findLast(
    (one) => layout.spotOf[one] !== NONE && shows(layout, at(layout.spotOf, one)),
  );
}

export function TreeCanvas(props: TreeCanvasProps) {
  const { grown, collapsed, preview, selected, drop, onSelect, onHover, onCollapse } = props;
  const { tree, table } = grown;
  const target = targetName(grown);
  const step = props.step ?? tree.steps;
  const id = useId();
  const svg = useRef<SVGSVGElement>(null);
  const [roomRef, room] = useSize(SLACK);
  const [legendRef, legend] = useSize(SLACK);
  const [toolsRef, tools] = useSize();

  const look = drop === undefined ? chosenLook.value : "dots";
  const presenting = useView((now) => now.presenting);
  const { dots, records } = useDots({ grown, shows: look === "dots", preview, drop });
  const tidy = useLayout(
    { tree, table, step, look, presenting, isMember: !!methodOf(grown.spec), records, collapsed, preview },
    room,
    [legend, tools],
    props.next,
  );
  const followed = useMemo(() => nearestShown(tidy, props.follow), [tidy, props.follow]);
  const layout = useMemo(
    () => (followed === undefined ? tidy : gatherChildren(tidy, room, at(tidy.spotOf, followed))),
    [tidy, followed],
  );
  const { camera, goal, glide, byHand, ...moves } = useCamera(svg, layout, room, [legend, tools], followed);

  const projection = camera && project(layout, room, camera);
  const distant = projection && layout.big && projection.k < readableScale(layout);
  const labelled = projection && (distant || projection.k < labelledScale(layout));
  const labels = labelled ? chooseLabels(layout, room, projection, [legend, tools], followed) : [];
  const inView =
    !projection || distant ? [] : layout.big ? spotsInView(layout, room, projection) : [...layout.node.keys()];
  const spots = inView.filter((spot) => shows(layout, spot));
  const drawn = [...spots, ...labels.map(({ spot }) => spot)].map((spot) => at(layout.node, spot));
  const cardOf = useCards(grown, drawn);

  const item = (spot: number) => {
    const node = at(layout.node, spot);
    return {
      role: "treeitem",
      id: `${id}-${node}`,
      "data-node": node,
      "aria-level": at(layout.level, spot) + 1,
      "aria-selected": node === selected,
      "aria-expanded": isSplit(tree, node, step) ? !collapsed?.has(node) : undefined,
    };
  };

  const targetOf = (event: Event) => (event.target as Element).closest<SVGElement>("[data-node]")?.dataset;
  const nodeOf = (event: Event) => (targetOf(event) ? Number(targetOf(event)?.node) : undefined);
  const dotNear = ({ clientX, clientY }: MouseEvent) => {
    const box = svg.current?.getBoundingClientRect();
    const near = distant && box && nearestSpot(layout, projection, clientX - box.left, clientY - box.top);
    return near && near.distance < DOT_REACH && shows(layout, near.spot) ? layout.node[near.spot] : undefined;
  };
  const [listing, setListing] = useState<{
    tree: TreeView;
    step: number;
    preview?: Preview;
    node: number;
    x: number;
    y: number;
  }>();
  const listed =
    listing?.tree === tree && listing.step === step && listing.preview === preview
      ? (preview?.children[listing.node - tree.outline.kind.length] ?? cardOf(listing.node))
      : undefined;
  /** "3 of 8 answers" in a question are those of its "yes". */
  const listsOfQuestion = (asking: number | undefined) =>
    drawn.find((node) => {
      const branch = tree.outline.parent[node] === asking && look === "dots" ? cardOf(node)?.branch : undefined;
      return branch?.counted.length && say(branch.reply) === t("answer-yes");
    });
  const onClick = (event: MouseEvent) => {
    const part = (event.target as Element).closest<SVGElement>(".node, .answer");
    const lists = listed ? undefined : (part?.dataset.lists ?? listsOfQuestion(nodeOf(event)));
    setListing(lists ? { tree, step, preview, node: Number(lists), x: event.clientX, y: event.clientY } : undefined);
    // A trial's children and the branches' labels cannot be selected, and a click on one drops nothing.
    if (listed || (part && !part.dataset.node)) return;
    const node = nodeOf(event) ?? dotNear(event);
    if (node !== undefined && targetOf(event)?.collapses !== undefined) onCollapse?.(node);
    else onSelect?.(node);
    if (node !== undefined && node === followed) moves.refocus();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const move = event.altKey || event.ctrlKey || event.metaKey ? undefined : moveFor(event.key, layout, selected ?? 0);
    if (!move || !onSelect) return;
    event.preventDefault();
    if ("collapse" in move) onCollapse?.(move.collapse);
    else onSelect(move.select);
  };

  const whole =
    !camera ||
    (goal.k * (layout.right - layout.left) < room.width + MARGIN && goal.k * layout.bottom < room.height + MARGIN);
  const highlights: Highlights = { ...props, collapsible: onCollapse !== undefined };
  const place = legendPlace(tree, look);
  const key = (
    <Legend tree={tree} place={place} target={target} rowsPerDot={dots?.view.rowsPerDot} judged={drop !== undefined} />
  );
  return (
    <div class="tree">
      {place !== "corner" && key}
      <div class="tree-room" ref={roomRef}>
        {/* biome-ignore lint/a11y/useAriaActivedescendantWithTabindex: SVG spells it in lower case */}
        <svg
          ref={svg}
          class="tree-drawing"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: the drawing is the widget
          role="tree"
          aria-label={props.label ?? t("drawing")}
          aria-activedescendant={selected !== undefined && drawn.includes(selected) ? `${id}-${selected}` : undefined}
          tabindex={0}
          onClick={onClick}
          onKeyDown={onKeyDown}
          // The arrow keys go on stepping after a click. They walk the tree only for someone who tabs into it.
          onPointerUp={() => svg.current?.blur()}
          onPointerOver={(event) => onHover?.(nodeOf(event))}
          onPointerLeave={() => onHover?.(undefined)}
        >
          {distant && <Silhouette layout={layout} room={room} projection={projection} dot={5} />}

          {camera && !distant && (
            <g
              class={labelled && presenting ? "wordless" : undefined}
              transform={`translate(${camera.x} ${camera.y}) scale(${camera.k})`}
            >
              <Detail
                layout={layout}
                spots={spots}
                cardOf={cardOf}
                glide={glide}
                item={item}
                highlights={highlights}
                dots={dots}
              />
            </g>
          )}
          <DistantLabels
            layout={layout}
            labels={labels}
            cardOf={cardOf}
            selected={selected}
            item={distant ? item : undefined}
          />
        </svg>
        <div class="tree-corner" ref={legendRef}>
          {place === "corner" && key}
        </div>
        <div class="tree-corner tools" ref={toolsRef}>
          {drop === undefined && <LookSwitch />}
          {camera && (!whole || byHand || goal.k < legibleScale(layout)) && <ZoomButtons {...moves} />}
        </div>
        {camera && !whole && <Overview layout={layout} room={room} camera={camera} onPick={moves.centreOn} />}
      </div>
      {dots && <PointedRow grown={grown} pointed={dots.pointed} heldOut={drop !== undefined} />}
      {listed && listing && <AnswerList card={listed} x={listing.x} y={listing.y} />}
    </div>
  );
}
