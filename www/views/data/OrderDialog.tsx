import { useRef, useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { clip } from "../../ui/text.ts";
import { bothEnds } from "./bothEnds.ts";
import { useRefusal } from "./useRefusal.tsx";

interface Props {
  name: string;
  steps: string[];
  onApply: (order: string[]) => Promise<boolean>;
  onClose: () => void;
}

/** Categories are dragged into order with a mouse or a finger, or moved with a button. */
export function OrderDialog({ name, steps, onApply, onClose }: Props) {
  const [order, setOrder] = useState(steps);
  const [dragged, setDragged] = useState<string>();
  const items = useRef<HTMLOListElement>(null);
  const { refusal, attempt } = useRefusal(onClose);
  const move = (step: string, to: number) => setOrder(order.filter((other) => other !== step).toSpliced(to, 0, step));

  // The list takes the pointer, since an item that is moved in the page would lose it.
  const grab = (event: PointerEvent, step: string) => {
    items.current?.setPointerCapture(event.pointerId);
    setDragged(step);
  };
  const drag = ({ clientY }: PointerEvent) => {
    const above = [...(items.current?.children ?? [])].filter((item) => item.getBoundingClientRect().bottom < clientY);
    const to = Math.min(above.length, order.length - 1);
    if (dragged !== undefined && order[to] !== dragged) move(dragged, to);
  };
  return (
    <Dialog title={t("data-order-title", { name: bothEnds(name) })} onClose={onClose}>
      <div class="data-form">
        <p class="muted">{t("data-order-help")}</p>
        <ol
          class="data-order"
          ref={items}
          onPointerMove={drag}
          onLostPointerCapture={({ target }) => target === items.current && setDragged(undefined)}
        >
          {order.map((step, place) => (
            <li key={step} class={step === dragged ? "dragged" : undefined}>
              <span class="ellipsis" onPointerDown={(event) => grab(event, step)}>
                {clip(step)}
              </span>
              <Button
                look="quiet"
                aria-label={t("data-order-down", { value: clip(step) })}
                disabled={place === order.length - 1}
                onClick={() => move(step, place + 1)}
              >
                <Icon name="down" />
              </Button>
            </li>
          ))}
        </ol>
        {refusal}
        <div class="row">
          <Button onClick={() => setOrder(order.toReversed())}>{t("data-order-reverse")}</Button>
          <span class="spacer" />
          <Button look="primary" onClick={() => attempt(onApply(order))}>
            {t("data-order-apply")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
