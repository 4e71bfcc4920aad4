/** Browsers without this measure a zoomed element in other units than the pointer, so nothing is zoomed there. */
export const CAN_ZOOM = "currentCSSZoom" in Element.prototype;

/** How much larger than its styles say an element is drawn, as the side panel is in Present. */
export const zoomOf = (element: Element) => element.currentCSSZoom ?? 1;

/** Where the pointer is in the element that listens, in that element's own pixels. */
export function pointerIn({ clientX, clientY, currentTarget }: MouseEvent): { x: number; y: number } {
  const element = currentTarget as Element;
  const [{ left, top }, zoom] = [element.getBoundingClientRect(), zoomOf(element)];
  return { x: (clientX - left) / zoom, y: (clientY - top) / zoom };
}
