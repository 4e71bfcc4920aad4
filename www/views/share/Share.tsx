import "./share.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { beginTask } from "../../engine/busy.ts";
import { messageOf } from "../../engine/client.ts";
import { linkTo } from "../../persist/address.ts";
import { LINK, SAVED_PAGE } from "../../persist/bundle.ts";
import { pageWith } from "../../persist/savedPage.ts";
import { hasGroups, hasOwnData, packAnonymous, packWithData } from "../../persist/send.ts";
import { filesIn, nameOf } from "../../state/files.ts";
import type { Shown } from "../../state/grow.ts";
import { growing, work } from "../../state/store.ts";
import type { Work } from "../../state/work.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { download, stemOf } from "../../ui/download.ts";
import { Check } from "../../ui/fields.tsx";

/** Browsers take far longer links, but mail programs and school platforms cut them. */
const LONGEST_LINK = 30_000;

export function Share({ shown }: { shown: Shown }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Share
      </Button>
      {open && <ShareDialog shown={shown} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({ shown, onClose }: { shown: Shown; onClose: () => void }) {
  const now = growing.value ? shown.work : work.value;
  return (
    <Dialog title="Share this screen" onClose={onClose}>
      <AsLink now={now} shown={shown} />
      <AsPage now={now} />
    </Dialog>
  );
}

function AsLink({ now, shown }: { now: Work; shown: Shown }) {
  const [withData, setWithData] = useState(false);
  const [made, setMade] = useState<{ withData: boolean; link?: string; problem?: string }>();
  const [copied, setCopied] = useState("");
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    let wanted = true;
    const tooLong = "This is too large for a link. Save it as a page, below, and hand out that file.";
    setCopied("");
    (withData ? packWithData(now, LINK) : packAnonymous(now, shown))
      .then((bundle) => (bundle && bundle.length <= LONGEST_LINK ? { link: linkTo(bundle) } : { problem: tooLong }))
      .catch((error) => ({ problem: messageOf(error) }))
      .then((outcome) => wanted && setMade({ withData, ...outcome }))
      .finally(beginTask());
    return () => {
      wanted = false;
    };
  }, [now, withData]);

  // A link with the data must not linger for a moment under an empty box.
  const { link, problem } = made?.withData === withData ? made : { link: undefined, problem: undefined };
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link ?? "");
      setCopied("Copied.");
    } catch {
      // Plain http hosts have no clipboard object.
      setCopied(document.execCommand("copy") ? "Copied." : "The link is selected: press Ctrl+C or ⌘C to copy it.");
    }
  };

  return (
    <section class="share-way">
      <h3>As a link</h3>
      <p class="muted">{aboutLink(now, withData)}</p>
      {hasOwnData(now) && (
        <Check checked={withData} onChange={setWithData}>
          Include my data
        </Check>
      )}
      {problem && (
        <p class="share-problem" role="alert">
          {problem}
        </p>
      )}
      <div class="row share-link" hidden={!!problem}>
        <input
          ref={field}
          class="field"
          aria-label="Link"
          readOnly
          value={link ?? ""}
          onFocus={() => field.current?.select()}
        />
        <Button look="primary" disabled={!link} onClick={copy}>
          Copy link
        </Button>
      </div>
      <p role="status">{copied}</p>
      {isLocal() && !problem && (
        <p class="banner warning">
          Espalier is running on this computer, so the link opens only here. For other people, save a page.
        </p>
      )}
    </section>
  );
}

const isLocal = () => location.protocol === "file:" || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

function aboutLink(now: Work, withData: boolean): string {
  const hasFiles = filesIn(now).length > 0;
  if (withData) return `Anyone who has this link can read ${hasFiles ? "your whole table" : "what you typed"}.`;
  if (hasFiles)
    return "It holds the settings and the step, but nothing from your table. Whoever opens it is asked for the file.";
  const usual = "It opens this sample with the same settings, at the same step.";
  return hasGroups(now) ? `${usual} The groups that you cut are left out, unless you include them.` : usual;
}

function AsPage({ now }: { now: Work }) {
  const [outcome, setOutcome] = useState<{ news?: string; problem?: string }>({});
  const save = async () => {
    const [name, endTask] = [`${stemOf(nameOf(now.source))}-espalier.html`, beginTask()];
    setOutcome({ news: "Packing…" });
    try {
      const bundle = await packWithData(now, SAVED_PAGE);
      if (!bundle)
        throw new Error(`A page holds at most ${SAVED_PAGE.megabytes} MB. Send the file with a link instead.`);
      download(pageWith(bundle), name);
      setOutcome({ news: `Saved as ${name}` });
    } catch (error) {
      setOutcome({ problem: messageOf(error) });
    }
    endTask();
  };
  return (
    <section class="share-way">
      <h3>As a file</h3>
      <p class="muted">
        One file with Espalier, {filesIn(now).length > 0 ? <strong>your whole table</strong> : "the table"} and this
        screen in it. It opens by double click, with no internet.
      </p>
      <div class="row">
        <Button onClick={save}>Save as a page</Button>
        <span role="status">{outcome.news}</span>
      </div>
      {outcome.problem && (
        <p class="share-problem" role="alert">
          {outcome.problem}
        </p>
      )}
    </section>
  );
}
