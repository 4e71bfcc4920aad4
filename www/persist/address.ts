// Keeps the address in step with the work, so that it is always a link to this screen.
import { effect } from "@preact/signals";
import { beginTask } from "../engine/busy.ts";
import { growing, shown, work } from "../state/store.ts";
import { firstWork } from "../state/work.ts";
import { LINK } from "./bundle.ts";
import { awaited, openPacked, openWork } from "./receive.ts";
import { ownBundle } from "./savedPage.ts";
import { packAnonymous } from "./send.ts";
import { forgetful } from "./tab.ts";

/** All that `history.state` ever holds. It tells a reload from the opening of a link. */
const OURS = "espalier";
/** Browsers refuse more than about ten changes a second. */
const PAUSE_MS = 120;

export const isOwnAddress = () => history.state === OURS;

export const linkTo = (bundle: string) => `${location.href.split("#")[0]}${bundle && "#"}${bundle}`;

/** Mail and chat programs break a long link across lines, or take the sentence's last mark for part of it. */
export const bundleOf = (address: string) => new URL(address).hash.slice(1).replace(/%20|%0[AD]|([.,;)\]]|%3E)$/gi, "");

const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

let [stale, writing] = [false, false];

async function refresh(): Promise<void> {
  stale = true;
  if (writing) return;
  writing = true;
  while (stale) {
    const endTask = beginTask();
    // Pausing first lets the change be painted. It is safe only where a reload would read the tab's memory.
    if (isOwnAddress() && !forgetful.peek()) await pause();
    stale = false;
    const written = await write().then(
      () => true,
      () => false,
    );
    endTask();
    if (written) continue;
    stale = true;
    await pause();
  }
  writing = false;
}

async function write(): Promise<void> {
  const [now, current, before] = [work.peek(), shown.peek(), location.href];
  // Until its tree has grown, a setting may be any text that was typed.
  if (!current || growing.peek() || awaited.peek()) return;
  const untouched = !ownBundle && JSON.stringify(now) === JSON.stringify(firstWork());
  const bundle = untouched ? "" : await packAnonymous(now, current);
  if (location.href === before) history.replaceState(OURS, "", linkTo(bundle ?? ""));
}

export function followAddress(): void {
  effect(() => {
    if (work.value && !growing.value && !awaited.value) void refresh();
  });
  window.addEventListener("hashchange", async ({ newURL }) => {
    const bundle = bundleOf(newURL);
    await (bundle ? openPacked(bundle, LINK) : ownBundle || openWork(firstWork()));
    void refresh();
  });
}
