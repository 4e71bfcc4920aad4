import type { Size } from "../ui/useSize.ts";
import type { Camera } from "./framing.ts";
import type { Layout } from "./layout.ts";
import { Silhouette } from "./Silhouette.tsx";

const MAP = { width: 170, height: 76 };
const EDGE = 6;
const SMALLEST_WINDOW = 6;

interface Props {
  layout: Layout;
  room: Size;
  camera: Camera;
  onPick: (x: number, y: number) => void;
}

/** The whole tree in small, with a window around the part in view. The keyboard moves by nodes instead. */
export function Overview({ layout, room, camera, onPick }: Props) {
  const k = (MAP.width - 2 * EDGE) / (layout.right - layout.left);
  const ky = (MAP.height - 2 * EDGE) / layout.bottom;
  const projection = { k, ky, x: EDGE - k * layout.left, y: EDGE };
  const pick = (event: PointerEvent) => {
    if (event.buttons === 0) return;
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    onPick((event.clientX - left - projection.x) / k, (event.clientY - top - projection.y) / ky);
  };
  const width = Math.max(SMALLEST_WINDOW, (k * room.width) / camera.k);
  const height = Math.max(SMALLEST_WINDOW, (ky * room.height) / camera.k);
  return (
    <svg class="overview" {...MAP} aria-hidden="true" onPointerDown={pick} onPointerMove={pick}>
      <Silhouette layout={layout} room={MAP} projection={projection} dot={3} />
      <rect
        class="window"
        x={projection.x + (k * (room.width / 2 - camera.x)) / camera.k - width / 2}
        y={projection.y + (ky * (room.height / 2 - camera.y)) / camera.k - height / 2}
        width={width}
        height={height}
        rx={2}
      />
    </svg>
  );
}
