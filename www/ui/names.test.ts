import { expect, test } from "vitest";
import { shortName, withShortNames } from "./names.ts";

const tableOf = (...names: string[]) => ({ columns: names.map((name) => ({ name })) });
const shortNames = (...names: string[]) => names.map((_, column) => shortName(tableOf(...names), column));
const AGREE = "How much do you agree with each of these statements about your life";

test("a grid's names lose the words that they share, and keep their brackets whole", () => {
  const names = [`${AGREE}? [I like maths]`, `${AGREE}? [I like sport]`];
  expect(shortNames(...names)).toEqual(["How much do you… [I like maths]", "How much do you… [I like sport]"]);
  expect(withShortNames(tableOf(...names), `${names[1]} is $& Agree`)).toBe(
    "How much do you… [I like sport] is $& Agree",
  );
});

test("two grids that begin alike stay apart", () => {
  const stems = ["at home", "at school"].map(
    (place) => `${AGREE} ${place} in the course of a usual week of this year?`,
  );
  const short = shortNames(...stems.flatMap((stem) => [`${stem} [Calm]`, `${stem} [Busy]`]));
  expect(new Set(short).size).toBe(4);
  expect(short[2]).toBe("How much do you… school in the course… [Calm]");
});

test("a short name, or one that is like no other, stays whole", () => {
  const names = ["How many hours do you usually sleep?", "How many hours do you usually read?", `${AGREE}?`];
  expect(shortNames(...names)).toEqual(names);
});
