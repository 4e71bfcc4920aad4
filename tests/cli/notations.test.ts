// Dates, times, several answers and ordered categories, from the file to the rules and the model.
import { expect, test } from "vitest";
import { espalier, expectRefusal, fixture, train, write } from "./command.ts";

const table = (name: string) => fixture(`tables/${name}`);
const rules = (path: string, ...options: string[]) => espalier("train", path, ...options, "--export", "rules");
const predictions = (model: string, csv: string) =>
  espalier("predict", write(model, "json"), write(csv))
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(",").at(-1));

test.each([
  ["dates.csv", "day", "date", "day is before 20 Mar 2025"],
  ["dates.xlsx", "day", "date", "is before"],
  ["bedtimes.csv", "bedtime", "time", "bedtime is 21:45 or earlier"],
  ["durations.csv", "mile time", "time", "mile time is"],
  ["tick-boxes.csv", "Which clubs?", "answers", "Which clubs? includes Sport"],
])("one question parts the classes of %s", (file, name, kind, words) => {
  const { columns } = JSON.parse(espalier("inspect", table(file), "--json"));
  expect(columns).toContainEqual(expect.objectContaining({ name, kind, used: true }));
  expect(train(table(file)).nodes).toHaveLength(3);
  expect(rules(table(file))).toContain(words);
});

test("a model reads times past midnight, and sets of answers that it never saw", () => {
  const model = (file: string) => espalier("train", table(file), "--export", "model");
  expect(predictions(model("bedtimes.csv"), "bedtime,pet\n23:15,a\n00:30,a\n20:15,a\n")).toEqual(["yes", "yes", "no"]);
  const clubs = "Which clubs?,Year\nJudo; sport,7\nJudo,7\n,7\n";
  expect(predictions(model("tick-boxes.csv"), clubs)).toEqual(["yes", "no", "no"]);
});

test("with an order, no branch skips a step of the scale", () => {
  const scale = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"];
  const { nodes } = train(table("agreement.csv"), "--order", `I enjoy maths=${scale}`);
  const cuts = nodes.filter(({ column }) => column === "I enjoy maths");
  expect(cuts.length).toBeGreaterThan(0);
  for (const { groups } of cuts) expect(groups?.flat()).toEqual(scale);
  expectRefusal(["train", table("agreement.csv"), "--order", "pet=S,M,L"], 2, /names none of its values/);
});

test("a duration is predicted as one", () => {
  const path = write("legs,time\n2,30:00\n2,31:00\n4,7:00\n4,7:30\n");
  expect(rules(path)).toContain("time is 7:15 (± 0:15");
  expect(predictions(espalier("train", path, "--export", "model"), "legs,x\n2,a\n")).toEqual(["30:30"]);
});
