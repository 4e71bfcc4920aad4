import "./about.css";
import licences from "virtual:licences";
import { useState } from "preact/hooks";
import ownLicence from "../../../LICENSE?raw";
import { version } from "../../../package.json";
import { samples } from "../../samples/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";

export function About() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" aria-label="About" title="About" aria-haspopup="dialog" onClick={() => setOpen(true)}>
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
    <div class="about">
      <p>Watch a decision tree grow, one split at a time, on any table.</p>
      <p>
        Your table stays on this computer: the page sends nothing anywhere. Reloading keeps your work, and a new tab
        cannot read it. To take it with you, choose <strong>Share</strong>.
      </p>
      <details>
        <summary>Espalier is free to use, copy and change (MIT licence)</summary>
        <pre>{ownLicence}</pre>
      </details>
      <details>
        <summary>Where the samples come from</summary>
        <dl>
          {samples.map(({ id, title, source, licence }) => (
            <div key={id}>
              <dt>{title}</dt>
              <dd>
                {source}. Licence: {licence}.
              </dd>
            </div>
          ))}
        </dl>
      </details>
      <details>
        <summary>The libraries in this page, and their licences</summary>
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
