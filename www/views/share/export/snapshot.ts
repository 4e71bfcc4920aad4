// Redraws a part of the page as plain SVG: its drawings with their styles written in, and its headings, legends and
// tables as text and rectangles. Slides and documents ignore style sheets and `foreignObject`.
import { fitText } from "../../../ui/text.ts";
import { textLines } from "./textLines.ts";

/** Controls mean nothing in a picture. */
const LEFT_OUT =
  ".button, .unseen, .tooltip, .waiting, [type=checkbox], [type=radio], [type=range], progress, details:not([open])";
const INHERITED =
  "fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin font-size font-style text-anchor dominant-baseline visibility";

type Attributes = Record<string, string | number>;
type Edges = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

function make(tag: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(typeof value === "number" ? Number(value.toFixed(2)) : value));
  }
  element.append(...children);
  return element;
}

const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

/** Any CSS colour in the form that old SVG readers know, with its opacity apart. */
function paint(name: "fill" | "stroke", colour: string, opacity = 1): Attributes {
  if (colour === "none" || colour.startsWith("url")) return { [name]: colour.replace(/url\(".*(#.*)"\)/, "url($1)") };
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha = 0] = pen.getImageData(0, 0, 1, 1).data;
  return { [name]: alpha ? `rgb(${red},${green},${blue})` : "none", [`${name}-opacity`]: (opacity * alpha) / 255 };
}

/** In light colours, with the part's top left corner at the origin. */
export function snapshot(part: Element): { drawing: SVGElement; width: number; height: number } {
  document.documentElement.classList.add("on-paper");
  try {
    const { left, right, top, width } = part.getBoundingClientRect();
    const start = top - part.scrollTop;
    const drawn = { shapes: [], bottom: start };
    drawInside(part, { left, right, top: -Infinity, bottom: Infinity }, drawn);
    const drawing = make("g", { transform: `translate(${-left} ${-start})` }, ...drawn.shapes);
    return { drawing, width, height: drawn.bottom - start };
  } finally {
    document.documentElement.classList.remove("on-paper");
  }
}

interface Drawn {
  shapes: SVGElement[];
  bottom: number;
}

function add(drawn: Drawn, bottom: number, ...shapes: SVGElement[]): void {
  drawn.shapes.push(...shapes);
  if (shapes.length > 0) drawn.bottom = Math.max(drawn.bottom, bottom);
}

/** `clip` is what the scrolling and clipping elements around it leave in view. */
function drawInside(parent: Element, clip: Edges, drawn: Drawn): void {
  const style = getComputedStyle(parent);
  for (const child of parent.childNodes) {
    if (child instanceof Element) drawElement(child, clip, drawn);
    if (!(child instanceof Text)) continue;
    for (const { text, x, y } of textLines(child, style, clip)) add(drawn, y + 4, label(text, x, y, style));
  }
}

/** Other programs know only the hundreds. */
const plainWeight = (weight: string) => Math.floor(Number(weight) / 100) * 100;

function label(text: string, x: number, y: number, { fontSize, fontWeight, color }: CSSStyleDeclaration): SVGElement {
  const font = { "font-size": Number.parseFloat(fontSize), "font-weight": plainWeight(fontWeight) };
  return make("text", { x, y, ...font, ...paint("fill", color) }, text);
}

function drawElement(element: Element, clip: Edges, drawn: Drawn): void {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  const outside = box.top >= clip.bottom || box.bottom < clip.top || box.left >= clip.right || box.right < clip.left;
  const hidden = style.display === "none" || style.visibility === "hidden" || style.opacity === "0";
  if (element.matches(LEFT_OUT) || hidden || (outside && style.display !== "contents")) return;
  const place = { x: box.left, y: box.top, width: box.width, height: box.height };
  const seen = {
    left: Math.max(clip.left, box.left),
    right: Math.min(clip.right, box.right),
    top: Math.max(clip.top, box.top),
    bottom: Math.min(clip.bottom, box.bottom),
  };

  if (element instanceof SVGSVGElement) {
    add(drawn, seen.bottom, withStyles(element, { ...place, overflow: style.overflow }));
  } else if (element instanceof HTMLCanvasElement) {
    add(drawn, seen.bottom, make("image", { ...place, href: element.toDataURL() }));
  } else if (element instanceof HTMLSelectElement || element instanceof HTMLInputElement) {
    const baseline = box.top + box.height / 2 + 0.35 * Number.parseFloat(style.fontSize);
    const left = box.left + Number.parseFloat(style.paddingLeft);
    const font = { size: Number.parseFloat(style.fontSize), weight: Number(style.fontWeight) };
    const value = element instanceof HTMLSelectElement ? element.selectedOptions[0]?.label : element.value;
    add(drawn, seen.bottom, label(fitText(value ?? "", box.right - left, font), left, baseline, style));
  } else {
    add(drawn, seen.bottom, ...decoration(element, style, seen));
    drawInside(element, style.overflow === "visible" ? clip : seen, drawn);
  }
}

/** An element's background and borders, and a fraction's bar. */
function decoration(element: Element, style: CSSStyleDeclaration, { left, top, right, bottom }: Edges): SVGElement[] {
  const shapes = [];
  const [width, height] = [right - left, bottom - top];
  const fill = paint("fill", style.backgroundColor, Number(style.opacity));
  const radius = style.borderTopLeftRadius;
  const rx = Math.min(radius.endsWith("%") ? Infinity : Number.parseFloat(radius), width / 2, height / 2);
  const outline = { x: left, y: top, width, height, rx };
  if (fill.fill !== "none" && width > 0) shapes.push(make("rect", { ...outline, ...fill }));
  const line = (side: string) => {
    const border = (name: string) => style.getPropertyValue(`border-${side}-${name}`);
    const dashes = border("style") === "solid" ? "none" : "4 3";
    return {
      "stroke-width": Number.parseFloat(border("width")),
      "stroke-dasharray": dashes,
      ...paint("stroke", border("color")),
    };
  };
  const sides = {
    top: `M${left} ${top}H${right}`,
    bottom: `M${left} ${bottom}H${right}`,
    left: `M${left} ${top}V${bottom}`,
    right: `M${right} ${top}V${bottom}`,
  };
  const ruled = Object.entries(sides).filter(([side]) => style.getPropertyValue(`border-${side}-width`) !== "0px");
  if (ruled.length === 4 && rx > 0) shapes.push(make("rect", { ...outline, fill: "none", ...line("top") }));
  else shapes.push(...ruled.map(([side, d]) => make("path", { d, ...line(side) })));
  if (element.localName === "mfrac") {
    const [over, under] = [...element.children].map((part) => part.getBoundingClientRect());
    const y = ((over?.bottom ?? top) + (under?.top ?? bottom)) / 2;
    shapes.push(make("path", { d: `M${left + 1} ${y}H${right - 1}`, ...paint("stroke", style.color) }));
  }
  return shapes;
}

/** A copy of a drawing in which attributes say all that the page's styles said. */
function withStyles(drawing: SVGSVGElement, place: Attributes): SVGElement {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll("*")];
  const looks = new Map<Element | null, Attributes>();
  for (const [index, element] of [drawing, ...drawing.querySelectorAll("*")].entries()) {
    const [twin, style] = [copies[index] as Element, getComputedStyle(element)];
    const look: Attributes = {
      ...Object.fromEntries(
        INHERITED.split(" ").map((name) => [name, style.getPropertyValue(name).replaceAll("px", "")]),
      ),
      "font-weight": plainWeight(style.fontWeight),
      ...paint("fill", style.fill, Number(style.fillOpacity)),
      ...paint("stroke", style.stroke, Number(style.strokeOpacity)),
    };
    looks.set(element, look);
    for (const name of twin.getAttributeNames()) {
      if (name in look || /^(class|style|role|tabindex|aria-.*|data-.*)$/.test(name)) twin.removeAttribute(name);
    }
    const around = looks.get(element.parentElement);
    const own = Object.entries(look).filter(([name, value]) => around?.[name] !== value);
    if (style.opacity !== "1") own.push(["opacity", style.opacity]);
    for (const [name, value] of [...own, ...(index === 0 ? Object.entries(place) : [])])
      twin.setAttribute(name, String(value));
    if (style.display === "none") twin.remove();
    else if (element instanceof SVGTextElement && look.stroke !== "none") replaceHalo(element, twin, style);
  }
  return copy;
}

/** LibreOffice ignores `paint-order` and draws a halo over its text, so a patch behind the text takes its place. */
function replaceHalo(text: SVGTextElement, twin: Element, style: CSSStyleDeclaration): void {
  const { x, y, width, height } = text.getBBox();
  const transform = text.getAttribute("transform");
  const look = { ...paint("fill", style.stroke), stroke: "none", ...(transform && { transform }) };
  twin.before(make("rect", { x, y, width, height, rx: 2, ...look }));
  twin.setAttribute("stroke", "none");
}
