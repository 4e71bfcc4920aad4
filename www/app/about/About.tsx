import "./about.css";
import licences from "virtual:licences";
import { useState } from "preact/hooks";
import ownLicence from "../../../LICENSE?raw";
import { message, t } from "../../../locales/say.ts";
import { version } from "../../../package.json";
import { samples } from "../../samples/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Rich } from "../../ui/Rich.tsx";

export function About() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        look="quiet"
        aria-label={t("about")}
        title={t("about")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="about" />
      </Button>
      {open && (
        <Dialog title={`Espalier ${version}`} onClose={() => setOpen(false)}>
          <Credits />
        </Dialog>
      )}
    </>
  );
}

function Credits() {
  return (
    <div class="credits">
      <p>{t("about-purpose")}</p>
      <p>
        <Rich message={message("about-privacy")} />
      </p>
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
