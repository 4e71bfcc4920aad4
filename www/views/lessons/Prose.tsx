import { glossary, type TermName } from "../../ui/glossary.ts";
import { Term } from "../../ui/Term.tsx";

const isTerm = (name: string): name is TermName => name in glossary;

/** A lesson's text, with its **strong words**, its [terms] and its [other words|term]. */
export function Prose({ text }: { text: string }) {
  const pieces = text.split(/(\*\*.+?\*\*|\[.+?\])/).map((piece, index) => {
    if (piece.startsWith("**")) return <strong key={index}>{piece.slice(2, -2)}</strong>;
    const [words = "", name = words.toLowerCase()] = piece.slice(1, -1).split("|");
    return piece.startsWith("[") && isTerm(name) ? (
      <Term key={index} name={name}>
        {words}
      </Term>
    ) : (
      piece
    );
  });
  return <>{pieces}</>;
}
