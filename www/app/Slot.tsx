import { shown } from "../state/store.ts";
import { Guard } from "./Guard.tsx";
import type { ViewComponent } from "./registry.ts";

/** One of the registry's lists, once there is a tree. */
export function Slot({ views }: { views: ViewComponent[] }) {
  const current = shown.value;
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
