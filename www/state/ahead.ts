// Fetches what the steps on either side will show of their members, so that a step is one render and one frame.
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { ask } from "../engine/client.ts";
import type { Request, Spec, TreeView } from "../engine/types.ts";
import { memberOfRound, roundCount, stepsAddMembers } from "./ensemble.ts";
import { growMemberAhead, type Shown } from "./grow.ts";
import { useView } from "./useView.ts";

/** A larger member takes long enough to hold up what is really asked for. */
const MOST_CELLS = 200_000;
/** Lets what queued up behind the frame go first. */
const PAUSE_MS = 10;

type Need = (spec: Spec, rounds: number) => Request | undefined;

/** The member that was last fetched ahead, for whoever will have to lay it out. */
export const treeAhead = signal<TreeView>();

const needs = new Set<Need>();

/** Says what a view will ask for at another step. */
export function useNeedOfMembers(need: Need): void {
  useLayoutEffect(() => {
    needs.add(need);
    return () => needs.delete(need);
  });
}

export function useMembersAhead(shown: Shown): void {
  const reached = useView((now) => now.rounds);
  const tab = useView((now) => now.tab);
  const isQuick = shown.table.rows * shown.table.columns.length <= MOST_CELLS;
  const near = reached === undefined ? [] : [reached + 1, reached - 1];
  const wanted = near.filter((round) => stepsAddMembers.value && isQuick && round >= 1 && round <= roundCount.value);
  useEffect(() => {
    const controller = new AbortController();
    const asking = { signal: controller.signal, urgency: "ahead" } as const;
    const fetchAll = async () => {
      for (const round of wanted) {
        const { spec, tree } = await growMemberAhead(shown, memberOfRound(round), asking);
        await Promise.all([...needs].flatMap((need) => need(spec, round) ?? []).map((request) => ask(request, asking)));
        treeAhead.value = tree;
      }
    };
    // Whatever fails here is asked for again, and reported, when it is wanted.
    const timer = setTimeout(() => fetchAll().catch(() => {}), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
      treeAhead.value = undefined;
    };
  }, [shown, tab, wanted.join()]);
}
