import { type Message, say } from "../../locales/say.ts";
import type { Term, Working } from "../engine/types.ts";
import { isTerm } from "./glossary.ts";
import { Term as Defined } from "./Term.tsx";

/** Lines of sums. Each term is its own formula, so that a long line wraps. */
export function Arithmetic({ lines, defines }: { lines: Working[]; defines?: boolean }) {
  return (
    <div class="arithmetic">
      {lines.map(({ label, terms }, line) => (
        <p key={line}>
          <span>{defines ? defined(label) : say(label)} = </span>
          {terms.map((term, index) => (
            <math key={index}>{formula(term, index === 0)}</math>
          ))}
        </p>
      ))}
    </div>
  );
}

/** A measure's id ends in its name in the glossary, where it has one. */
function defined(label: Message) {
  const name = typeof label === "object" && "id" in label ? label.id.replace("measure-", "") : "";
  return isTerm(name) ? <Defined name={name}>{say(label)}</Defined> : say(label);
}

const fraction = ({ over, under }: { over: Message; under: Message }) => (
  <mfrac>
    <mn>{say(over)}</mn>
    <mn>{say(under)}</mn>
  </mfrac>
);

function formula(term: Term, first: boolean) {
  switch (term.kind) {
    case "number":
      return <mn>{say(term.text)}</mn>;
    case "operator":
      return <mo>{term.text}</mo>;
    case "fraction":
      return fraction(term);
    case "squared":
      return (
        <msup>
          <mrow>
            <mtext>(</mtext>
            <mn>{say(term.over)}</mn>
            <mtext>/</mtext>
            <mn>{say(term.under)}</mn>
            <mtext>)</mtext>
          </mrow>
          <mn>2</mn>
        </msup>
      );
    case "log":
      return (
        <mrow>
          <msub>
            <mi>log</mi>
            <mn>2</mn>
          </msub>
          {fraction(term)}
        </mrow>
      );
    case "exponential":
      return <mtext>exp({say(term.text)})</mtext>;
    case "result":
      return (
        <mrow>
          {!first && <mo>=</mo>}
          <mn class="result">{say(term.text)}</mn>
        </mrow>
      );
  }
}
