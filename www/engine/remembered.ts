// The last few answers about nodes, so that a view can show one in the very frame that asks for it.
import type { AnswerTo, Request, Spec } from "./types.ts";

const KINDS = new Set<Request["kind"]>(["explain", "sweep", "trial", "dots", "map", "member"]);
const MOST_ANSWERS = 60;

/** They go with the tree that they are about. The least recently used stands first. */
const bySpec = new WeakMap<Spec, Map<string, unknown>>();

function placeOf(request: Request) {
  if (!KINDS.has(request.kind) || !("spec" in request)) return undefined;
  const { spec, ...rest } = request;
  const answers = bySpec.get(spec) ?? new Map<string, unknown>();
  bySpec.set(spec, answers);
  return { answers, key: JSON.stringify(rest) };
}

export function remembered<R extends Request>(request: R): { value: AnswerTo<R> } | undefined {
  const place = placeOf(request);
  const value = place?.answers.get(place.key) as AnswerTo<R>;
  if (!place?.answers.delete(place.key)) return undefined;
  place.answers.set(place.key, value);
  return { value };
}

/** Gives back the first answer to this request, so that a second one does not look like news. */
export function remember<R extends Request>(request: R, answer: AnswerTo<R>): AnswerTo<R> {
  const place = placeOf(request);
  if (!place) return answer;
  const { answers, key } = place;
  if (!answers.has(key)) answers.set(key, answer);
  if (answers.size > MOST_ANSWERS) answers.delete(answers.keys().next().value as string);
  return answers.get(key) as AnswerTo<R>;
}
