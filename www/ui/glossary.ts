import { catalogue, type PlainId, t } from "../../locales/say.ts";

type NameIn<Id> = Id extends `glossary-${infer Name}` ? Name : never;
type Spaced = "gain ratio" | "held out" | "picked score" | "standard error" | "sum of Gini";
export type TermName = NameIn<PlainId> | Spaced;

const idOf = (name: string) => `glossary-${name.toLowerCase().replaceAll(" ", "-")}`;

export const isTerm = (name: string): name is TermName => catalogue().has(idOf(name));

export const definitionOf = (name: TermName) => t(idOf(name) as PlainId);
