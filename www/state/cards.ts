// A tree comes with the cards of its first nodes. The others are fetched as they come into view.
import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { ask } from "../engine/client.ts";
import type { Card, TreeView } from "../engine/types.ts";
import type { Grown } from "./grow.ts";

export type CardOf = (node: number) => Card | undefined;

interface Deck {
  cards: Map<number, Card>;
  asked: Set<number>;
  arrivals: Signal<number>;
}

const decks = new WeakMap<TreeView, Deck>();

function deckOf(tree: TreeView): Deck {
  const deck = decks.get(tree) ?? { cards: new Map(), asked: new Set(), arrivals: signal(0) };
  decks.set(tree, deck);
  return deck;
}

/** Looks up the cards that have come so far. */
function knownCards(tree: TreeView): CardOf {
  const { cards } = deckOf(tree);
  return (node) => tree.cards[node] ?? cards.get(node);
}

export async function fetchCards({ spec, tree }: Grown, wanted: number[]): Promise<CardOf> {
  const deck = deckOf(tree);
  const cardOf = knownCards(tree);
  const nodes = wanted.filter((node) => node < tree.outline.parent.length && !cardOf(node));
  if (nodes.length === 0) return cardOf;
  for (const node of nodes) deck.asked.add(node);
  try {
    for (const card of await ask({ kind: "cards", spec, nodes })) deck.cards.set(card.node, card);
    deck.arrivals.value += 1;
    return cardOf;
  } finally {
    for (const node of nodes) deck.asked.delete(node);
  }
}

/** Renders again when the cards of these nodes have come. */
export function useCards(grown: Grown | undefined, nodes: number[]): CardOf {
  const deck = grown && deckOf(grown.tree);
  void deck?.arrivals.value;
  useLayoutEffect(() => {
    const fresh = nodes.filter((node) => !deck?.asked.has(node));
    // Only a dead worker fails here, and it says so itself. The next render asks again.
    if (grown) fetchCards(grown, fresh).catch(() => {});
  });
  return grown ? knownCards(grown.tree) : () => undefined;
}
