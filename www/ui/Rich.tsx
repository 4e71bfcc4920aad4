import { type ComponentChildren, Fragment, h } from "preact";
import { TAG } from "../../locales/catalogue.ts";
import { catalogue, type Message } from "../../locales/say.ts";
import { shown } from "../state/store.ts";
import type { TermName } from "./glossary.ts";
import { withShortNames } from "./names.ts";
import { Term } from "./Term.tsx";

/** What stands in the place of `<name/>`, or a function that wraps what is between `<name>` and `</name>`. */
type Parts = Record<string, ComponentChildren | ((children: ComponentChildren) => ComponentChildren)>;

/** A message with its tags as elements. `<b>`, `<muted>`, `<unseen>` and terms such as `<term-gain>` need no part. */
export function Rich({ message, parts = {} }: { message: Message | undefined; parts?: Parts }) {
  const table = shown.peek()?.table;
  const open: ComponentChildren[][] = [[]];
  const pieces = message === undefined ? [] : catalogue().tagged(message).split(TAG);
  for (const [index, piece] of pieces.entries()) {
    if (index % 2 === 0) open.at(-1)?.push(table ? withShortNames(table, piece) : piece);
    else if (!piece.includes("/")) open.push([]);
    else {
      const inner = piece.startsWith("/") ? (open.pop() ?? []) : [];
      const children = inner.length > 1 ? h(Fragment, null, ...inner) : inner[0];
      open.at(-1)?.push(element(piece.replace("/", ""), children, parts));
    }
  }
  return h(Fragment, null, ...open.flat());
}

function element(name: string, children: ComponentChildren, parts: Parts): ComponentChildren {
  if (name === "b") return <strong>{children}</strong>;
  if (name === "muted" || name === "unseen") return <span class={name}>{children}</span>;
  if (name.startsWith("term-")) return <Term name={name.slice("term-".length) as TermName}>{children}</Term>;
  const part = parts[name];
  return typeof part === "function" ? part(children) : part;
}
