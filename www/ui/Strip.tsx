// An ensemble's members in small, each as the map that it would draw alone. Only those in view are drawn.
import "./strip.css";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales/say.ts";
import type { MapOptions, Spec, Task, Thumbnail } from "../engine/types.ts";
import { useAnswer } from "../engine/useAnswer.ts";
import { memo } from "./memo.ts";
import { PATCH_UNITS, Patches } from "./Patches.tsx";
import { useSize } from "./useSize.ts";

/** How many pictures are asked for at once. */
const BATCH = 25;
const WIDTH = { least: 33, most: 64 };

interface Props {
  /** That of the first member. */
  spec: Spec;
  task: Task;
  axes?: MapOptions;
  /** How many members there are, and how many of them show. */
  arrived: number;
  count: number;
  chosen: number;
  /** The picture of the chosen one would give its splits away. */
  hidesChosen?: boolean;
  onChoose: (member: number) => void;
}

export function Strip(props: Props) {
  const { count, chosen, onChoose } = props;
  const [measure, room] = useSize();
  const list = useRef<HTMLDivElement>(null);
  const scrolled = useRef(0);
  const [, setInView] = useState("");
  const id = useId();
  const width = Math.max(WIDTH.least, Math.min(WIDTH.most, Math.floor(room.width / count)));
  const batchAt = (left: number) => Math.floor(Math.min(count - 1, left / width) / BATCH);
  const inView = () => [0, 0.5, 1].map((share) => batchAt(scrolled.current + share * room.width));
  const batches = [...new Set([...inView(), Math.floor(chosen / BATCH)])].filter((batch) => batch >= 0);

  useLayoutEffect(() => {
    const left = Math.max((chosen + 1.5) * width - room.width, Math.min(scrolled.current, (chosen - 0.5) * width));
    if (count * width <= room.width || left === scrolled.current) return;
    // Any sooner, it would lay the page out in the middle of a step.
    const frame = requestAnimationFrame(() => list.current?.scrollTo({ left }));
    return () => cancelAnimationFrame(frame);
  }, [chosen, room.width]);

  const onKeyDown = (event: KeyboardEvent) => {
    const to = { ArrowRight: chosen + 1, ArrowLeft: chosen - 1, Home: 0, End: count - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    if (to >= 0 && to < count) onChoose(to);
  };
  return (
    <div class="member-strip" ref={measure}>
      {room.width > 0 && count > 0 && (
        <div
          ref={list}
          role="listbox"
          tabIndex={0}
          aria-label={t("members-strip")}
          aria-orientation="horizontal"
          aria-activedescendant={chosen < count ? `${id}-${chosen}` : undefined}
          style={{ "--member": `${width}px` }}
          onKeyDown={onKeyDown}
          onScroll={({ currentTarget }) => {
            scrolled.current = currentTarget.scrollLeft;
            setInView(inView().join());
          }}
        >
          {/* It makes the list as long as all its members, drawn or not. */}
          <div style={{ width: count * width, height: 1 }} />
          {batches
            .sort((a, b) => a - b)
            .map((batch) => (
              <Batch key={batch} {...props} id={id} start={batch * BATCH} />
            ))}
        </div>
      )}
    </div>
  );
}

function Batch({ id, start, ...props }: Props & { id: string; start: number }) {
  const { spec, task, axes: options = {}, arrived, count, chosen, hidesChosen, onChoose } = props;
  const wanted = Math.max(0, Math.min(BATCH, arrived - start));
  const pictures = useAnswer(() => ({ kind: "thumbnails", spec, options, start, count: wanted })).latest;
  const members = Array.from({ length: Math.min(BATCH, count - start) }, (_, place) => start + place);
  return (
    <>
      {members.map((member) => (
        // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list has the focus and the keys
        <div
          key={member}
          id={`${id}-${member}`}
          role="option"
          aria-selected={member === chosen}
          aria-posinset={member + 1}
          aria-setsize={count}
          style={{ "--place": member }}
          onClick={() => onChoose(member)}
          // A click takes no focus, so the arrow keys go on stepping.
          onMouseDown={(event) => event.preventDefault()}
        >
          <Picture
            member={member}
            task={task}
            picture={hidesChosen && member === chosen ? undefined : pictures?.[member - start]}
          />
        </div>
      ))}
    </>
  );
}

const Picture = memo(({ member, task, picture }: { member: number; task: Task; picture: Thumbnail | undefined }) => (
  <>
    <svg
      viewBox={`0 0 ${PATCH_UNITS} ${PATCH_UNITS}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t("members-tree", { tree: member + 1 })}
    >
      {picture && <Patches patches={picture.patches} staircase={picture.staircase} task={task} />}
    </svg>
    <span aria-hidden="true">{member + 1}</span>
  </>
));
