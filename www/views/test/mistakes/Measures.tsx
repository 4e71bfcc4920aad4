import { message, say } from "../../../../locales/say.ts";
import type { Measure } from "../../../engine/types.ts";
import { Rich } from "../../../ui/Rich.tsx";

const IDS = { logLoss: "measure-log-loss", auc: "measure-auc", mse: "measure-mse", r2: "measure-r2" } as const;

export const Measures = ({ measures }: { measures: Measure[] }) => (
  <div class="measures">
    {measures.map(({ name, text }) => (
      <span key={name}>
        <Rich message={message(IDS[name], { value: text })} />
      </span>
    ))}
    {measures.map(
      ({ name, note }) =>
        note && (
          <p key={name} class="muted">
            {say(note)}
          </p>
        ),
    )}
  </div>
);
