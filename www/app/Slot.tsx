import type { ReadonlySignal } from "@preact/signals";
import type { Shown } from "../state/grow.ts";
import { shown } from "../state/store.ts";
import { Guard } from "./Guard.tsx";
import type { ViewComponent } from "./registry.ts";

/** Views of the tree on the page, once there is one. Each is guarded. */
export function Slot({ views, of = shown }: { views: ViewComponent[]; of?: ReadonlySignal<Shown | undefined> }) {
  const current = of.value;
  return (
    <>
      {current &&
        views.map((View, index) => (
          <Guard key={index}>
            <View shown={current} />
          </Guard>
        ))}
    </>
  );
}
