import { catalogue, type PlainId, t } from "../../locales/say.ts";

type NameIn<Id> = Id extends `glossary-${infer Name}` ? Name : never;
export type TermName = NameIn<PlainId>;

export const isTerm = (name: string): name is TermName => catalogue().has(`glossary-${name}`);

export const definitionOf = (name: TermName) => t(`glossary-${name}`);
