// A saved page is Espalier's own HTML with a bundle in a script element that never runs.
import { blobOfText } from "../engine/pieces.ts";
import { mostCharacters, SAVED_PAGE, tooLarge } from "./bundle.ts";

const ID = "espalier-work";
/** The bundle stands before Espalier's code, so it begins within this much of the file. */
const START_BYTES = 1 << 16;
const CODE_BYTES = 10e6;
const OPENING = new RegExp(`<script[^<>]{0,200} id="${ID}"[^<>]{0,200}>`);

/** The page before anything was drawn in it. Its script is unchanged, so the policy's hash still fits. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;
const carried = pristine.querySelector(`#${ID}`);
carried?.remove();

/** The bundle that this page was saved with. */
export const ownBundle = carried?.textContent?.trim();

export function pageWith(bundle: string): Promise<Blob> {
  const html = pristine.outerHTML;
  // After the message that a file which is cut short shows, and before the code.
  const at = html.indexOf("<noscript");
  const element = [`<script type="text/plain" id="${ID}">`, bundle, "</script>\n"];
  return blobOfText(["<!doctype html>\n", html.slice(0, at), ...element, html.slice(at)], "text/html");
}

/** Nothing unless the file is a saved page. It is searched as text, so nothing in it is parsed, fetched or run. */
export async function bundleIn(file: Blob): Promise<string | undefined> {
  const start = await file
    .slice(0, START_BYTES)
    .text()
    .catch(() => "");
  const opening = /^\s*<(!|html)/i.test(start) && OPENING.exec(start);
  if (!opening) return undefined;
  if (file.size > mostCharacters(SAVED_PAGE) + CODE_BYTES) throw tooLarge(SAVED_PAGE);
  const rest = (await file.text()).slice(opening.index + opening[0].length);
  return rest.split("<", 1).join().trim();
}
