// What each member says of one row, and what that comes to.
import "./votes.css";
import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { message, say, t } from "../../locales/say.ts";
import type { TreeView, Voice, VotesView } from "../engine/types.ts";
import { member, openMember, perRound, roundCount } from "../state/ensemble.ts";
import { Arithmetic } from "./Arithmetic.tsx";
import { Swatch } from "./classes.tsx";
import { classColour } from "./colours.ts";
import { Rich } from "./Rich.tsx";
import { clip } from "./text.ts";

export function Votes({ votes, tree }: { votes: VotesView; tree: TreeView }) {
  const { prediction, rounds, voices, unlisted, totals, trail, arithmetic } = votes;
  const size = message("members-count", { count: rounds, rounds: perRound.value > 1 });
  const swatch = totals[0] && <Swatch index={totals[0].class} />;
  return (
    <div class="row-outcome votes">
      <p role="status">
        <Rich message={message("members-predict", { size, prediction: clip(say(prediction)) })} parts={{ swatch }} />
      </p>
      {totals.length > 0 && (
        <ul class="vote-totals">
          {totals.map((total) => (
            <li key={total.class}>
              <span class="ellipsis">{clip(tree.targetClasses[total.class] ?? "")}</span>
              <span class="vote-bar" style={{ width: `${100 * total.share}%`, background: classColour(total.class) }} />
              <span>{say(total.text)}</span>
            </li>
          ))}
        </ul>
      )}
      {trail.length > 1 && <Trail values={trail} />}
      <div class="voices">
        {unlisted > 0 && <span class="muted">…</span>}
        {voices.map((voice, place) => (
          <Says key={unlisted + place} tree={unlisted + place} voice={voice} />
        ))}
      </div>
      <Arithmetic lines={arithmetic} />
    </div>
  );
}

/** The strip serves the keyboard, so these are no stops of their own. */
function Says({ tree, voice }: { tree: number; voice: Voice }) {
  const label = t("members-says", { tree: tree + 1, says: voice.says });
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={label}
      title={label}
      aria-pressed={tree === member.value}
      onClick={() => openMember(tree)}
    >
      {voice.class !== undefined && <Swatch index={voice.class} />}
      {say(voice.amount)}
    </button>
  );
}

/** The prediction after each round. */
function Trail({ values }: { values: number[] }) {
  const x = scaleLinear([0, Math.max(roundCount.value, values.length - 1)], [0, 100]);
  const y = scaleLinear([Math.min(...values), Math.max(...values)], [95, 5]);
  const d = line()(values.map((value, round) => [x(round), y(value)])) ?? "";
  return (
    <svg class="vote-trail" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={d} vector-effect="non-scaling-stroke" />
    </svg>
  );
}
