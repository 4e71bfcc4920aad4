import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../locales/say.ts";
import { chooseLanguage } from "../../persist/language.ts";
import { language, languages } from "../../state/language.ts";
import { Icon } from "../../ui/Icon.tsx";

/** The whole page is drawn anew in another language, and the focus must come back here. */
let wasUsed = false;

/** A globe and the language's code, which one can find without reading the page. */
export function LanguageMenu() {
  const select = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (wasUsed) select.current?.focus();
    wasUsed = false;
  }, []);
  return (
    <span class="language-menu" title={t("language-menu")}>
      <Icon name="globe" />
      <span aria-hidden="true">{language.value.slice(0, 2).toUpperCase()}</span>
      <select
        ref={select}
        aria-label={t("language-menu")}
        value={language.value}
        onChange={({ currentTarget }) => {
          wasUsed = true;
          void chooseLanguage(currentTarget.value);
        }}
      >
        {languages.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
