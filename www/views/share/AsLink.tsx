import { useEffect, useRef, useState } from "preact/hooks";
import { list, message, say, t } from "../../../locales/say.ts";
import { beginTask } from "../../engine/busy.ts";
import { messageOf } from "../../engine/client.ts";
import { linkTo } from "../../persist/address.ts";
import { LINK } from "../../persist/bundle.ts";
import { hasEdits, hasGroups, hasOwnData, packAnonymous, packWithData } from "../../persist/send.ts";
import { filesIn } from "../../state/files.ts";
import type { Shown } from "../../state/grow.ts";
import type { Work } from "../../state/work.ts";
import { Button } from "../../ui/Button.tsx";
import { copyField } from "../../ui/copy.ts";
import { Check } from "../../ui/fields.tsx";
import { isFramed } from "./frame.ts";

/** Browsers take far longer links, but mail programs and school platforms cut them. */
const LONGEST_LINK = 30_000;

/** A frame that was filled by the page around it has a made-up address, or borrows that page's. */
function hasAddress(): boolean {
  const loadedFrom = performance.getEntriesByType("navigation")[0]?.name ?? location.href;
  return /^(https?|file):/.test(isFramed ? loadedFrom : location.href);
}

const isLocal = () => location.protocol === "file:" || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

interface Props {
  now: Work;
  shown: Shown;
  also: string[];
  language?: string;
}

export function AsLink(props: Props) {
  return (
    <section class="share-way">
      <h3>{t("share-as-link")}</h3>
      {hasAddress() ? <Link {...props} /> : <p class="muted">{t("share-link-none")}</p>}
    </section>
  );
}

function Link({ now, shown, also, language }: Props) {
  const [withData, setWithData] = useState(false);
  const carried = withData ? also : undefined;
  const [made, setMade] = useState<{ carried?: string[]; language?: string; link?: string; problem?: string }>();
  const [copied, setCopied] = useState("");
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    let wanted = true;
    setCopied("");
    (carried
      ? packWithData({ ...now, author: undefined }, carried, LINK, language)
      : packAnonymous(now, shown, language)
    )
      .then((bundle) =>
        bundle && bundle.length <= LONGEST_LINK ? { link: linkTo(bundle) } : { problem: t("share-link-too-long") },
      )
      .catch((error) => ({ problem: messageOf(error) }))
      .then((outcome) => wanted && setMade({ carried, language, ...outcome }))
      .finally(beginTask());
    return () => {
      wanted = false;
    };
  }, [now, carried, language]);

  // A link with data must not linger for a moment under a box that is no longer ticked.
  const { link, problem } = (made?.carried === carried && made?.language === language && made) || {};
  const copy = async () => setCopied(t((await copyField(field.current)) ? "share-copied" : "share-copy-by-hand"));

  return (
    <>
      {hasOwnData(now) && (
        <Check checked={withData} onChange={setWithData}>
          {t("share-include-data")}
        </Check>
      )}
      <p class="muted">{aboutLink(now, withData)}</p>
      {problem && (
        <p class="share-problem" role="alert">
          {problem}
        </p>
      )}
      <div class="row share-link" hidden={!!problem}>
        <input
          ref={field}
          class="field"
          aria-label={t("share-link-label")}
          readOnly
          value={link ?? ""}
          onFocus={() => field.current?.select()}
        />
        <Button look="primary" disabled={!link} onClick={copy}>
          {t("share-copy")}
        </Button>
      </div>
      <p role="status">{copied}</p>
      {(isLocal() || isFramed) && !problem && (
        <p class="banner warning">{t(isLocal() ? "share-link-local" : "share-link-framed")}</p>
      )}
    </>
  );
}

function aboutLink(now: Work, withData: boolean): string {
  if (filesIn(now).length > 0) return t(withData ? "share-link-about-data" : "share-link-about-no-data");
  if (withData) return t("share-link-about-typed");
  const caveats = [
    ...(hasGroups(now) ? [message("share-link-about-no-groups")] : []),
    ...(hasEdits(now) ? [message("share-link-about-no-edits")] : []),
  ];
  return say(list("sentences", [message("share-link-about-sample"), ...caveats]));
}
