import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import { beginTask } from "../../engine/busy.ts";
import { messageOf } from "../../engine/client.ts";
import { SAVED_PAGE } from "../../persist/bundle.ts";
import { pageWith } from "../../persist/savedPage.ts";
import { packWithData } from "../../persist/send.ts";
import { nameOf } from "../../state/files.ts";
import { LONGEST_AUTHOR } from "../../state/schema.ts";
import type { Work } from "../../state/work.ts";
import { Button } from "../../ui/Button.tsx";
import { download, stemOf } from "../../ui/download.ts";
import { isFramed } from "./frame.ts";

interface Props {
  now: Work;
  also: string[];
  language?: string;
  columns: ComponentChildren;
}

export function AsPage({ now, also, language, columns }: Props) {
  const [typed, setTyped] = useState(now.author ?? "");
  const [outcome, setOutcome] = useState<{ news?: string; problem?: string }>({});
  const save = async (event: Event) => {
    event.preventDefault();
    const [author, endTask] = [typed.trim() || undefined, beginTask()];
    // `stemOf` drops an extension, which must not be the end of a name such as "A.Lee".
    const stems = [stemOf(nameOf(now.source)), ...(author ? [stemOf(`${author}.html`)] : [])];
    const file = `${stems.join("-")}-espalier.html`;
    setOutcome({ news: t("share-packing") });
    try {
      const bundle = await packWithData({ ...now, author }, also, SAVED_PAGE, language);
      if (!bundle) throw new Error(t("share-page-too-large", { megabytes: SAVED_PAGE.megabytes }));
      download(await pageWith(bundle), file);
      setOutcome({ news: isFramed ? t("download-from-frame") : t("share-saved", { file }) });
    } catch (error) {
      setOutcome({ problem: messageOf(error) });
    }
    endTask();
  };
  return (
    <section class="share-way">
      <h3>{t("share-as-file")}</h3>
      <p class="muted">{t("share-file-about")}</p>
      {columns}
      <div class="row share-save">
        <input
          class="field"
          type="text"
          aria-label={t("share-author")}
          placeholder={t("share-author")}
          autocomplete="off"
          maxLength={LONGEST_AUTHOR}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && save(event)}
        />
        <Button onClick={save}>{t("share-save")}</Button>
      </div>
      <p role="status">{outcome.news}</p>
      {outcome.problem && (
        <p class="share-problem" role="alert">
          {outcome.problem}
        </p>
      )}
    </section>
  );
}
