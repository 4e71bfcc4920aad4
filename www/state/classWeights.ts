// Class weights are listed in the order of the classes, which another table may have otherwise.
import { ask } from "../engine/client.ts";
import { specOf, type Work } from "./work.ts";

async function classesOf(work: Work): Promise<string[]> {
  const { file, roles } = specOf(work);
  const spec = { file, roles, settings: { options: { "max-depth": "1" } }, testing: { kind: "none" as const } };
  return (await ask({ kind: "tree", spec }, { urgency: "tree" })).classes;
}

/** The settings of `after`, with each weight on the class that had it in `before`. A new class weighs 1. */
export async function withWeightsMoved(before: Work, after: Work): Promise<Work["settings"]> {
  const { settings } = after;
  const listed = settings.options["class-weights"];
  if (!listed || !/\d/.test(listed)) return settings;
  // If the table gives no tree, growing it will say why.
  const [was, now] = await Promise.all([classesOf(before), classesOf(after)]).catch(() => []);
  if (!was || !now || JSON.stringify(was) === JSON.stringify(now)) return settings;

  const entries = listed.split(",");
  const weightOf = (name: string) =>
    listed.includes("=")
      ? entries
          .find((entry) => entry.trim().startsWith(`${name}=`))
          ?.split("=")
          .at(-1)
      : entries[was.indexOf(name)];
  const [gone, come] = [was.filter((name) => !now.includes(name)), now.filter((name) => !was.includes(name))];
  const renamed = gone.length === 1 && come.length === 1 ? gone[0] : undefined;
  const weights = now.map((name) => weightOf(was.includes(name) ? name : (renamed ?? name)) ?? "1");
  return { ...settings, options: { ...settings.options, "class-weights": weights.join() || "none" } };
}
