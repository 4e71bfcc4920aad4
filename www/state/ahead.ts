// Gets ready what the steps on either side will show, so that a step has little left to do.
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { type AskOptions, ask } from "../engine/client.ts";
import type { Request, Spec, TreeView } from "../engine/types.ts";
import { memberOfRound, roundCount } from "./ensemble.ts";
import { growMemberAhead, isSmall, type Shown } from "./grow.ts";
import { trailing } from "./trailing.ts";
import { useView } from "./useView.ts";

/** Lets the frame, and the panels that trail it, go first. */
const PAUSE_MS = 25;

/** Does some work soon after the page is painted, and breaks it off when the `inputs` change. */
export function useAhead(work: (asking: AskOptions) => unknown, inputs: unknown[]): void {
  useEffect(() => {
    const controller = new AbortController();
    const start = async () => work({ signal: controller.signal, urgency: "ahead" });
    // Whatever fails here is asked for again, and reported, when it is wanted.
    const timer = setTimeout(() => start().catch(() => {}), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, inputs);
}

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

export function useMembersAhead(shown: Shown | undefined): void {
  const isStepped = useView((now) => now.rounds !== undefined);
  const tab = useView((now) => now.tab);
  const reached = trailing.rounds.value;
  const near = isStepped && trailing.stepsAddMembers.value ? [reached + 1, reached + 2, reached - 1] : [];
  const wanted = near.filter((round) => round >= 1 && round <= roundCount.value);
  useAhead(
    async (asking) => {
      treeAhead.value = undefined;
      if (!shown || !isSmall(shown.table)) return;
      for (const round of wanted) {
        const { spec, tree } = await growMemberAhead(shown, memberOfRound(round), asking);
        await Promise.all([...needs].flatMap((need) => need(spec, round) ?? []).map((request) => ask(request, asking)));
        treeAhead.value = tree;
      }
    },
    [shown, tab, wanted.join()],
  );
  useEffect(() => () => (treeAhead.value = undefined), []);
}
