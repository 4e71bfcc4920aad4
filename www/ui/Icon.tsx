import { memo } from "./memo.ts";

const PATHS = {
  left: "M13 8H3M7 4 3 8l4 4",
  right: "M3 8h10M9 4l4 4-4 4",
  down: "m4 6 4 4 4-4",
  play: "M4.5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  level: "m4 3 4 4 4-4M4 9l4 4 4-4",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
  close: "m4 4 8 8M12 4l-8 8",
  globe: "M8 1.5a6.5 6.5 0 0 0 0 13 6.5 6.5 0 0 0 0-13c-4 3.5-4 9.5 0 13 4-3.5 4-9.5 0-13M1.5 8h13",
  undo: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "m10 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
};

export const Icon = memo(({ name }: { name: keyof typeof PATHS }) => (
  <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} fill={name === "play" ? "currentColor" : "none"} />
  </svg>
));
