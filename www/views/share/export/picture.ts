// An SVG element as a file.

import { t } from "../../../../locales/say.ts";

export type PictureFormat = "svg" | "png";

const SHARPNESS = 3;
/** The largest canvas that every browser gives. */
const CANVAS = { side: 16_384, area: 4096 * 4096 };
/** Below this the text could not be read. */
const LEAST_SCALE = 0.6;
/** What a table's text may hold and XML may not. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export async function pictureFile(svg: SVGSVGElement, format: PictureFormat): Promise<Blob> {
  // The same character is drawn differently in Chinese and in Japanese.
  svg.setAttribute("lang", document.documentElement.lang);
  const text = new XMLSerializer().serializeToString(svg).replace(NOT_XML, "\ufffd");
  const file = new Blob(['<?xml version="1.0" encoding="UTF-8"?>\n', text], { type: "image/svg+xml" });
  return format === "svg" ? file : toPng(file, svg.width.baseVal.value, svg.height.baseVal.value);
}

async function toPng(svg: Blob, width: number, height: number): Promise<Blob> {
  const tooLarge = new Error(t("picture-too-large"));
  const scale = Math.min(SHARPNESS, CANVAS.side / Math.max(width, height), Math.sqrt(CANVAS.area / (width * height)));
  if (scale < LEAST_SCALE) throw tooLarge;
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: Math.floor(width * scale), height: Math.floor(height * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await encode(canvas);
  if (!png) throw tooLarge;
  return png;
}

/** Chromium encodes in the idle time between frames, and on a still page waits a second for some. */
async function encode(canvas: HTMLCanvasElement): Promise<Blob | null> {
  let frame = requestAnimationFrame(function again() {
    frame = requestAnimationFrame(again);
  });
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  cancelAnimationFrame(frame);
  return png;
}
