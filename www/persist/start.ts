// Decides what the page opens on, and from then on keeps the work.
import { beginTask } from "../engine/busy.ts";
import { isWorthKeeping, keep } from "../state/myTrees.ts";
import { notice } from "../state/notice.ts";
import { growing, open, shown } from "../state/store.ts";
import { firstWork } from "../state/work.ts";
import { bundleOf, followAddress, isOwnAddress } from "./address.ts";
import { LINK, SAVED_PAGE, unpack } from "./bundle.ts";
import { awaited, openPacked, openWork, takeFiles } from "./receive.ts";
import { ownBundle } from "./savedPage.ts";
import { keepOverReloads, recall } from "./tab.ts";

/** The user may have dropped a file in the meantime. */
const isEmpty = () => !shown.peek() && !growing.peek();

export async function start(): Promise<void> {
  const endTask = beginTask();
  const link = bundleOf(location.href);
  const before = await recall();
  const reloaded = isOwnAddress() && before?.page === location.pathname;
  // A link to a saved page may name the table that the page carries.
  if (ownBundle && link) await unpack(ownBundle, SAVED_PAGE).then(takeFiles, () => {});

  const restored = reloaded && isEmpty() && (await openWork(before.work));
  if (before && !restored && isWorthKeeping(before.work)) keep(before.work);
  if (link && !reloaded && isEmpty()) await openPacked(link, LINK);
  const saved = ownBundle;
  if (saved !== undefined && !awaited.peek()) await fallBack(() => openPacked(saved, SAVED_PAGE));
  await fallBack(() => open(firstWork()));

  followAddress();
  keepOverReloads();
  endTask();
}

/** Opens something else if the page is still empty, and goes on saying why it was. */
async function fallBack(opening: () => Promise<boolean>): Promise<void> {
  if (!isEmpty()) return;
  const problem = notice.peek();
  await opening();
  notice.value ??= problem;
}
