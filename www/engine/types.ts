import type { Answer, Request } from "../../pkg/espalier.js";

export type * from "../../pkg/espalier.js";
export { NodeKind } from "../../pkg/espalier.js";

export type AnswerTo<R extends Request> = Extract<Answer, { kind: R["kind"] }>["value"];
