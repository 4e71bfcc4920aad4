// A tree comes with the cards of its first nodes. The others are fetched as they come into view.
import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { ask } from "../engine/client.ts";
import type { Card, TreeView } from "../engine/types.ts";
import type { Grown } from "./grow.ts";

export type CardOf = (node: number) => Card | undefined;

interface CardCache {
  cards: Map<number, Card>;
  asked: Set<number>;
  arrivals: Signal<number>;
}

const caches = new WeakMap<TreeView, CardCache>();

function cacheOf(tree: TreeView): CardCache {
  const cache = caches.get(tree) ?? { cards: new Map(), asked: new Set(), arrivals: signal(0) };
  caches.set(tree, cache);
  return cache;
}

/** Looks up the cards that have come so far. */
function knownCards(tree: TreeView): CardOf {
  const { cards } = cacheOf(tree);
  return (node) => tree.cards[node] ?? cards.get(node);
}

export async function fetchCards({ spec, tree }: Grown, wanted: number[]): Promise<CardOf> {
  const cache = cacheOf(tree);
  const cardOf = knownCards(tree);
  const nodes = wanted.filter((node) => node < tree.outline.parent.length && !cardOf(node));
  if (nodes.length === 0) return cardOf;
  for (const node of nodes) cache.asked.add(node);
  try {
    for (const card of await ask({ kind: "cards", spec, nodes })) cache.cards.set(card.node, card);
    cache.arrivals.value += 1;
    return cardOf;
  } finally {
    for (const node of nodes) cache.asked.delete(node);
  }
}

/** Renders again when the cards of these nodes have come. */
export function useCards(grown: Grown | undefined, nodes: number[]): CardOf {
  const cache = grown && cacheOf(grown.tree);
  void cache?.arrivals.value;
  useLayoutEffect(() => {
    const fresh = nodes.filter((node) => !cache?.asked.has(node));
    // Only a dead worker fails here, and it says so itself. The next render asks again.
    if (grown) fetchCards(grown, fresh).catch(() => {});
  });
  return grown ? knownCards(grown.tree) : () => undefined;
}
