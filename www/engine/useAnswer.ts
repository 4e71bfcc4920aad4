import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales/say.ts";
import { type AskOptions, ask, messageOf, type Progress } from "./client.ts";
import { remembered } from "./remembered.ts";
import type { AnswerTo, Request } from "./types.ts";

/** An answer that takes only a few slices shows no progress, which would move the view about. */
const QUIET_MS = 150;

export interface Asked<T> {
  /** The answer to the present request, once it has come. */
  value: T | undefined;
  /**
   * That, or until then the answer before it on the same subject, so that a view need not blink. Its nodes may be of an
   * older tree.
   */
  latest: T | undefined;
  /** Answers on one subject have the same columns and classes. */
  subject: string;
  pending: boolean;
  problem: string | undefined;
  progress: Progress | undefined;
  cancel: () => void;
  retry: () => void;
}

interface RequestState<T> {
  key?: string;
  /** It counts the requests, so that a late answer does not replace a newer one. */
  turn: number;
  answer?: { key: string; subject: string; turn: number; value: T };
  controller?: AbortController;
}

function subjectOf(request: Request | undefined): string {
  if (!request || !("spec" in request)) return "";
  const { file, roles } = request.spec;
  // A target that is guessed depends on the columns that are left out.
  return JSON.stringify([file, roles?.target ?? roles?.ignore, roles?.task]);
}

/**
 * Keeps a view supplied with the answer to a request, which is made anew on each render and may read signals.
 * A request that differs replaces the one before. Take its spec from `shown`, as node indices belong to that tree.
 */
export function useAnswer<R extends Request, T extends AnswerTo<R> = AnswerTo<R>>(
  makeRequest: () => R | undefined,
  fetch: (request: R, options: AskOptions) => Promise<T> = ask as () => Promise<T>,
): Asked<T> {
  const request = makeRequest();
  const [attempt, setAttempt] = useState(0);
  const key = request && `${attempt} ${JSON.stringify(request)}`;
  const subject = subjectOf(request);
  const [status, setStatus] = useState<{ key: string; problem?: string; progress?: Progress }>();
  const [, setArrived] = useState(0);
  const live = useRef<RequestState<T>>({ turn: 0 }).current;

  if (key !== live.key) {
    live.key = key;
    live.turn += 1;
    const known = request && remembered(request);
    if (key && known) live.answer = { key, subject, turn: live.turn, value: known.value as T };
  }

  useLayoutEffect(() => {
    const { turn } = live;
    if (!request || !key || live.answer?.turn === turn) return;
    const controller = new AbortController();
    live.controller = controller;
    const tell = (news: { problem?: string; progress?: Progress }) => {
      if (!controller.signal.aborted) setStatus({ key, ...news });
    };
    setStatus(undefined);
    const asked = performance.now();
    const onProgress = (progress: Progress) => performance.now() - asked > QUIET_MS && tell({ progress });
    fetch(request, { signal: controller.signal, onProgress }).then(
      (value) => {
        if (live.answer && live.answer.turn > turn) return;
        live.answer = { key, subject, turn, value };
        setArrived(turn);
      },
      (error) => tell({ problem: messageOf(error) }),
    );
    return () => controller.abort();
  }, [key]);

  const { answer } = live;
  const answered = key !== undefined && answer?.key === key;
  const { problem, progress } = (!answered && status?.key === key && status) || {};
  return {
    value: answered ? answer?.value : undefined,
    latest: key && !problem && answer?.subject === subject ? answer.value : undefined,
    subject,
    pending: key !== undefined && !answered && !problem,
    problem,
    progress,
    cancel() {
      live.controller?.abort();
      if (key) setStatus({ key, problem: t("engine-stopped-by-user") });
    },
    retry: () => setAttempt(attempt + 1),
  };
}
