import type { Phrase } from "../engine/types.ts";

export function Sentence({ phrases }: { phrases: Phrase[] }) {
  return <>{phrases.map(({ text, strong }, index) => (strong ? <strong key={index}>{text}</strong> : text))}</>;
}
