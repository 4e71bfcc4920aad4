import { fitText } from "../../../ui/text.ts";

/** A cell can be a megabyte long. */
const MOST_CHARACTERS = 3000;
/** How far down a line of text its baseline lies. */
const BASELINE = 0.79;

/** The lines into which the browser has broken a text, as far as they are in view, each with its baseline's start. */
export function textLines(node: Text, style: CSSStyleDeclaration, clip: Pick<DOMRect, "top" | "right" | "bottom">) {
  const lines: { text: string; box: DOMRect; left: number; right: number }[] = [];
  const range = new Range();
  for (const { 0: character, index } of node.data.slice(0, MOST_CHARACTERS).matchAll(/./gsu)) {
    range.setStart(node, index);
    range.setEnd(node, index + character.length);
    const [box, line] = [range.getBoundingClientRect(), lines.at(-1)];
    if (/\s/.test(character)) {
      if (line) line.text += " ";
    } else if (line && box.top < line.box.top + line.box.height / 2) {
      Object.assign(line, {
        text: line.text + character,
        left: Math.min(line.left, box.left),
        right: Math.max(line.right, box.right),
      });
    } else if (box.height > 0) {
      lines.push({ text: character, box, left: box.left, right: box.right });
    }
  }
  const font = { size: Number.parseFloat(style.fontSize), weight: Number(style.fontWeight) };
  return lines
    .filter(({ box, left }) => box.top >= clip.top - 4 && box.bottom <= clip.bottom + 4 && left < clip.right)
    .map(({ text, box, left, right }) => ({
      text: right > clip.right + 1 ? fitText(text.trim(), clip.right - left, font) : text.trim(),
      x: left,
      y: box.top + BASELINE * box.height,
    }));
}
