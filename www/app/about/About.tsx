import "./about.css";
import licences from "virtual:licences";
import { signal } from "@preact/signals";
import ownLicence from "../../../LICENSE?raw";
import { message, t } from "../../../locales/say.ts";
import { version } from "../../../package.json";
import { samples } from "../../samples/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { MenuItem } from "../../ui/Menu.tsx";
import { Rich } from "../../ui/Rich.tsx";

/** The dialog outlasts the menu that opens it. */
const isOpen = signal(false);

export const AboutItem = () => <MenuItem onClick={() => (isOpen.value = true)}>{t("about")}</MenuItem>;

export function About() {
  if (!isOpen.value) return null;
  return (
    <Dialog title={`Espalier ${version}`} onClose={() => (isOpen.value = false)}>
      <Credits />
    </Dialog>
  );
}

function Credits() {
  return (
    <div class="credits">
      <p>{t("about-purpose")}</p>
      <p>
        <Rich message={message("about-privacy")} />
      </p>
      <p>{t("about-translations")}</p>
      <details>
        <summary>{t("about-licence")}</summary>
        <pre>{ownLicence}</pre>
      </details>
      <details>
        <summary>{t("about-samples")}</summary>
        <dl>
          {samples.map(({ id, title, credit }) => (
            <div key={id}>
              <dt>{title}</dt>
              <dd>{credit}</dd>
            </div>
          ))}
        </dl>
      </details>
      <details>
        <summary>{t("about-libraries")}</summary>
        {licences.map(({ libraries, text }, index) => (
          <details key={index}>
            <summary>{libraries.join(", ")}</summary>
            <pre>{text}</pre>
          </details>
        ))}
      </details>
    </div>
  );
}
